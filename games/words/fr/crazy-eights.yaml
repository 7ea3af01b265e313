name: Huit américain
about: Suivez la couleur ou la hauteur, et videz votre main le premier. Le 8 se pose sur tout

options:
  target: {about: Les points qui mettent fin à une partie à deux. Chaque joueur de plus en ajoute la moitié}
  skip:
    label: Carte qui fait sauter un tour
    about: La carte qui fait passer son tour au joueur suivant
    choices: {none: aucune, seven: le 7, queen: la dame, jack: le valet}
  reverse:
    label: Carte qui change le sens
    about: La carte qui inverse le sens du jeu
    choices: {none: aucune, jack: le valet, ace: l'as}
  ten_plays_again: {label: Le 10 fait rejouer, about: Celui qui pose un 10 joue un tour de plus}
  two_draws_two: {label: Le 2 fait piocher, about: "Après un 2, le joueur suivant pioche deux cartes et passe son tour"}
  ace_owes_two: {label: L'as fait piocher, about: "Après un as, on pioche deux cartes, sauf à poser un as ou un 8"}
  draw_one: {label: Une seule pioche, about: On ne pioche qu'une carte par tour}
  reshuffle: {label: Nouvelle pioche, about: "La défausse refait une pioche, deux fois au plus (convention)"}
  hand_size: {label: Cartes par joueur, about: "Cartes données à chacun ; avec 0, c'est 7 à deux joueurs, et sinon 5"}

zones:
  drawn: {label: Carte piochée, text: ""}

counters:
  wanted: {label: Couleur, means: la couleur demandée}
  way: {label: Sens, means: le sens du jeu}
  owed: {label: Cartes à piocher, means: le nombre de cartes à piocher}
  reshuffles: {label: Pioches refaites, means: le nombre de fois où la pioche a été refaite}

attributes:
  value:
    means: la valeur
    text: Les cartes ont les valeurs suivantes, qui ne servent qu'à la marque. {value by card}

rules:
  goal: {means: le score à atteindre}
  blocked: {means: le jeu est bloqué}
  last_card: {means: il ne vous reste qu'une carte}
  playable: {whatever: [ace_owes_two, two_draws_two], text: ""}

moves:
  play:
    label: Poser
    whatever: [skip, reverse]
    text:
      - >-
        Posez une carte sur la défausse, et votre tour est fini. Elle doit être de la même couleur ou de la même hauteur
        que celle du dessus, ou bien être un 8.
      - by: skip != none or reverse != none or ten_plays_again or two_draws_two or ace_owes_two
        true: >-
          Certaines cartes ont un effet. Par convention, elles se posent aux mêmes conditions que les autres, et ne font
          rien si elles sont retournées au départ ou posées comme dernière carte.
    told: "{player} pose {card}."
    told_you: Vous posez {card}.
  eight:
    label: Changer de couleur
    text: >-
      Un 8 se pose sur n'importe quelle carte, même si vous pouvez en jouer une autre. Vous demandez alors la couleur de
      votre choix, y compris la sienne : la carte suivante devra être de cette couleur, ou un autre 8. Si le 8 est votre
      dernière carte, vous ne demandez rien.
    told: "{player} pose {card} et demande du {named}."
    told_you: Vous posez {card} et demandez du {named}.
  draw:
    text:
      by: draw_one
      false: >-
        Vous pouvez d'abord piocher, même si vous avez de quoi jouer. Piochez carte par carte, sans les montrer, jusqu'à
        ce que vous en posiez une ou que la pioche soit épuisée.
      true: >-
        Au lieu de poser une carte de votre main, vous pouvez en piocher une seule, sans la montrer, même si vous avez
        de quoi jouer. Si elle convient, vous pouvez la poser aussitôt. Sinon, vous la gardez et vous passez.
    told: ""
  pay:
    label: Piocher la pénalité
    prompt: Vous avez des cartes de pénalité à piocher.
    text:
      by: two_draws_two or ace_owes_two
      true: Par convention, si la pioche ne suffit pas à une pénalité, on ne prend que les cartes qui s'y trouvent.
    told: ""
  pass:
    label: Passer
    whatever: draw_one
    text: Une fois la pioche épuisée, vous devez jouer si vous le pouvez, et sinon passer.
    told: "{player} passe."
    told_you: Vous passez.

steps:
  turn_up: >-
    Retournez-en la première carte pour commencer la défausse. Si c'est un 8, remettez-le dans la pioche, au hasard par
    convention, et retournez-en une autre.
  first_card:
    told: On retourne {cards}.
  bury_eight:
    told: "On ne commence pas sur un 8 : il est remis dans la pioche."
  play:
    label: Le jeu
    aim: Soyez le premier à vous débarrasser de vos cartes, en suivant la couleur ou la hauteur de la dernière posée.
    text: On joue à tour de rôle, jusqu'à ce qu'un joueur ait posé sa dernière carte.
  draw_card:
    text: >-
      Dès que la pioche est épuisée, mélangez la défausse, sauf sa carte du dessus, pour en faire une nouvelle. Par
      convention, on ne le fait que deux fois par manche.
    told: On mélange la défausse pour refaire une pioche.
  block:
    text:
      - "La manche s'arrête aussi si le jeu est bloqué : la pioche est épuisée, et personne n'a de carte à poser."
      - {by: reshuffle, false: "Par convention, on ne refait jamais de pioche avec la défausse."}
      - {by: two_draws_two or ace_owes_two, true: "Par convention, une pénalité en cours se règle d'abord."}
    told: "{player} ne peut plus jouer, et reste avec {cards}."
    told_you: Vous ne pouvez plus jouer, et restez avec {cards}.
  play_card: ""
  after_two:
    text: Après un 2, le joueur suivant pioche deux cartes de pénalité et passe son tour. Il n'y a pas de parade.
    told: Le joueur suivant doit piocher deux cartes.
  after_ace:
    text: >-
      Après un as, le joueur suivant a deux cartes de pénalité à piocher. Un autre as renvoie la pénalité au suivant,
      avec deux cartes de plus, et un 8 l'annule. Qui ne pose ni l'un ni l'autre pioche le tout et, par convention,
      passe son tour.
    told: La pénalité est de {value} cartes pour le joueur suivant.
  turn_round:
    text:
      - by: reverse
        none: ""
        jack: Un valet inverse le sens du jeu, jusqu'au prochain valet ou à la fin de la manche.
        ace: Un as inverse le sens du jeu, jusqu'au prochain as ou à la fin de la manche.
      - {by: reverse != none and players == 2, true: "Par convention, cela ne change rien à deux joueurs."}
    told: {by: players, 2: "", else: Le jeu change de sens.}
  skip_next:
    text:
      by: skip
      none: ""
      seven: Après un 7, le joueur suivant passe son tour.
      queen: Après une dame, le joueur suivant passe son tour.
      jack: Après un valet, le joueur suivant passe son tour (un usage français qui n'est pas confirmé).
  play_again: Après un 10, vous rejouez un tour entier.
  take_card:
    told: "{player} pioche {cards}."
    told_you: Vous piochez {cards}.
  pay_up:
    told:
      by: count
      0: "{player} n'a rien à piocher, et passe son tour."
      else: "{player} pioche {cards}, et passe son tour."
    told_you:
      by: count
      0: Vous n'avez rien à piocher, et passez votre tour.
      else: Vous piochez {cards}, et passez votre tour.
  next_player: ""
  show_hands:
    text: À la fin de la manche, chacun montre les cartes qui lui restent.
    told: "{player} reste avec {cards}."
    told_you: Vous restez avec {cards}.

scoring:
  going_out:
    label: Main vidée
    whatever: value
    text: Si vous avez posé votre dernière carte, la valeur de toutes celles qui restent en main.
  blocked:
    label: Jeu bloqué
    whatever: [value, players]
    text: >-
      Si le jeu est bloqué et que votre main vaut le moins, l'écart entre chacune des autres mains et la vôtre. Par
      convention, personne ne marque si deux mains sont à égalité au plus bas.

match:
  over:
    text:
      - La partie s'arrête à la fin de la manche où un joueur atteint {goal|point|points}.
      - {by: players, 2: "", else: Il n'est pas confirmé que ce score augmente avec le nombre de joueurs.}
      - Par convention, elle s'arrête aussi après 50 manches.
  rank_by:
    also: over
    whatever: [players, target]
    aim: La partie se joue en {goal|point|points}.
    text: Le score le plus haut l'emporte, et les ex æquo se partagent la victoire.

reasons:
  with an 8 you must name a suit: avec un 8, il faut demander une couleur
  no suit is named with a last card: on ne demande pas de couleur avec sa dernière carte
  you must play or draw: vous devez jouer ou piocher
  you owe cards: vous avez une pénalité à piocher
  only the drawn card may go, if it matches: vous ne pouvez poser que la carte piochée, si elle convient
  you must match the suit or the rank: vous devez suivre la couleur ou la hauteur
  you may draw only once: on ne pioche qu'une fois par tour

examples:
  Match the suit or the rank, play an eight, or draw: Suivez la couleur ou la hauteur, posez un huit, ou piochez
  After an eight, only the named suit counts: Après un huit, seule compte la couleur demandée
  Going out wins the other hands: Qui vide sa main marque celles des autres
  In a blocked round the lowest hand wins the differences: Si le jeu est bloqué, la plus petite main marque les écarts
  Two aces cost the third player four cards: Deux as coûtent quatre cartes au troisième joueur
