options:
  players: {about: "Nombre de places. À quatre, on joue en deux équipes"}
  must_capture:
    label: Obligation de prendre
    about: Seule la carte jouée doit prendre si elle le peut, ou bien il faut choisir une carte qui prend
    choices: {card: pour la carte jouée, hand: pour toute la main}
  last_sweep: {label: Scopa à la dernière carte, about: La dernière carte de la manche peut faire scopa}
  court_order:
    label: Ordre des figures
    about: En France, la dame vaut 8 et le valet 9. En Italie, c'est l'inverse
    choices: {french: français, italian: italien}
  primiera:
    label: Primiera
    about: Elle remplace le point des 7
    choices: {none: sans, best_four: les quatre meilleures, per_suit: une par couleur, all_suits: quatre couleurs exigées}
  primiera_courts:
    label: Figures dans la primiera
    about: Ce que comptent les figures dans la primiera
    choices: {eleven: 11 chacune, ten: 10 chacune, graded: "8, 9 et 10"}
  napola:
    label: Napola
    about: L'as, le 2 et le 3 de carreau valent 3 points, et chaque carreau qui prolonge la suite 1 de plus
  napola_cap:
    label: Plafond de la napola
    about: Le plus que rapporte une napola. À 10, les dix carreaux gagnent la partie
  re_bello: {label: Re Bello, about: Le roi de carreau vaut 1 point}
  asso_piglia_tutto: {label: Asso piglia tutto, about: Un as prend toute la table s'il n'y trouve pas d'as}
  asso_scopa: {label: Scopa avec un tel as, about: Un as qui prend tout de cette façon fait scopa}
  fewest_cards: {label: Somme la plus courte, about: "Entre plusieurs sommes, il faut prendre celle qui a le moins de cartes"}
  redeal_kings: {label: Redonne à trois rois, about: On redonne si trois ou quatre rois sont sur la table au départ}

counters:
  sweeps: {label: Scope, means: le nombre de vos scope}

attributes:
  value:
    label: Valeur
    means: la valeur
    text: Chaque carte a une valeur, qui sert aux prises. {value by card}
  primiera_value:
    label: Valeur de primiera
    means: la valeur de primiera
    text: Pour la primiera, et pour elle seule, les cartes comptent ainsi. {primiera_value by card}

rules:
  captures:
    whatever: value
    text:
      - S'il y a sur la table une carte de même valeur, vous la prenez. S'il y en a plusieurs, vous en choisissez une.
      - S'il n'y en a pas, vous prenez des cartes de votre choix dont la somme fait la valeur de la vôtre.
      - {by: fewest_cards, true: "Entre plusieurs sommes, vous devez en choisir une qui a le moins de cartes."}
      - by: asso_piglia_tutto
        true: >-
          Une carte de valeur 1 est à part : s'il n'y en a pas d'autre sur la table, elle prend toute la table. Sur une
          table vide, elle ne prend rien.
  playable:
    whatever: captures
    text:
      by: must_capture
      card: Le choix est libre, même si cette carte ne prend rien alors qu'une autre le pourrait.
      hand: Si une carte de votre main peut prendre, vous devez en jouer une qui prend.
  sweep:
    label: Scope comptées quand on vide la table
    whatever: [value, players]
    text:
      - by: last_sweep
        true: La toute dernière carte de la manche peut en faire une, elle aussi.
        false: La toute dernière carte de la manche ne peut pas en faire.
      - by: asso_piglia_tutto
        true:
          by: asso_scopa
          true: Une carte de valeur 1 qui prend toute la table par son pouvoir en fait une.
          false: Une carte de valeur 1 qui prend toute la table par son pouvoir n'en fait pas.

steps:
  kings_on_table:
    whatever: value
    text: Si {all_cards where value == 10} y sont à trois ou à quatre, mélangez et redonnez.
  count_sweep:
    whatever: sweep
    text: Prendre toutes les cartes de la table, c'est faire une scopa.
    told: Scopa ! {player} vide la table.
    told_you: Scopa ! Vous videz la table.
  leftovers:
    also: note_taker
    text: Le dernier joueur à avoir fait une prise ramasse ce qui reste sur la table. Ce n'est pas une scopa.

scoring:
  cards: {label: Le plus de cartes, text: "{points|point|points} pour qui a gagné le plus de cartes."}
  diamonds: {label: Le plus de carreaux, text: "{points|point|points} pour qui a gagné le plus de cartes de {D}."}
  seven_of_diamonds: {label: 7 de carreau, text: "{points|point|points} pour qui a gagné {7D}."}
  sevens:
    label: Le plus de 7, puis de 6
    text: >-
      {points|point|points} pour qui a gagné le plus de cartes parmi {all_cards where value == 7}. En cas d'égalité, on
      compte {all_cards where value == 6}.
  primiera:
    label: Primiera
    whatever: primiera_value
    text:
      - "{points|point|points} pour la meilleure primiera."
      - by: primiera
        best_four: La vôtre est la somme de vos quatre meilleures cartes au barème de la primiera, toutes couleurs confondues.
        per_suit: >-
          La vôtre est la somme de votre meilleure carte de chaque couleur, au barème de la primiera. Une couleur qui
          vous manque compte 0.
        all_suits: >-
          La vôtre est la somme de votre meilleure carte de chaque couleur, au barème de la primiera. S'il vous manque
          une couleur, vous n'avez pas de primiera.
  scope: {label: Scope, text: 1 point par scopa.}
  napola:
    label: Napola
    whatever: value
    text:
      - 3 points pour qui a gagné {all_cards where suit == D and value <= 3}.
      - by: napola_cap
        3: ""
        10: Chaque carte de la couleur qui prolonge la suite, par ordre de valeur, ajoute 1 point.
        else: >-
          Chaque carte de la couleur qui prolonge la suite, par ordre de valeur, ajoute 1 point, jusqu'à {napola_cap}
          en tout.
  re_bello: {label: Re Bello, text: "{points|point|points} pour qui a gagné {all_cards where suit == D and value == 10}."}

match:
  over:
    text:
      - >-
        La partie s'arrête à la fin d'une manche si un score est de {target} ou plus. Si le meilleur score est alors
        partagé, on continue jusqu'à ce qu'il ne le soit plus.
      - by: napola and napola_cap == 10
        true: Elle s'arrête aussi à la fin d'une manche où un camp a gagné les dix cartes de {D}.
  rank_by:
    also: over
    whatever: [target, napola, napola_cap, deck]
    aim:
      by: lowest_wins
      true: Ayez le score le plus bas quand quelqu'un atteint {target|point|points}.
      false: La partie se joue en {target|point|points}.
    text:
      - {by: lowest_wins, true: Le score le plus bas l'emporte., false: Le score le plus haut l'emporte.}
      - by: napola and napola_cap == 10
        true: Mais un camp qui a les dix cartes de {D} gagne, quels que soient les scores.

reasons:
  the sum of fewest cards comes first: la somme qui a le moins de cartes passe avant les autres
  a catch adds up to the card played: la somme des cartes prises doit faire la valeur de la carte jouée
  an ace takes the whole table: un as prend toute la table
  a pair comes before a sum: une paire passe avant une somme
  you must capture when a card of your hand can: vous devez prendre dès qu'une carte de votre main le peut
  three kings lie on the table: trois rois sont sur la table
