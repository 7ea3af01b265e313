name: Belote
about: Le jeu français par équipes. Prenez à l'atout, puis faites plus de points que la défense

deck:
  text: On joue avec {count(all_cards)} cartes. Retirez d'un jeu de 52 les cartes du 2 au 6.

options:
  tie:
    label: Totaux égaux
    about: Ce qui arrive quand les preneurs et la défense ont le même total
    choices: {litige: litige, takers_win: les preneurs réussissent, takers_lose: les preneurs chutent}
  must_undertrump: {label: Obligation de sous-couper, about: Il faut couper même si l'on ne peut pas surcouper}
  declarations: {label: Annonces, about: Les suites et les carrés comptent pour le camp qui a la meilleure annonce}
  round_to_tens: {label: Arrondi à la dizaine, about: "Le score de la manche est arrondi, vers le haut à partir de 5"}
  dealer_must_take: {label: Donneur obligé de prendre, about: Le donneur ne peut pas passer au second tour}
  belote_must_wait:
    label: Pas de victoire sur la belote
    about: Un camp qui n'atteint le but que par la belote-rebelote doit encore faire un pli

zones:
  drawn: {text: "", label: Retourne}

counters:
  taker: {label: Preneur, means: le preneur}
  second_bidding: {label: Second tour, means: les enchères en sont au second tour}
  royals_played: {label: Roi et dame d'atout joués, means: le nombre de cartes de la belote que vous avez jouées}
  declared: {label: Annonces, means: les points d'annonces de votre camp}
  held_over: {label: En litige, means: les points en litige}

attributes:
  strength:
    text: >-
      À l'atout, l'ordre est, de la plus forte carte à la plus faible : valet, 9, as, 10, roi, dame, 8, 7. Dans les
      autres couleurs : as, 10, roi, dame, valet, 9, 8, 7.
  worth:
    whatever: [trump_worth, plain_worth]
    text: ""
  trump_worth:
    label: Points à l'atout
    means: la valeur à l'atout
    text: À l'atout, les cartes valent les points suivants. {trump_worth by card}
  plain_worth:
    label: Points hors atout
    means: la valeur hors atout
    text: Hors atout, les cartes valent les points suivants. {plain_worth by card}
  place: {label: Place dans une suite, text: ""}
  four_points: {label: Points du carré, text: ""}

rules:
  opponent: {means: le joueur suivant}
  trumps: {means: vos atouts}
  overtrumps: {means: vos atouts qui battent toutes les cartes du pli, whatever: strength}
  undertrumps: {label: Atouts pour sous-couper}
  offered_suit: {means: la couleur de la retourne}
  takers: {means: votre camp a pris}
  belote: {means: les points de belote-rebelote de votre camp}
  level: {means: les totaux des deux camps sont égaux}
  dedans: {means: votre camp est dedans, whatever: tie}
  playable:
    whatever: strength
    text:
      - L'entame est libre. Les autres joueurs doivent fournir la couleur demandée s'ils le peuvent.
      - >-
        Si l'on demande de l'atout, vous devez en plus monter sur le plus fort atout du pli si vous le pouvez, même sur
        celui de votre partenaire. Si vous ne pouvez pas en fournir, jouez la carte de votre choix.
      - >-
        Si l'on demande une autre couleur, vous fournissez sans être tenu de monter. Si vous ne pouvez pas fournir et
        que votre partenaire est maître (sa carte est la plus forte du pli), jouez la carte de votre choix, atout ou
        non. Si un adversaire est maître, vous devez couper (jouer atout), et surcouper si le pli est déjà coupé.
      - by: must_undertrump
        true: >-
          Si vous devriez surcouper et ne le pouvez pas, vous devez quand même jouer atout. Si vous n'en avez pas,
          défaussez-vous de la carte de votre choix.
        false: >-
          Si vous devriez couper ou surcouper et ne le pouvez pas, jouez la carte de votre choix, atout ou non.
  fours:
    label: Carrés
    text: >-
      Un carré réunit les quatre cartes d'une même hauteur, et vaut les points suivants. Celui qui vaudrait 0 n'est pas
      une annonce. {four_points by card}
  run: {label: La suite qui descend d'une carte, whatever: fours, text: ""}
  run_tops:
    label: Têtes de vos suites
    whatever: fours
    text: >-
      Une suite réunit au moins trois cartes d'une même couleur qui se suivent dans cet ordre, même à l'atout :
      {ranks by place}. Elle compte une seule fois, sur toute sa longueur. Une carte d'un carré annoncé ne peut pas
      servir dans une suite.
  run_points:
    label: Points d'une suite
    whatever: run
    text: Une suite de trois cartes (tierce) vaut 20, de quatre cartes 50, et de cinq cartes ou plus 100.
  sides_best:
    label: Meilleure annonce de votre camp
    also: run_points
    whatever: [fours, run_tops, run]
    text: >-
      Tout carré bat toute suite. L'ordre des carrés est, du plus fort au plus faible : valets, 9, as, 10, rois, dames.
      Entre deux suites, la meilleure est celle qui vaut le plus ; à égalité, celle qui monte le plus haut ; à égalité
      encore, celle d'atout.

moves:
  take:
    label: Prendre
    also: partnerships
    prompt: Vous prenez ou vous passez ?
    text: >-
      Prendre, c'est choisir l'atout. Au premier tour, vous ne pouvez prendre qu'à la couleur de la retourne. Au second,
      vous ne pouvez prendre qu'à l'une des autres couleurs. Dès qu'un joueur prend, les enchères s'arrêtent : c'est le
      preneur. Son camp est celui des preneurs, et l'autre la défense.
    told: "{player} prend à {named}."
    told_you: Vous prenez à {named}.
  pass:
    label: Passer
    text: {by: dealer_must_take, true: "Au second tour, le donneur ne peut pas passer : il doit prendre."}
    told: "{player} passe."
    told_you: Vous passez.

steps:
  deal_hands: >-
    Mélangez, puis donnez 3 cartes à chaque joueur, et encore 2. Posez la carte suivante face visible : c'est la
    retourne.
  bidding:
    label: Les enchères
    text: Chacun à son tour prend ou passe. Si tout le monde passe, on fait un second tour.
  turn_down:
    told: Personne ne prend à la couleur de la retourne. On passe au second tour.
  passed_out:
    text:
      by: dealer_must_take
      false: Si tout le monde passe deux fois, personne ne marque, et le joueur suivant mélange et redonne.
  finish_deal:
    label: La seconde distribution
    text: >-
      Le preneur ramasse la retourne, quel que soit l'atout. Complétez ensuite chaque main à 8 cartes. Quel que soit le
      preneur, le joueur qui suit le donneur entame le premier pli.
    told: "{player} ramasse {cards}."
    told_you: Vous ramassez {cards}.
  declare:
    label: Les annonces
    also: partnerships
    whatever: [fours, four_points, run_tops, run, run_points, sides_best]
    text: >-
      Avant la première entame, chacun cherche ses annonces : les carrés et les suites de sa propre main. On ne peut en
      taire aucune. Le camp qui a la meilleure annonce montre toutes celles des deux partenaires, et les marque toutes.
      L'autre n'en marque aucune. Si les meilleures annonces des deux camps se valent, personne n'en marque.
    told: "{player} annonce {cards}."
    told_you: Vous annoncez {cards}.
  note_royal:
    told: {by: value, 1: "", 2: "Belote et rebelote ! {player} a joué le roi et la dame d'atout."}
    told_you: {by: value, 1: "", 2: "Belote et rebelote ! Vous avez joué le roi et la dame d'atout."}
  hold_over:
    whatever: tie
    text: ""
    told: {by: value, 0: "", else: "Points en litige pour la manche suivante : {value}."}

scoring:
  card_points:
    label: Points des cartes
    whatever: worth
    text: Les points de toutes les cartes des plis de votre camp.
  last_trick:
    label: Dix de der
    text: "10 points pour le dernier pli, ou 100 à la place si votre camp a fait les 8 plis : c'est le capot."
  belote:
    label: Belote-rebelote
    also: note_royal
    text: >-
      20 points si un même joueur de votre camp avait le roi et la dame d'atout, et les a joués. Peu importe qui a
      remporté ces plis, et il n'y a rien à annoncer.
  declarations: {label: Annonces, text: Les points des annonces que votre camp a montrées.}

settling:
  dedans:
    label: Chute des preneurs
    also: partnerships
    whatever: belote
    aim:
      - Un camp prend, en choisissant l'atout, et l'autre défend. Tous deux jouent pour les points des cartes.
      - by: tie
        takers_win: Les preneurs doivent faire au moins autant de points que la défense.
        else: Les preneurs doivent faire plus de points que la défense.
    text:
      - Comparez les totaux des deux camps, en comptant tout ce qui précède.
      - by: tie
        litige: Si celui des preneurs est supérieur, chaque camp marque le sien. S'il est inférieur, ils sont dedans.
        takers_win: >-
          Si celui des preneurs est supérieur ou égal, chaque camp marque le sien. S'il est inférieur, ils sont dedans.
        takers_lose: >-
          Si celui des preneurs est supérieur, chaque camp marque le sien. S'il est inférieur ou égal, ils sont dedans.
      - Ils ne marquent alors que leur belote-rebelote, s'ils l'ont.
  defeated_the_takers:
    label: Victoire de la défense
    also: partnerships
    whatever: [dedans, belote]
    text:
      - >-
        Si les preneurs sont dedans, la défense marque 162 à la place de son total, ou 252 si elle a fait les 8 plis.
        Elle y ajoute sa propre belote-rebelote, si elle l'a.
      - {by: declarations, true: "Elle y ajoute aussi les annonces montrées, par l'un ou l'autre camp."}
  litige:
    label: Litige
    also: [hold_over, partnerships]
    text:
      by: tie
      litige: >-
        Si les totaux sont égaux, la défense marque le sien, et les preneurs 0. Tout leur total reste en litige,
        belote-rebelote comprise, et s'ajoute aux points qui y seraient déjà.
      else: ""
  held_over:
    label: Points en litige
    also: [hold_over, partnerships]
    text:
      by: tie
      litige: >-
        Les points restés en litige des manches précédentes vont au camp qui a le plus fort total dans celle-ci, qu'il
        ait pris ou défendu. Ils ne comptent pas dans la comparaison des totaux, et ne sont marqués qu'une fois.
      else: ""
  rounding:
    label: Arrondi
    text: Le score de chaque camp pour la manche est arrondi à la dizaine la plus proche, vers le haut s'il finit par 5.

match:
  first_player:
    also: bidding
    text: Le joueur qui suit le donneur parle en premier.
  over:
    text:
      - >-
        La partie s'arrête à la fin d'une manche si un score est de {target} ou plus. Si le meilleur score est alors
        partagé, on continue jusqu'à ce qu'il ne le soit plus.
      - by: belote_must_wait
        true: >-
          Mais on ne sort pas sur la seule belote-rebelote. Un camp qui n'arrive à {target} que par elle, dans une
          manche où il est dedans ou capot, est censé ne pas y être tant qu'il n'a pas fait un pli dans une manche
          suivante.
  rank_by:
    also: over
    whatever: [target, belote_must_wait]
    aim:
      by: lowest_wins
      true: Ayez le score le plus bas quand quelqu'un atteint {target|point|points}.
      false: La partie se joue en {target|point|points}.
    text: {by: lowest_wins, true: Le score le plus bas l'emporte., false: Le score le plus haut l'emporte.}

reasons:
  you must play a trump: vous devez jouer atout
  you must beat the best trump: vous devez monter à l'atout
  that suit was turned down: cette couleur a été refusée au premier tour
  only the turned-up suit is on offer yet: au premier tour, on ne prend qu'à la couleur de la retourne
  the dealer must take: le donneur doit prendre
  everyone passed twice: tout le monde a passé deux fois

examples:
  Even the lowest trump beats an ace: Même le plus petit atout l'emporte sur un as
  You must overtrump if you can: Il faut surcouper quand on le peut
  You must trump even when you cannot overtrump: Il faut jouer atout même sans pouvoir monter
  The takers have 75 and belote against 87: Les preneurs ont 75 et la belote contre 87
  The takers have 70 and belote against 92: Les preneurs ont 70 et la belote contre 92
  At 81 all, the takers' points are held over: À 81 partout, les points des preneurs restent en litige
