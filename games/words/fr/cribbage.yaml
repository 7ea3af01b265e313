name: Cribbage
about: Marquez quinze, paires et suites en jouant, puis comptez-les de nouveau dans les mains et le crib
family: comptage

options:
  players: {about: "Nombre de places à la table. À quatre, on joue en deux équipes"}
  skunk:
    label: Skunk
    about: Ce que vaut la victoire quand le perdant est loin derrière
    choices: {none: rien de plus, double: le double, fourfold: le double ou le quadruple}

zones:
  crib: {label: Crib, text: "", means: le crib}
  drawn: {label: Retourne, text: ""}
  played: {label: Cartes jouées, text: ""}
  won: {label: Cartes comptées}

counters:
  tally: {label: Compte, means: le compte}
  games: {label: La victoire compte pour, means: le nombre de parties que vaut la victoire}

attributes:
  place:
    label: Place dans une suite
    text: >-
      Pour les paires et les suites, c'est la hauteur qui compte, et non la valeur : un roi et une dame ne font pas une
      paire. L'as se place avant le 2, et jamais après le roi.
  value:
    label: Valeur
    means: la valeur
    text: Pour faire 15 ou 31, les cartes ont les valeurs suivantes. {value by card}

rules:
  starter: {means: la retourne}
  series_over: {means: personne ne peut jouer, whatever: playable}
  playable:
    whatever: value
    text: >-
      Le compte ne doit pas dépasser 31. Vous devez jouer si vous le pouvez. Sinon, ou si vous n'avez plus de cartes,
      votre tour est sauté : c'est le « go ».

moves:
  discard:
    label: Écarter
    prompt: "Mettez {count|carte|cartes} au crib du donneur."
    text: ""
    told: "{player} met {cards} au crib."
    told_you: Vous mettez {cards} au crib.
  play:
    label: Jouer
    whatever: playable
    text: >-
      À votre tour, posez une carte face visible et ajoutez sa valeur au compte, qui part de 0. Les cartes posées depuis
      lors forment une série. Chaque carte marque aussitôt ce qu'elle réalise : quinze, paire, suite, trente et un ou
      go.
    told: "{player} joue {card}."
    told_you: Vous jouez {card}.

