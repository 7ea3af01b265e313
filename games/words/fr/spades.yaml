name: Atout pique
about: Le Spades américain. On annonce ses plis par équipes, et les plis en trop finissent par coûter cher

deck:
  text:
    by: jokers
    false: On joue avec les {count(all_cards)} cartes habituelles, sans joker.
    true: >-
      On joue avec {count(all_cards)} cartes. Ajoutez à un jeu ordinaire un grand joker et un petit joker, et retirez-en
      les deux 2 rouges. Le choix des 2 retirés et du 2 promu est une convention.
  cards:
    big_joker: {label: le grand joker, short: Joker+}
    little_joker: {label: le petit joker, short: Joker−}

options:
  blind_nil: {label: Nil à l'aveugle, about: "Un camp mené de 100 points peut annoncer nil sans voir, pour 200"}
  nil_tricks_count: {label: Un nil manqué aide le contrat, about: Les plis d'un nil manqué comptent pour le contrat}
  jokers: {label: Jokers, about: Deux jokers et le 2 de pique sont les plus forts atouts}
  lose_at_minus_200: {label: Défaite à −200, about: Un camp qui tombe à −200 perd la partie (règle non confirmée)}

zones:
  passed: {text: "", label: Pour le partenaire}

counters:
  bid: {label: Annonce, means: votre annonce}
  blind: {label: Nil à l'aveugle, means: vous avez annoncé nil à l'aveugle}
  tricks_won: {label: Plis, means: le nombre de plis que vous avez faits vous-même}
  bags: {label: Sacs, means: les sacs que votre camp garde des manches précédentes}

attributes:
  follows_as:
    text: {by: jokers, true: Les deux jokers comptent en tout comme des piques.}
  strength:
    text:
      - >-
        Dans chaque couleur, l'ordre est, de la plus forte à la plus faible : as, roi, dame, valet, 10, 9, 8, 7, 6, 5,
        4, 3, 2.
      - by: jokers
        true: "Mais trois cartes passent avant {AS} : le grand joker, puis le petit joker, puis {2S}."

rules:
  broken: {label: Le pique est ouvert, means: un pique est déjà tombé, whatever: follows_as}
  played_out: {means: le dernier pli est joué}
  contract: {label: Contrat, means: le contrat de votre camp}
  helping: {label: Plis pour le contrat, means: les plis qui comptent pour votre contrat, whatever: nil_tricks_count}
  new_bags: {label: Sacs de la manche, means: les sacs de votre camp dans cette manche, whatever: nil_tricks_count}
  nil_points: {label: Points d'un nil}
  tricks: {means: le nombre de plis de votre camp}
  playable:
    whatever: follows_as
    text:
      - Vous devez fournir la couleur demandée si vous le pouvez. Sinon, jouez la carte de votre choix.
      - >-
        Vous ne pouvez pas entamer à pique tant qu'aucun pique n'est tombé dans un pli de la manche, sauf s'il ne vous
        reste rien d'autre.

moves:
  bid:
    label: Annoncer
    also: contract
    prompt: Combien de plis ferez-vous ?
    aim: Avec votre partenaire, annoncez combien de plis vous ferez. Faites-les ensuite, en dépassant le moins possible.
    text: >-
      Vous annoncez un nombre de plis, de 0 à 13. On ne peut pas passer, et rien n'oblige à surenchérir. La somme des
      annonces de deux partenaires est le contrat de leur camp. Annoncer 0 se dit « nil » : c'est s'engager à ne faire
      soi-même aucun pli.
    told: {by: named, 0: "{player} annonce nil.", else: "{player} annonce {named|pli|plis}."}
    told_you: {by: named, 0: Vous annoncez nil., else: "Vous annoncez {named|pli|plis}."}
  blind_nil:
    label: Nil à l'aveugle
    text: ""
    told: "{player} annonce nil sans avoir vu ses cartes."
    told_you: Vous annoncez nil sans avoir vu vos cartes.
  look:
    label: Voir d'abord
    prompt: Vous annoncez nil à l'aveugle, ou vous regardez vos cartes ?
    text: ""
    told: "{player} préfère voir ses cartes avant d'annoncer."
    told_you: Vous préférez voir vos cartes avant d'annoncer.
  pass:
    label: Donner
    prompt: Choisissez deux cartes à échanger.
    text: ""
    told: "{player} met {cards} de côté pour son partenaire."
    told_you: Vous mettez {cards} de côté pour votre partenaire.

steps:
  blind_bids:
    label: Le nil à l'aveugle
    text: >-
      Avant que quiconque ait vu une carte, un joueur dont le camp a au moins 100 points de retard peut annoncer nil à
      l'aveugle. C'est un nil à enjeu double, qui lui tient lieu d'annonce pour la manche. Par convention, un seul des
      deux partenaires peut le faire.
  deal: {label: La donne}
  bidding:
    label: Les annonces
    whatever: blind_nil
    text:
      - Chacun à son tour annonce à voix haute, une seule fois.
      - {by: blind_nil, true: Celui qui a annoncé nil à l'aveugle ne reparle pas.}
  exchange:
    text: >-
      Après les annonces, le joueur qui a annoncé nil à l'aveugle échange deux cartes avec son partenaire, face cachée.
      Par convention, chacun choisit ce qu'il donne avant de voir ce qu'il reçoit.
  hand_over:
    told: ""
    told_you: Vous recevez {cards} de {giver}.
  trick:
    also: count_trick
    whatever: [follows_as, strength, players]
    text: >-
      L'atout est toujours pique : le plus fort pique remporte le pli. Si personne n'en a joué, c'est la plus forte
      carte de la couleur demandée. Le gagnant entame le pli suivant. Chacun tient le compte de ses propres plis.
  count_trick: {told: ""}
  keep_bags:
    whatever: nil_tricks_count
    text: ""
    told: ""

scoring:
  contract:
    label: Contrat
    text:
      - >-
        Si votre camp a fait au moins les plis de son contrat, 10 points par pli annoncé. S'il en a fait moins, il
        chute et perd cette même somme.
      - by: nil_tricks_count
        true: Les plis d'un joueur qui a annoncé nil comptent comme les autres.
        false: Les plis d'un joueur qui a annoncé nil ne comptent pas pour le contrat.
  nil:
    label: Nil
    text:
      - Pour chaque joueur de votre camp qui a annoncé nil, 100 points s'il n'a fait aucun pli, et −100 sinon.
      - {by: blind_nil, true: Un nil à l'aveugle rapporte ou coûte 200 au lieu de 100.}
  bags:
    label: Sacs
    text:
      - 1 point par sac, c'est-à-dire par pli fait en plus du contrat.
      - by: nil_tricks_count
        false: Chaque pli d'un nil manqué est aussi un sac, et ce, par convention, même si le contrat chute.
  ten_bags:
    label: Dix sacs
    also: keep_bags
    whatever: nil_tricks_count
    text: >-
      Les sacs de votre camp s'accumulent de manche en manche. Chaque fois qu'il en a 10, il perd 100 points et ces 10
      sacs sont effacés.

match:
  first_player:
    also: bidding
    text: Le joueur qui suit le donneur parle en premier, et entamera le premier pli.
  over:
    text:
      - by: lose_at_minus_200
        false: La partie s'arrête à la fin d'une manche si un score est de {target} ou plus.
        true: >-
          La partie s'arrête à la fin d'une manche si un score est de {target} ou plus, ou de −200 ou moins (ce
          plancher n'est pas confirmé).
      - Si les deux camps sont alors à égalité, on continue jusqu'à les départager.
  rank_by:
    also: over
    whatever: [target, lose_at_minus_200]
    aim: La partie se joue en {target|point|points}.
    text: Le score le plus haut l'emporte.

reasons:
  spades have not been played yet: aucun pique n'est encore tombé

examples:
  Spades may not be led until one has been played: On n'entame pas à pique tant qu'aucun n'est tombé
  A hand of nothing but spades may lead one: Qui n'a que des piques peut en entamer un
  Two tricks over the contract are two bags: Deux plis de plus que le contrat font deux sacs
  One trick short loses the whole contract: Un pli de moins, et tout le contrat est perdu
  The tenth bag costs a hundred: Le dixième sac coûte cent points
  The trick of a failed nil is a bag: Le pli d'un nil manqué est un sac
