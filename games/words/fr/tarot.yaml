name: Tarot
about: 78 cartes dont 21 atouts. Plus le preneur a de bouts, moins il lui faut de points

options:
  last_excuse_to_winner:
    label: Excuse prise au dernier pli
    about: L'Excuse jouée au dernier pli va à celui qui le remporte
  dealer_sits_out: {label: Donneur mort, about: "À cinq, le donneur fait le mort et l'on joue à quatre"}
  misere:
    label: Misère
    about: Une main sans atout ni Excuse, ou sans tête ni bout, reçoit 10 de chaque joueur (règle non confirmée)
  with_pousse:
    label: Pousse
    about: Un contrat entre la prise et la garde. Il compte double, et les suivants sont doublés (par convention)

zones:
  chien: {text: "", label: Chien, means: le chien}

counters:
  goal: {label: À faire, means: les points que l'attaque devait faire}
  made: {label: Points faits, means: les points que l'attaque a faits}
  trump: {means: la couleur d'atout}
  contract:
    label: Contrat
    means: le contrat
    choices: {prise: prise, pousse: pousse, garde: garde, garde_sans: garde sans, garde_contre: garde contre}
  slam_announced: {label: Chelem annoncé, means: un chelem a été annoncé}
  trumps_discarded: {label: Atouts écartés, means: le nombre d'atouts que vous avez écartés}
  handful: {label: Poignée, means: le nombre d'atouts de votre poignée}
  shown: {label: Poignée montrée, means: les cartes de la poignée que vous avez montrée}
  miseres: {label: Misère, means: le nombre de vos misères}
  tricks_won: {label: Plis, means: le nombre de vos plis}
  exchanged: {label: Demi-points de l'Excuse, means: les demi-points reçus en échange de l'Excuse}
  petit_just_fell: {label: Petit au pli précédent, means: le petit était dans le pli précédent}
  petit_au_bout: {label: Petit au bout, means: le petit a été mené au bout}

attributes:
  strength:
    text: >-
      Dans chaque couleur, l'ordre est, de la plus forte carte à la plus faible : roi, dame, cavalier, valet, puis du 10
      au 2, et enfin l'as. Les atouts vont du 21, le plus fort, au 1.
  worth:
    means: la valeur en demi-points
    text: >-
      Trois cartes sont les bouts, ou oudlers : {21T}, l'Excuse et {1T}, qu'on appelle le petit. Un bout ou un roi vaut
      4,5 points, une dame 3,5, un cavalier 2,5, un valet 1,5 et toute autre carte 0,5. Cela fait 91 points en tout.

rules:
  bouts: {means: les bouts}
  trumps: {means: vos atouts}
  trumps_and_excuse: {means: vos atouts et votre Excuse}
  overtrumps: {means: vos atouts qui battent toutes les cartes du pli, whatever: strength}
  chien_size: {label: Cartes du chien}
  discardable: {label: Les cartes que vous pouvez écarter}
  handful_sizes: {label: Atouts d'une poignée, text: "", whatever: trick_size}
  cards_each: {text: "", whatever: trick_size}
  needed: {label: Points à faire, means: les points que l'attaque doit faire}
  attack_cards: {means: les cartes qui comptent pour l'attaque}
  trick_size: {text: "", whatever: [players, dealer_sits_out]}
  plays: {text: "", whatever: [trick_size, players]}
  auction_over: {text: "", whatever: players}
  share: {text: "", whatever: [plays, attacks]}
  scale: {label: Coefficient, text: "", whatever: with_pousse}
  playable:
    whatever: [strength, trick_size, excuse_wins]
    text:
      - by: trick_size == 5
        true: >-
          L'entame est libre, sauf au premier pli, où l'on n'entame dans la couleur appelée qu'avec la carte appelée.
        false: L'entame est libre.
      - >-
        Les autres doivent fournir la couleur demandée, sans être tenus de monter. Si vous n'en avez pas, vous devez
        couper. Si vous n'avez pas non plus d'atout, défaussez-vous de la carte de votre choix.
      - >-
        À l'atout, qu'il soit demandé ou que vous coupiez, vous devez monter sur le plus fort atout du pli, même celui
        d'un partenaire. Si vous ne le pouvez pas, jouez quand même un atout, celui que vous voulez.
      - >-
        Vous pouvez jouer l'Excuse à n'importe quel pli, quelles que soient vos autres cartes. Si elle sert d'entame, le
        joueur suivant joue ce qu'il veut, et sa carte fixe la couleur demandée.
  excuse_wins: {text: ""}

moves:
  bid:
    label: Annoncer
    prompt: Prenez-vous, ou passez-vous ?
    whatever: [with_pousse, scale]
    also: multiplier
    aim: >-
      Le plus fort enchérisseur est le preneur. Il joue contre les autres, et doit faire assez de points dans ses plis.
    text:
      by: with_pousse
      false: >-
        Les contrats sont, par ordre croissant, la prise (ou petite), la garde, la garde sans et la garde contre. Leurs
        coefficients sont 1, 2, 4 et 6.
      true: >-
        Les contrats sont, par ordre croissant, la prise (ou petite), la pousse, la garde, la garde sans et la garde
        contre. Leurs coefficients sont 1, 2, 4, 8 et 12, par convention, car la pousse varie d'une table à l'autre.
    told: "{player} annonce une {named}."
    told_you: Vous annoncez une {named}.
  call:
    label: Appeler
    prompt: Quelle carte appelez-vous ?
    text: >-
      Avant que personne ait vu le chien, le preneur appelle un roi à voix haute. S'il a les quatre rois, il peut
      appeler une dame ; s'il a aussi les quatre dames, un cavalier ; et s'il a encore les quatre cavaliers, un valet.
      Celui qui détient la carte appelée est son partenaire, et ne doit pas le dire. Si elle est dans sa propre main ou
      au chien, le preneur joue seul.
    told: "{player} appelle {named}."
    told_you: Vous appelez {named}.
  discard:
    label: Écarter
    prompt: Choisissez {count|carte|cartes} pour votre écart.
    text: >-
      On n'écarte jamais ni roi ni bout. On n'écarte des atouts que faute d'autre carte permise, et on les montre alors
      à tous.
    told: "{player} écarte {card}."
    told_you: Vous écartez {card}.
  slam:
    label: Chelem
    prompt: Annoncez-vous un chelem ?
    text: ""
    told: "{player} annonce un chelem !"
    told_you: Vous annoncez un chelem !
  no_slam: {label: Pas de chelem, text: "", told: ""}
  handful:
    label: Poignée
    prompt: Jouez une carte, ou annoncez d'abord une poignée.
    whatever: [trick_size, cards_each]
    also: [show_trump, show_handful]
    text:
      - >-
        Juste avant de jouer votre première carte, vous pouvez montrer une poignée, c'est-à-dire un nombre fixé
        d'atouts.
      - by: trick_size
        3: La simple poignée en compte exactement 13, la double 15 et la triple 18.
        4: La simple poignée en compte exactement 10, la double 13 et la triple 15.
        5: La simple poignée en compte exactement 8, la double 10 et la triple 13.
      - >-
        L'Excuse peut compléter une poignée, si vous ne cachez aucun atout. Par convention, les atouts que le preneur a
        écartés entrent dans le compte, et vous pouvez montrer une poignée plus petite que celle que vous avez.
    told: "{player} annonce une poignée de {named} atouts."
    told_you: Vous annoncez une poignée de {named} atouts.
  show_trump:
    label: Montrer
    prompt: Choisissez {count|carte|cartes} à montrer dans votre poignée.
    told: "{player} montre {card}."
    told_you: Vous montrez {card}.

steps:
  count_up: ""
  count_bouts:
    told:
      by: value
      56: Sans bout, l'attaque doit faire 56 points.
      51: Avec un bout, l'attaque doit faire 51 points.
      41: Avec deux bouts, l'attaque doit faire 41 points.
      else: Avec les trois bouts, l'attaque doit faire 36 points.
  count_points: {told: "Elle en fait {value}."}
  deal_hands:
    whatever: plays
    text:
      - by: trick_size < players
        true: "Le donneur fait le mort : il n'a pas de cartes et ne marque rien. Les autres jouent comme à quatre."
      - Mélangez, puis donnez {cards_each|carte|cartes} à chaque joueur.
  deal_chien:
    text: Les {chien_size} autres restent face cachée et forment le chien.
    told: On met {count|carte|cartes} au chien, face cachée.
  petit_sec:
    text: >-
      Un joueur qui a le petit pour seul atout, sans l'Excuse, doit aussitôt étaler son jeu. C'est le petit sec :
      personne ne marque, et le joueur suivant mélange et redonne.
    told: "{player} a le petit sec, et montre {cards}."
    told_you: Vous avez le petit sec, et étalez votre jeu.
  bidding:
    whatever: [speak, auction_over]
    text: Chacun ne parle qu'une fois, pour passer ou pour annoncer un contrat plus élevé que les précédents.
  speak: {text: "", whatever: plays}
  close_auction:
    whatever: bidder
    text: L'auteur de la plus forte enchère est le preneur. Son camp est l'attaque, et tous les autres sont la défense.
  preparing: {label: Avant l'entame, text: ""}
  call_partner: {text: "", whatever: trick_size}
  take_chien:
    also: attack_cards
    whatever: trick_size
    text:
      - >-
        Sur une garde sans ou une garde contre, personne ne regarde le chien. Il compte pour l'attaque dans le premier
        cas, et pour la défense dans le second.
      - >-
        Sur un contrat moins élevé, le preneur le retourne à la vue de tous, l'ajoute à son jeu, puis écarte
        {chien_size|carte|cartes} face cachée. Cet écart compte pour l'attaque.
  pick_up_chien:
    told: "{player} retourne le chien et le ramasse : {cards}."
    told_you: "Vous retournez le chien et le ramassez : {cards}."
  announce_slam:
    text: >-
      Le preneur peut ensuite annoncer un chelem, c'est-à-dire promettre que l'attaque fera tous les plis. Par
      convention, lui seul le peut.
  declare_misere:
    whatever: [plays, worth]
    text: >-
      Une main qui n'a alors ni atout ni Excuse est une misère, tout comme une main sans tête ni bout. Par convention,
      elle est toujours annoncée, et ne compte qu'une fois.
    told: "{player} annonce une misère."
    told_you: Vous annoncez une misère.
  slam_leads: >-
    Le joueur qui suit le donneur entame le premier pli. Si un chelem est annoncé, l'entame revient au preneur.
  play_card: ""
  ally_shows:
    text: {by: trick_size == 5, true: "Dès que la carte appelée est jouée, tout le monde connaît les camps."}
  trick:
    whatever: [strength, worth, trick_size, excuse_wins]
    text: >-
      Le plus fort atout remporte le pli. Si personne n'en a joué, c'est la plus forte carte de la couleur demandée. Le
      gagnant ramasse le pli et entame le suivant.
  count_trick: {text: "", told: ""}
  keep_excuse:
    also: excuse_wins
    whatever: [last_excuse_to_winner, plays]
    text:
      - >-
        L'Excuse ne remporte pas le pli, mais elle reste au camp qui l'a jouée. Si le pli est à l'autre camp, celui-ci
        reçoit en échange un demi-point, comme si on lui donnait une basse carte, et l'Excuse ne vaut plus que 4. Il en
        va de même pour un camp qui ne fait aucun pli.
      - by: last_excuse_to_winner
        false: >-
          Au dernier pli, en revanche, l'Excuse change de camp, quel que soit le gagnant du pli (par convention). Là
          encore, le camp qui fait le pli reçoit un demi-point s'il n'a pas l'Excuse.
        true: Au dernier pli, en revanche, l'Excuse va à celui qui le remporte, même si c'est un partenaire.
      - >-
        Un camp qui fait tous les plis garde toujours son Excuse. S'il les a tous faits jusqu'au dernier et entame
        celui-ci de l'Excuse, elle le remporte. Par convention, cela vaut sans annonce, et aussi pour la défense.
  give_half_point: {told: ""}
  take_excuse:
    told: L'Excuse revient à {player}.
    told_you: L'Excuse vous revient.

scoring:
  contract:
    label: Contrat
    whatever: [share, scale, worth, attack_cards]
    aim: Plus il ramasse de bouts, sur les trois du jeu, moins il lui faut de points.
    text: >-
      L'attaque doit faire 56 points si elle finit sans bout, 51 avec un bout, 41 avec deux et 36 avec les trois. Elle
      chute même pour un demi-point. Prenez ses points de gain ou de perte, arrondis au point supérieur, ajoutez 25 et
      multipliez par le coefficient du contrat. Le résultat compte pour l'attaque si elle a gagné, et contre elle sinon.
  handful:
    label: Poignée
    whatever: [share, worth, attack_cards, handful_sizes]
    text: >-
      20 pour la simple, 30 pour la double et 40 pour la triple, quel que soit le contrat. La prime va au camp qui gagne
      la manche, peu importe qui a montré la poignée. Par convention, plusieurs poignées s'additionnent.
  petit_au_bout:
    label: Petit au bout
    also: count_trick
    whatever: [share, scale, attack_cards, strength, excuse_wins]
    text: >-
      Si le petit est dans le dernier pli, 10 fois le coefficient pour le camp qui fait ce pli, même s'il perd la
      manche. Quand l'Excuse remporte le dernier pli, le petit peut être dans l'avant-dernier.
  slam:
    label: Chelem
    whatever: [share, cards_each]
    text: >-
      Si l'attaque fait tous les plis, 400 pour elle s'il était annoncé, et 200 sinon. Un chelem annoncé et manqué lui
      coûte 200. Un chelem de la défense lui coûte aussi 200, et par convention les deux se cumulent.
  misere:
    label: Misère
    whatever: [plays, trick_size]
    text: >-
      Elle se règle à part. Celui qui l'a annoncée reçoit 10 de chacun des autres joueurs de la manche. Cette règle
      n'est pas confirmée.

match:
  team_by:
    also: share
    whatever: [attacks, plays]
    text:
      - La manche a une seule valeur, qui peut être négative. Chaque défenseur la retranche de son score.
      - by: trick_size
        3: Le preneur la marque deux fois.
        4: Le preneur la marque trois fois.
        5: Le partenaire la marque une fois, et le preneur deux fois, ou quatre s'il est seul.
  over:
    aim: La partie se joue en {players|manche|manches}.
    text: Par convention, la partie s'arrête après {players|manche|manches}. Une donne annulée ne compte pas.
  rank_by:
    text:
      by: lowest_wins
      true: Le score le plus bas l'emporte. Par convention, les ex æquo se partagent la victoire.
      false: Le score le plus haut l'emporte. Par convention, les ex æquo se partagent la victoire.

reasons:
  you must play a trump: vous devez jouer atout
  you must beat the best trump: vous devez monter à l'atout
  no king or bout, and a trump only if you must: on n'écarte ni roi ni bout, et un atout seulement faute de mieux
  you must bid higher: vous devez annoncer un contrat plus élevé
  you must call a king: vous devez appeler un roi
  the first lead may not be of the called suit: on n'entame pas le premier pli dans la couleur appelée
  the petit is a hand's only trump: un joueur a le petit sec

examples:
  You must overtrump, or play the Excuse: Il faut surcouper, ou s'excuser
  The Excuse stays with its player: L'Excuse reste à celui qui la joue
  A garde with two bouts, 49 points, a poignée and the petit au bout:
    Une garde avec deux bouts, 49 points, une poignée et le petit au bout
  A prise with two bouts fails by half a point: Une prise avec deux bouts chute d'un demi-point
  A garde sans fails by 4, with a poignée and the petit au bout:
    Une garde sans chute de 4, avec une poignée et le petit au bout
  A garde with an announced chelem and the petit au bout: Une garde avec chelem annoncé et petit au bout