steps:
  deal_hands:
    text:
      by: players
      2: Mélangez, puis donnez 6 cartes à chaque joueur.
      else: Mélangez, puis donnez 5 cartes à chaque joueur.
  deal_crib:
    text: Posez-en une de plus, face cachée, pour commencer le crib.
    told: Une carte est donnée au crib.
  discarding:
    label: Le crib
    text:
      - by: players
        2: >-
          Chacun garde quatre cartes, et écarte les deux autres face cachée. Par convention, l'adversaire du donneur le
          fait en premier.
        else: >-
          Chacun garde quatre cartes, et écarte la cinquième face cachée. Par convention, on commence par le joueur qui
          suit le donneur.
      - >-
        Les quatre cartes mises de côté forment le crib, une main de plus pour le donneur. Personne ne le regarde avant
        le décompte des mains.
  cut: "Retournez ensuite une carte de la pioche : c'est la retourne. Elle ne sert pas pendant le jeu de la carte."
  turn_up:
    told: La retourne est {cards}.
  play:
    label: Le jeu de la carte
    aim: Marquez des quinze, des paires et des suites, d'abord en jouant les cartes, puis dans votre propre main.
    text:
      by: players
      2: L'adversaire du donneur entame, et l'on joue jusqu'à ce que les deux mains soient vides.
      else: Le joueur qui suit le donneur entame, et l'on joue jusqu'à ce que toutes les mains soient vides.
  turn: {label: Le tour, text: ""}
  play_card: ""
  lay_card:
    told: Cela fait {value}.
  next_player: ""
  new_series:
    whatever: playable
    text: >-
      Quand plus personne ne peut jouer, la série est finie, et le compte repart de 0. Après celui qui a joué en
      dernier, c'est au premier joueur qui a encore des cartes d'entamer. Aucune paire ni aucune suite ne se prolonge
      d'une série à l'autre.
  turn_over: {told: ""}
  count_again:
    told: Le compte revient à 0.
  show:
    label: Le décompte des mains
    text:
      - by: players
        2: >-
          Chacun reprend alors ses quatre cartes et les compte : d'abord l'adversaire du donneur, puis le donneur. Pour
          finir, celui-ci retourne le crib et le compte aussi.
        else: >-
          Chacun reprend alors ses quatre cartes et les compte à son tour, du joueur qui suit le donneur jusqu'au
          donneur (cet ordre n'est pas confirmé). Pour finir, celui-ci retourne le crib et le compte aussi.
      - >-
        La retourne sert de cinquième carte à chaque main, ainsi qu'au crib. On y compte les quinze, les paires, les
        suites, la couleur et le bon valet.
  lay_out:
    told: "{player} montre {cards}."
    told_you: Vous montrez {cards}.
  put_away: {told: ""}
  lay_out_crib:
    told: "{player} retourne le crib : {cards}."
    told_you: "Vous retournez le crib : {cards}."
  skunk:
    text:
      - by: skunk
        none: ""
        double: La victoire compte double s'il manque à un perdant 31 points ou plus sur {target}. C'est le skunk.
        fourfold: >-
          La victoire compte double s'il manque à un perdant 31 points ou plus sur {target} : c'est le skunk. Elle
          compte quadruple s'il lui en manque 61 ou plus.
      - {by: target == 121 and players != 3, false: "Avec ce score ou ce nombre de joueurs, c'est une convention."}
    told: {by: value, 2: Skunk ! La victoire compte double., 4: Double skunk ! La victoire compte quadruple.}

scoring:
  heels:
    label: Valet retourné
    text: "{points|point|points} pour le donneur si la retourne est un valet, dès qu'elle est retournée."
    told: "{player} marque {value} pour le valet retourné."
    told_you: Vous marquez {value} pour le valet retourné.
  fifteen:
    label: Quinze en jeu
    whatever: value
    text: "{points|point|points} pour la carte qui porte le compte à 15."
    told: "{player} marque {value} pour le quinze."
    told_you: Vous marquez {value} pour le quinze.
  pair:
    label: Paire en jeu
    text: >-
      2 points pour une carte de même hauteur que la précédente de la série. La troisième d'affilée en vaut 6, et la
      quatrième 12.
    told:
      by: value
      2: "{player} marque 2 pour une paire."
      6: "{player} marque 6 pour un brelan."
      12: "{player} marque 12 pour un carré."
    told_you:
      by: value
      2: Vous marquez 2 pour une paire.
      6: Vous marquez 6 pour un brelan.
      12: Vous marquez 12 pour un carré.
  run:
    label: Suite en jeu
    whatever: place
    text: >-
      1 point par carte si les dernières de la série, au moins trois avec la vôtre, se suivent une fois remises dans
      l'ordre. Seule la plus longue suite compte. Les couleurs sont indifférentes.
    told: "{player} marque {value} pour une suite."
    told_you: Vous marquez {value} pour une suite.
  thirty_one:
    label: Trente et un
    whatever: value
    text: "{points|point|points} pour la carte qui porte le compte à 31."
    told: "{player} marque {value} pour le trente et un."
    told_you: Vous marquez {value} pour le trente et un.
  go:
    label: Go
    whatever: playable
    text: "{points|point|points} pour la dernière carte d'une série qui s'arrête avant 31."
    told: "Plus personne ne peut jouer : {player} marque {value} pour la dernière carte."
    told_you: "Plus personne ne peut jouer : vous marquez {value} pour la dernière carte."
  fifteens:
    label: Quinze en main
    whatever: value
    text: 2 points pour chaque façon de faire 15 avec au moins deux des cinq cartes.
    told: {by: value, 2: "{player} marque 2 pour un quinze.", else: "{player} marque {value} pour les quinze."}
    told_you: {by: value, 2: Vous marquez 2 pour un quinze., else: "Vous marquez {value} pour les quinze."}
  pairs:
    label: Paires en main
    text: 2 points pour chaque façon de faire une paire. Un brelan en vaut donc 6, et un carré 12.
    told: {by: value, 2: "{player} marque 2 pour une paire.", else: "{player} marque {value} pour les paires."}
    told_you: {by: value, 2: Vous marquez 2 pour une paire., else: "Vous marquez {value} pour les paires."}
  runs:
    label: Suites en main
    whatever: place
    text: >-
      1 point par carte pour chaque façon de faire une suite de trois cartes ou plus, de n'importe quelles couleurs. Une
      suite comprise dans une plus longue ne compte pas. Ainsi 4, 5, 5, 6 font deux suites, soit 6 points.
    told:
      {by: value, 3 4 5: "{player} marque {value} pour une suite.", else: "{player} marque {value} pour les suites."}
    told_you:
      {by: value, 3 4 5: "Vous marquez {value} pour une suite.", else: "Vous marquez {value} pour les suites."}
  flush:
    label: Couleur
    text: >-
      4 points si les quatre cartes d'une main sont de la même couleur, ou 5 si la retourne l'est aussi. Le crib ne
      marque qu'avec les cinq.
    told: "{player} marque {value} pour la couleur."
    told_you: Vous marquez {value} pour la couleur.
  nobs:
    label: Bon valet
    text: "{points|point|points} si la main ou le crib contient le valet de la couleur de la retourne."
    told: "{player} marque {value} pour le bon valet."
    told_you: Vous marquez {value} pour le bon valet.

match:
  first_player: ""
  over: {whatever: target, text: ""}
  outright: >-
    Le premier qui atteint {target|point|points} gagne sur-le-champ, même en pleine manche. On ne joue et on ne compte
    plus rien : l'ordre du décompte a donc son importance. Par convention, tous les points sont marqués automatiquement
    dès qu'ils se présentent, et la carte ou la main gagnante compte en entier.
  rank_by:
    also: [over, outright]
    whatever: target
    aim: Le premier qui atteint {target|point|points} gagne.
    text: ""

reasons:
  the count may not pass 31: le compte ne doit pas dépasser 31

examples:
  The best hand there is: La meilleure main possible
  Two pairs make four runs: Deux paires font quatre suites
  Four of a suit count in the hand: Quatre cartes d'une couleur comptent en main
  Four of a suit do not count in the crib: Quatre cartes d'une couleur ne comptent pas au crib
  A fifteen, two runs, a pair and thirty-one: Un quinze, deux suites, une paire et trente et un
  Whoever cannot play is skipped, and leads the next series:
    Qui ne peut pas jouer est sauté, et entame la série suivante
  The non-dealer shows first, and wins: L'adversaire du donneur compte en premier, et gagne
