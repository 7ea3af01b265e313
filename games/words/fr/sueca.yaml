name: Sueca
about: Le jeu portugais par équipes, où le 7 vient juste après l'as

deck:
  text: On joue avec {count(all_cards)} cartes. Retirez les 8, les 9 et les 10 d'un jeu de 52.

options:
  target: {label: Points de partie à atteindre, about: Les points de partie qu'il faut pour gagner}
  carry_ties:
    label: Report après égalité
    about: Après 60 partout, la manche suivante vaut 1 point de plus (règle non confirmée)
  bandeira:
    label: Bandeira
    about: Ce qu'un camp doit ramasser pour marquer 4 points de partie
    choices: {tricks: les dix plis, points: les 120 points}
  trump_card:
    label: Carte qui fixe l'atout
    about: La carte de la donne dont la couleur est l'atout
    choices: {last: la dernière donnée, first: la première donnée}

counters:
  carried: {label: Report, means: les points de partie reportés}

rules:
  card_points: {means: les points des cartes de votre camp, whatever: worth}
  turned: {means: la carte qui fixe l'atout}
  has_bandeira: {means: votre camp a fait bandeira, whatever: [bandeira, worth]}
  playable: >-
    Vous devez fournir la couleur demandée si vous le pouvez. Sinon, jouez la carte de votre choix. Vous n'êtes jamais
    tenu de couper, ni de monter.

steps:
  choose_trumps:
    text: ""
    told:
      by: trump_card
      last: "La dernière carte du donneur est {cards} : atout {value}."
      first: "La première carte donnée est {cards} : atout {value}."
  deal_hands:
    also: choose_trumps
    text:
      - Mélangez, puis donnez {cards_each|carte|cartes} à chaque joueur.
      - by: trump_card
        last: La dernière carte est montrée à tous, et sa couleur est l'atout. Elle fait partie de la main du donneur.
        first: La première carte est montrée à tous, et sa couleur est l'atout. Elle va au joueur qui suit le donneur.
  carry:
    whatever: worth
    text: ""
    told: {by: value, 0: "", else: "Soixante partout. Points de partie reportés sur la manche suivante : {value}."}

scoring:
  win:
    label: Plus de 60
    whatever: worth
    aim: Avec votre partenaire, ramassez dans vos plis plus de la moitié des {sum(worth of all_cards)} points du jeu.
    text: >-
      1 point de partie si les plis de votre camp valent de 61 à 90 points, ou 2 s'ils en valent 91 ou plus. À 60
      partout, personne ne marque.
  bandeira:
    label: Bandeira
    whatever: worth
    text:
      by: bandeira
      tricks: "{points|point de partie|points de partie} pour le camp qui fait les dix plis."
      points: "{points|point de partie|points de partie} pour le camp qui ramasse les 120 points, même s'il a cédé un pli."
  carried:
    label: Report après égalité
    also: carry
    whatever: worth
    text: >-
      Après une manche à 60 partout, les gagnants de la suivante marquent 1 point de partie de plus (règle non
      confirmée). Par convention, plusieurs égalités de suite se cumulent.

match:
  first_player: Le joueur qui suit le donneur entame le premier pli.
  over: La partie s'arrête dès qu'un camp a {target|point de partie|points de partie}.
  rank_by:
    also: over
    whatever: target
    aim: Il faut {target|point de partie|points de partie} pour gagner.
    text: Ce camp l'emporte.

examples:
  The 7 beats the king, and an ace of another suit: Le 7 bat le roi, et l'as d'une autre couleur
  90 card points earn 1: 90 points en rapportent 1
  91 card points earn 2: 91 points en rapportent 2
  All 120 earn only 2 if a trick was lost: Les 120 points n'en rapportent que 2 si l'on a cédé un pli
  All ten tricks earn 4: Les dix plis rapportent 4 points
