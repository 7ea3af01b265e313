name: Basra
about: Le jeu de pêche égyptien, où une carte prend d'un coup toutes les paires et toutes les sommes

options:
  players: {about: "Nombre de places. À quatre, on joue en deux équipes"}
  seven_splits:
    label: Basra par groupes égaux
    about: Le 7 de carreau fait aussi basra si le tapis se partage en groupes égaux, valant chacun moins de 10
  jack_on_jack:
    label: Valet sur valet
    about: Ce que compte un valet qui prend un valet seul
    choices: {0: pas de basra, 1: une basra, 2: deux basras}
  most_cards:
    label: Points de la majorité
    about: Ce que vaut la majorité des cartes. En cas d'égalité, 30 points sont reportés, mais pas 3

zones:
  table: {label: Tapis, means: le tapis}

counters:
  sweeps: {label: Basras, means: le nombre de vos basras}
  held_over: {label: Points reportés, means: le nombre de points reportés}

attributes:
  number:
    label: Valeur
    means: la valeur
    whatever: deck
    text: >-
      Les cartes de l'as au 10 sont les cartes numérales. L'as vaut 1, et les autres leur numéro. Les valets, les dames
      et les rois n'ont pas de valeur, et n'entrent jamais dans une somme.
  takes_all: {label: Prend tout le tapis, text: ""}

rules:
  table_size: {label: Cartes posées sur le tapis}
  small_floor: {means: "le tapis n'a que des cartes numérales, qui font 10 au plus", whatever: number}
  floor_splits: {means: "tout le tapis se partage en groupes égaux, valant chacun moins de 10", whatever: number}
  lone_jack: {means: un valet est seul sur le tapis}
  level_on_cards: {means: les deux camps ont gagné autant de cartes}
  captures:
    whatever: number
    text:
      - >-
        Une carte numérale prend d'un seul coup les cartes de même valeur et les groupes de cartes dont la somme fait sa
        valeur. Aucune carte ne sert dans deux groupes. Si des groupes se chevauchent, vous choisissez, mais sans
        laisser une carte ou un groupe entier que vous pourriez encore prendre.
      - Une dame prend toutes les dames du tapis, et un roi tous les rois.
      - >-
        Un valet ou {7D} prend tout le tapis. Sur un tapis vide, il ne prend rien, et {7D} y reste alors comme un 7
        ordinaire.
  sweep:
    label: Basras comptées quand on vide le tapis
    whatever: number
    text:
      - by: jack_on_jack
        0: Un valet n'en fait jamais.
        1: Un valet n'en fait une que s'il prend un valet seul.
        else: Un valet n'en fait pas, sauf s'il prend un valet seul. Cela compte pour {jack_on_jack|basra|basras}.
      - by: seven_splits
        false: "{7D} n'en fait une que s'il prend uniquement des cartes numérales, dont la somme ne dépasse pas 10."
        true: >-
          {7D} n'en fait une que s'il prend uniquement des cartes numérales. Il faut en outre que leur somme ne dépasse
          pas 10, ou qu'elles se partagent toutes en groupes de même somme, 9 au plus. Une carte seule peut former un
          groupe.
      - La toute dernière carte de la manche peut faire basra comme une autre.

moves:
  capture:
    whatever: [playable, captures]
    aim: Gagnez les cartes du tapis en jouant celles de votre main. On compte les gains quand il n'y a plus de cartes.
  trail:
    whatever: [playable, captures]
    text: Une carte qui ne peut rien prendre reste sur le tapis. Une carte qui peut prendre doit le faire.

steps:
  deal_table:
    text:
      by: table_size
      0: Le centre de la table, appelé le tapis, est vide au départ.
      else: >-
        Posez {table_size|carte|cartes} au centre, face visible : c'est le tapis. Le reste, face cachée, forme la
        pioche.
  bury_jacks:
    text: >-
      Si un valet ou {7D} est sur le tapis, glissez-le au hasard dans la pioche, et remplacez-le par la première carte
      de celle-ci. Recommencez jusqu'à ce qu'il n'y en ait plus.
    told: Les valets et {7D} ne restent pas sur le tapis. Ils retournent dans la pioche, et on les remplace.
  deal_again:
    text:
      by: count(all_cards) - table_size < (cards_each + 1) * players
      false:
        - Chaque fois que toutes les mains sont vides, redonnez {cards_each|carte|cartes} à chacun, et aucune au tapis.
        - by: (count(all_cards) - table_size) mod (cards_each * players) == 0
          false: Si la pioche n'y suffit pas, partagez-la à parts égales.
  count_sweep:
    whatever: sweep
    text: Prendre toutes les cartes du tapis, c'est faire une basra.
    told: Basra ! {player} vide le tapis.
    told_you: Basra ! Vous videz le tapis.
  leftovers:
    also: note_taker
    text: Le dernier joueur à avoir fait une prise ramasse ce qui reste sur le tapis. Ce n'est pas une basra.
    told: "{player} ramasse le reste du tapis."
    told_you: Vous ramassez le reste du tapis.
  hold_over:
    told: {by: value, 0: "", else: "Points reportés pour la majorité des cartes : {value}."}

scoring:
  cards:
    label: Le plus de cartes
    also: hold_over
    text:
      by: most_cards == 30
      true: >-
        {most_cards|point|points} pour qui a gagné le plus de cartes. En cas d'égalité, ces points sont reportés, et
        s'ajoutent à ceux de la majorité à la manche suivante. Ils se cumulent à chaque nouvelle égalité.
      false: "{most_cards|point|points} pour qui a gagné le plus de cartes."
  aces: {label: As, text: 1 point par as gagné.}
  jacks: {label: Valets, text: 1 point par valet gagné.}
  two_of_clubs: {label: 2 de trèfle, text: "{points|point|points} pour qui a gagné {2C}."}
  ten_of_diamonds: {label: 10 de carreau, text: "{points|point|points} pour qui a gagné {10D}."}
  basras: {label: Basras, text: 10 points par basra.}

reasons:
  a jack or the 7D takes the whole floor: un valet ou {7D} prend tout le tapis
  a queen or king takes its own rank: une dame prend toutes les dames, et un roi tous les rois
  a numeral takes all the pairs and sums that it can: une carte numérale prend toutes les paires et sommes possibles

examples:
  A numeral takes every pair and sum at once: Une carte numérale prend d'un coup toutes les paires et toutes les sommes
  Emptying the floor is a basra: Vider le tapis, c'est faire une basra
  The 7D makes a basra of numerals up to 10: Le 7 de carreau fait basra sur des cartes numérales qui font 10 au plus
  The 7D makes no basra of 11: Le 7 de carreau ne fait pas basra sur un total de 11
  The 7D makes no basra with a court: Le 7 de carreau ne fait pas basra s'il prend une figure
  A round's score: Le décompte d'une manche
