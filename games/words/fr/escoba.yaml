name: Escoba
about: Le jeu de pêche espagnol, où la carte jouée et sa prise font quinze

options:
  players: {about: "Nombre de places. À quatre, on joue en deux équipes"}
  setenta:
    label: Setenta
    about: Le point des 7 va aux meilleures cartes dans les quatre couleurs
  extra_awards:
    label: Primes
    about: 2 points pour tous les deniers, 3 pour tous les 7, et 2 si les adversaires ont moins de dix cartes

counters:
  sweeps: {label: Escobas, means: le nombre de vos escobas}

attributes:
  value:
    label: Valeur
    means: la valeur
    text: Chaque carte a une valeur, qui sert aux prises. {value by card}
  setenta_value:
    label: Valeur de setenta
    means: la valeur de setenta
    text: Pour la setenta, et pour elle seule, les cartes comptent ainsi. {setenta_value by card}

rules:
  table_total: {means: la valeur totale des cartes de la table, whatever: value}
  best_by_suit: {means: la somme de votre meilleure carte de chaque couleur, whatever: setenta_value}
  has_every_suit: {means: vous avez gagné une carte de chaque couleur}
  captures:
    whatever: value
    text: >-
      Votre carte prend une ou plusieurs cartes de la table si leurs valeurs, ajoutées à la sienne, font exactement 15.
      S'il y a plusieurs façons de faire 15, vous en choisissez une seule. Être de même valeur ne suffit pas pour
      prendre.
  sweep: {label: Escobas comptées quand on vide la table}

moves:
  capture:
    aim: >-
      Gagnez les cartes de la table en faisant 15 avec une carte de votre main. On compte les gains quand il n'y a plus
      de cartes.
    whatever: [playable, value]

steps:
  opening_escoba:
    whatever: value
    text: >-
      Si les cartes de la table font exactement 15, le donneur les ramasse aussitôt et compte une escoba. Si elles font
      exactement 30, il les ramasse et en compte deux. Cela vaut une prise, et le jeu commence sur une table vide.
    told: "Escoba à la donne ! {player} ramasse {cards}."
    told_you: Escoba à la donne ! Vous ramassez {cards}.
  count_sweep:
    whatever: sweep
    text: Prendre toutes les cartes de la table, c'est faire une escoba.
    told: Escoba ! {player} vide la table.
    told_you: Escoba ! Vous videz la table.
  leftovers:
    also: note_taker
    text: Le dernier joueur à avoir fait une prise ramasse ce qui reste sur la table. Ce n'est pas une escoba.

scoring:
  cards: {label: Le plus de cartes, text: "{points|point|points} pour qui a gagné le plus de cartes."}
  oros:
    label: Le plus de deniers
    text:
      - "{points|point|points} pour qui a gagné le plus de {D}."
      - {by: extra_awards, true: Ce point ne compte pas si vous avez les dix.}
  seven_of_oros:
    label: 7 de deniers
    text:
      - "{points|point|points} pour qui a gagné {7D}."
      - {by: extra_awards, true: Ce point ne compte pas si vous avez les quatre 7.}
  sevens:
    label: Le plus de 7
    whatever: deck
    text:
      - "{points|point|points} pour qui a gagné le plus de 7."
      - {by: extra_awards, true: Ce point ne compte pas si vous avez les quatre.}
  setenta:
    label: Setenta
    whatever: setenta_value
    text: >-
      {points|point|points} pour la meilleure setenta. La vôtre est la somme de votre meilleure carte de chaque couleur,
      au barème de la setenta. S'il vous manque une couleur, vous n'avez pas de setenta.
  escobas: {label: Escobas, text: 1 point par escoba.}
  all_oros:
    label: Tous les deniers
    whatever: extra_awards
    text: "{points|point|points} pour qui a gagné les dix {D}."
  all_sevens:
    label: Les quatre 7
    whatever: [extra_awards, deck]
    text: "{points|point|points} pour qui a gagné les quatre 7."
  small_pile:
    label: Adversaires à moins de dix cartes
    whatever: players
    text:
      by: count(sides)
      2: "{points|point|points} si le camp adverse a gagné moins de dix cartes."
      else: "{points|point|points} si chacun de vos adversaires a gagné moins de dix cartes."

reasons:
  a card and its catch make 15: la carte jouée et sa prise doivent faire 15

examples:
  A card and its catch make fifteen: La carte jouée et sa prise font quinze
  Emptying the table is an escoba: Vider la table, c'est faire une escoba
  Two sevens each score for nobody: À deux 7 chacun, personne ne marque le point des 7
