name: Whist
about: Deux équipes se disputent les plis, et la dernière carte du donneur fixe l'atout

options:
  honours: {label: Honneurs, about: Un camp qui reçoit trois ou quatre des plus forts atouts marque 2 ou 4 points}
  trumps:
    label: Atout
    about: La dernière carte du donneur fixe l'atout, ou bien les couleurs se succèdent
    choices:
      turned: la dernière carte du donneur
      rota: chaque couleur à son tour
      rota_with_no_trumps: chaque couleur, puis sans atout
  rubber: {label: Robre, about: La partie se joue en deux jeux gagnants}

counters:
  honours_played: {label: Honneurs joués, means: le nombre d'honneurs joués par votre camp}
  games: {label: Jeux gagnés, means: le nombre de jeux gagnés par votre camp}

rules:
  this_rounds_trump: {label: Atout de la manche}
  odd_tricks:
    label: Plis qui comptent
    means: les points de plis de votre camp
    whatever: rules.tricks
  honours_count:
    label: Vos honneurs comptent
    whatever: odd_tricks
    text: >-
      Votre camp ne marque pas d'honneurs s'il a commencé la manche à {target - 1|point|points} exactement, ni si
      l'autre camp atteint {target} grâce aux seuls plis de cette manche.
  game_winners: {label: Le camp qui a gagné le jeu}

steps:
  deal_hands:
    also: choose_trumps
    text:
      - Mélangez, puis donnez {cards_each|carte|cartes} à chaque joueur.
      - by: trumps
        turned: Le donneur montre à tous la dernière carte, qui est la sienne, puis la ramasse. Sa couleur est l'atout.
        rota: L'atout est {H} à la première manche, puis {D}, {S} et {C}. Ensuite le cycle recommence.
        rota_with_no_trumps: >-
          L'atout est {H} à la première manche, puis {D}, {S} et {C}. La cinquième se joue sans atout. Ensuite le cycle
          recommence.
  choose_trumps:
    told:
      by: trumps
      turned: "La dernière carte du donneur est {cards} : atout {value}."
      else: "Atout de cette manche : {value}."
  note_honour: {told: ""}
  count_game:
    told: "Un camp remporte le jeu. Jeux à son actif : {value}."

scoring:
  tricks:
    label: Plis au-delà de six
    aim: Avec votre partenaire, faites plus de plis que l'autre camp.
    text: 1 point par pli de votre camp au-delà des six premiers.
  honours:
    label: Honneurs
    also: note_honour
    whatever: honours_count
    text: >-
      Les honneurs sont les atouts suivants : {A}, {K}, {Q} et {J}. 2 points si votre partenaire et vous en aviez trois
      à vous deux, ou 4 points pour les quatre, peu importe qui les a ramassés.

settling:
  new_game:
    label: Nouveau jeu
    also: count_game
    text: >-
      Un camp dont le score atteint alors {target} gagne un jeu. Si ce n'est pas son deuxième, les deux scores
      reviennent à 0 pour le jeu suivant.

match:
  first_player: Le joueur qui suit le donneur entame le premier pli.
  over:
    also: [count_game, new_game]
    text:
      by: rubber
      true: La partie s'arrête dès qu'un camp a gagné deux jeux.
      false: >-
        La partie s'arrête à la fin d'une manche si un score est de {target} ou plus. Si le meilleur score est alors
        partagé, on continue jusqu'à ce qu'il ne le soit plus.
  rank_by:
    also: [over, count_game, new_game]
    whatever: target
    aim:
      by: rubber
      true: "La partie est un robre : il faut gagner deux jeux, de {target|point|points} chacun."
      false: La partie se joue en {target|point|points}.
    text: {by: rubber, true: Ce camp remporte le robre., false: Le score le plus haut l'emporte.}

examples:
  Even the lowest trump beats an ace: Même le plus petit atout l'emporte sur un as
  Nine tricks score 3: Neuf plis valent 3 points
  Three honours score 2: Trois honneurs valent 2 points
