name: Schnapsen
about: À deux, la course à 66 points en plis et en mariages, quitte à fermer le talon pour y arriver

deck:
  text:
    by: sixty_six
    true: "On joue avec {count(all_cards)} cartes : l'as, le 10, le roi, la dame, le valet et le 9 de chaque couleur."
    false: "On joue avec {count(all_cards)} cartes : l'as, le 10, le roi, la dame et le valet de chaque couleur."

options:
  target: {label: Points de partie à atteindre, about: Les points de partie qu'il faut pour gagner}
  automatic_claims: {label: Annonce automatique, about: La manche s'arrête d'elle-même dès qu'un joueur atteint 66}
  sharp: {label: Schnapsen strict, about: Ni mariage ni échange avant d'avoir fait un pli (règle non confirmée)}
  sixty_six: {label: Soixante-six, about: "Le Soixante-six : 24 cartes, six en main, et le dix de der"}

zones:
  stock: {label: Talon, means: le talon}

counters:
  marriages: {label: Mariages, means: les points de vos mariages}
  just_married: {label: Mariage tout juste annoncé, means: un mariage vient d'être annoncé}
  claimant: {label: Annoncé par, means: le joueur qui a annoncé 66}
  closer: {label: Fermé par, means: le joueur qui a fermé le talon}
  tricks_at_closing: {label: Plis à la fermeture, means: le nombre de plis qu'avait l'adversaire à la fermeture}
  points_at_closing: {label: Points à la fermeture, means: les points qu'avait l'adversaire à la fermeture}

rules:
  opponent: {means: votre adversaire}
  open: {means: le talon est ouvert}
  on_lead: {means: c'est à vous d'entamer}
  lowest_trump: {means: le plus petit atout, whatever: strength}
  took_last: {means: vous avez fait le dernier pli}
  points: {means: vos points de plis et de mariages, whatever: [worth, sixty_six]}
  claims_truly: {means: vous avez annoncé 66 à raison, whatever: [worth, sixty_six]}
  claims_falsely: {means: vous avez annoncé 66 à tort, whatever: [worth, sixty_six]}
  playable:
    whatever: strength
    text: >-
      Tant que le talon est ouvert, jouez la carte de votre choix. Dès qu'il est fermé ou épuisé, le second joueur doit
      fournir, et monter s'il le peut. S'il ne peut pas fournir, il doit couper, et ne se défausse que s'il n'a pas
      d'atout.

moves:
  play:
    whatever: playable
    text: Un joueur entame d'une carte, et son adversaire en joue une à son tour. Ces deux cartes forment un pli.
  marry:
    label: Mariage
    text:
      - >-
        Au moment d'entamer, si vous avez le roi et la dame d'une même couleur, vous pouvez les montrer : c'est un
        mariage, et vous devez jouer l'une des deux cartes. Il vaut 20 points, ou 40 à l'atout.
      - by: sharp
        true: Il faut d'abord avoir fait un pli (règle non confirmée).
        false: C'est permis dès la première entame, mais ces points ne comptent qu'une fois que vous avez fait un pli.
      - {by: sixty_six, true: "Il n'y a plus de mariage quand le talon est fermé ou épuisé."}
    told: "{player} joue {card}."
    told_you: Vous jouez {card}.
  exchange:
    label: Échanger
    text:
      - by: sixty_six
        true: Avant d'entamer, et tant que le talon est ouvert, vous pouvez échanger le 9 d'atout contre la retourne.
        false: Avant d'entamer, et tant que le talon est ouvert, vous pouvez échanger le valet d'atout contre la retourne.
      - {by: sharp, true: "Là aussi, il faut avoir fait un pli."}
    told: "{player} échange {card} contre la retourne."
    told_you: Vous échangez {card} contre la retourne.
  close:
    label: Fermer
    whatever: [worth, sixty_six]
    text: >-
      Au même moment, vous pouvez fermer le talon s'il est ouvert. Plus personne ne pioche, et vous vous engagez
      à atteindre 66 avec les cartes de votre main. Notez les plis et les points qu'a votre adversaire à cet instant.
    told: "{player} ferme le talon."
    told_you: Vous fermez le talon.
  claim:
    label: Annoncer
    text:
      by: automatic_claims
      false: >-
        Quand vous venez de faire un pli ou de montrer un mariage, vous pouvez annoncer que vos plis et vos mariages
        font 66 points ou plus. Juste ou fausse, cette annonce met fin à la manche.
    told: "{player} annonce 66."
    told_you: Vous annoncez 66.
  play_on:
    label: Ne rien annoncer
    prompt: Annoncez-vous 66 ?
    text: ""
    told: ""

steps:
  deal_hands:
    text: >-
      Mélangez, puis donnez 3 cartes à chaque joueur. Posez la suivante face visible : c'est la retourne, et sa couleur
      est l'atout. Donnez encore {cards_each - 3} cartes à chacun, et posez le reste en travers de la retourne, face
      cachée. Cette pile est le talon, dont la retourne sera la dernière carte piochée.
  turn_up:
    told: "La retourne est {cards} : atout {value}."
  play:
    label: Le jeu de la carte
    text: On joue des plis jusqu'à l'annonce des 66 points, ou jusqu'à ce que les mains soient vides.
  turn: ""
  play_card: ""
  twenty:
    told: Vingt ! {player} montre un mariage, {cards}.
    told_you: Vingt ! Vous montrez un mariage, {cards}.
  forty:
    told: Quarante ! {player} montre le mariage d'atout, {cards}.
    told_you: Quarante ! Vous montrez le mariage d'atout, {cards}.
  claim_marriage: {whatever: automatic_claims, text: "", told: ""}
  draw:
    text: Tant que le talon est ouvert, le gagnant en pioche alors la première carte, et le perdant la suivante.
    told: "{player} pioche {cards}."
    told_you: Vous piochez {cards}.
  reach_66:
    whatever: [worth, sixty_six]
    text: Dès que vos plis et vos mariages font 66 points ou plus, l'annonce se fait d'elle-même et la manche s'arrête.
    told: "{player} atteint 66."
    told_you: Vous atteignez 66.
  last_claim: Celui qui fait le dernier pli peut encore annoncer.

scoring:
  claim:
    label: Soixante-six
    whatever: [worth, sixty_six]
    aim: Soyez le premier à réunir 66 points, avec les cartes de vos plis et les mariages d'un roi et d'une dame.
    text:
      - >-
        Si votre annonce est juste, vous marquez 3 points de partie si votre adversaire n'a aucun pli, 2 s'il a moins de
        33 points, et 1 sinon. Si vous avez fermé le talon, on regarde ce qu'il avait à la fermeture. Si c'est lui qui
        l'a fermé, vous marquez à la place sa fermeture manquée.
      - by: sixty_six
        true: Le dernier pli compte 10 de plus pour atteindre 66, sauf si le talon a été fermé.
  failed_closing:
    label: Fermeture adverse manquée
    whatever: [worth, sixty_six]
    text:
      - >-
        Si votre adversaire a fermé le talon et ne fait pas d'annonce juste, ou si vous en faites une avant lui, vous
        marquez 2 points de partie, ou 3 si vous n'aviez aucun pli à la fermeture.
  false_claim:
    label: Fausse annonce adverse
    whatever: [worth, sixty_six]
    text:
      by: automatic_claims
      false: >-
        Si votre adversaire annonce avec moins de 66 points, et que ce n'est pas lui qui a fermé, vous marquez 2 points
        de partie, ou 3 si vous n'avez aucun pli. Lui ne marque rien.
  last_trick:
    label: Dernier pli
    text: >-
      Si personne n'a fermé ni annoncé, celui qui fait le dernier pli marque {points|point de partie|points de partie},
      quels que soient les points des cartes.

match:
  first_player: L'adversaire du donneur entame le premier pli.
  over: >-
    La partie s'arrête dès qu'un joueur a {target|point de partie|points de partie}. La tradition est de les décompter
    jusqu'à 0.
  rank_by:
    also: over
    whatever: target
    aim: Il faut {target|point de partie|points de partie} pour gagner.
    text: Le premier arrivé l'emporte.

reasons:
  the talon is closed or used up: le talon est fermé ou épuisé
  only the leader may do that: seul celui qui entame peut le faire
  you must win a trick first: il faut d'abord avoir fait un pli
  you need king and queen: il faut le roi et la dame d'une même couleur
  only the lowest trump will do: seul le plus petit atout s'échange
  you may claim just after a trick or a marriage: on n'annonce que juste après avoir fait un pli ou montré un mariage
  you must beat the lead if you can: vous devez monter si vous le pouvez
  you must play a trump: vous devez couper

examples:
  The marriage in trumps takes 27 to 67: Le mariage d'atout fait passer de 27 à 67
  What the opponent wins after the closing does not count: Ce que l'adversaire ramasse après la fermeture ne compte pas
  A closer who stops at 61 gives 3 to an opponent who had no trick: Fermer et rester à 61 donne 3 points à l'adversaire sans pli
  Once the talon is gone, you must beat the lead if you can: Le talon épuisé, il faut monter si on le peut
