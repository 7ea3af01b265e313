name: Gin rami
about: Piochez et jetez jusqu'à former des brelans, des carrés et des suites, puis frappez

options:
  oklahoma: {label: Oklahoma, about: "La retourne fixe le maximum pour frapper, et un pique double la manche"}
  big_gin: {label: Grand gin, about: Onze cartes combinées terminent la manche et valent 31 points}
  older_scoring:
    label: Ancienne marque
    about: Le gin vaut 20, le contre 10, et le gagnant de la manche donne
  settlement:
    label: Décompte final
    about: Le gagnant de la partie ajoute 100 points, et chaque manche gagnée en vaut 25

counters:
  upcard: {label: Retourne, means: la retourne}
  refusals: {label: Refus, means: le nombre de joueurs qui ont refusé la retourne}
  turns: {label: Tours, means: le nombre de tours joués}
  just_taken: {label: Carte prise, means: la carte que vous venez de prendre sur la défausse}
  knocker: {label: Joueur qui a frappé, means: le joueur qui a frappé}
  unmatched: {label: Points morts, means: vos points morts à l'abattage}
  rounds_won: {label: Manches gagnées, means: le nombre de manches que vous avez gagnées}
  champion: {label: Gagnant, means: le gagnant de la partie}

rules:
  opponent: {means: votre adversaire}
  defender: {means: le défenseur}
  own_deadwood: {label: Vos points morts}
  knock_limit: {means: le maximum de points morts pour frapper}
  playable: Vous ne pouvez pas jeter une carte prise sur la défausse pendant le même tour.

moves:
  draw:
    text: ""
    told: ""
  take:
    label: Prendre
    prompt: Vous piochez, ou vous prenez la carte de la défausse ?
    text: ""
    told: ""
  refuse:
    label: Refuser
    prompt: Vous refusez la retourne, ou vous la prenez ?
    text: >-
      Le tout premier tour est à part. L'adversaire du donneur ne peut que prendre la retourne ou la refuser. S'il la
      refuse, le donneur a le même choix. Celui qui la prend joue le premier tour avec elle ; si personne n'en veut,
      l'adversaire du donneur commence en piochant.
    told: "{player} refuse la retourne."
    told_you: Vous refusez la retourne.
  discard:
    whatever: playable
    text: Terminez votre tour en jetant une carte, face visible, sur la défausse.
    told: "{player} jette {card}."
    told_you: Vous jetez {card}.
  knock:
    label: Frapper
    whatever: [deadwood, playable]
    text:
      - by: oklahoma
        false: >-
          En jetant votre carte, vous pouvez frapper si celles que vous gardez ne font pas plus de {knock_limit} points
          morts.
        true: >-
          En jetant votre carte, vous pouvez frapper si les points morts de celles que vous gardez ne dépassent pas la
          valeur de la retourne. Si c'était un as, il faut n'en avoir aucun.
      - Frapper met fin au jeu. C'est permis à n'importe quel tour, et jamais obligatoire.
    told: "{player} jette {card} et frappe."
    told_you: Vous jetez {card} et vous frappez.
  big_gin:
    label: Grand gin
    whatever: deadwood
    text: >-
      Si, avec la carte que vous venez de prendre, vos onze cartes sont toutes combinées, vous pouvez arrêter le jeu
      sans rien jeter. C'est le grand gin, qui revient à frapper sans points morts.
    told: "{player} combine ses onze cartes : grand gin !"
    told_you: "Vous combinez vos onze cartes : grand gin !"

steps:
  turn_up: Posez-en la première carte face visible. C'est la retourne, qui commence la défausse.
  play:
    label: Le jeu
    text: >-
      On joue à tour de rôle, jusqu'à ce que quelqu'un frappe. Si un tour s'achève sans cela et qu'il ne reste que deux
      cartes dans la pioche, la manche est nulle, et personne ne marque. Par convention, elle l'est aussi après 100
      tours en tout, pour qu'elle ne s'éternise pas.
  draw_card: >-
    Commencez votre tour en piochant une carte, que vous ne montrez pas, ou en prenant celle du dessus de la défausse.
  pick_up:
    told: "{player} prend {cards} sur la défausse."
    told_you: Vous prenez {cards} sur la défausse.
  play_card: ""
  showdown:
    label: L'abattage
    whatever: [deadwood, value, meld_sets, meld_runs, layouts]
    text:
      - >-
        Quand un joueur a frappé, les deux mains sont abattues. La sienne est combinée de façon à laisser le moins de
        points morts possible. S'il n'en a aucun, il fait gin.
      - >-
        L'autre joueur, le défenseur, combine aussi la sienne. Sauf contre un gin, il peut en plus se débarrasser de
        cartes en les plaçant sur les combinaisons adverses : la quatrième d'un brelan, et autant qu'il peut à chaque
        bout d'une suite. Celui qui a frappé ne place rien.
      - >-
        Par convention, tout cela se fait automatiquement, et au mieux. Si plusieurs arrangements laissent autant de
        points morts à celui qui a frappé, on retient celui qui en laisse le plus au défenseur.
  lay_down:
    told: "{player} a {value|point mort|points morts}."
    told_you: Vous avez {value|point mort|points morts}.
  against_gin:
    told: "Gin ! {player} ne peut rien placer, et reste avec {value|point mort|points morts}."
    told_you: Gin ! Vous ne pouvez rien placer, et restez avec {value|point mort|points morts}.
  lay_off:
    told: "{player} place ce qui peut l'être, et reste avec {value|point mort|points morts}."
    told_you: Vous placez ce qui peut l'être, et restez avec {value|point mort|points morts}.
  count_round: {whatever: [target, oklahoma], text: ""}
  next_dealer:
    text:
      - by: older_scoring
        false: Par convention, chacun donne à son tour.
        true: Le gagnant d'une manche donne la suivante.
      - Après une manche nulle, le même joueur redonne.

scoring:
  gin:
    label: Gin
    text:
      - by: older_scoring
        false: 25 points si vous avez frappé sans points morts, même si le défenseur n'en a pas non plus.
        true: 20 points si vous avez frappé sans points morts, même si le défenseur n'en a pas non plus.
      - {by: big_gin, true: Le grand gin en vaut 31 à la place.}
  undercut:
    label: Contre
    text:
      - by: older_scoring
        false: 25 points pour le défenseur, s'il ne lui reste pas plus de points morts qu'à celui qui a frappé.
        true: 10 points pour le défenseur, s'il ne lui reste pas plus de points morts qu'à celui qui a frappé.
      - On ne contre pas un gin.
  deadwood:
    label: Écart de points morts
    aim: >-
      Combinez vos cartes en brelans, en carrés et en suites, et frappez quand celles qui vous restent valent moins que
      celles de l'adversaire.
    text: Celui qui a le moins de points morts, qu'il ait frappé ou non, marque la différence.

settling:
  spade:
    whatever: oklahoma
    label: Retourne à pique
    text: Si la retourne était un pique, la manche compte double. L'Oklahoma se joue d'ordinaire en 150 points.
  rounds_won:
    label: Manches gagnées
    text: À la fin de la partie, chacun ajoute 25 points par manche qu'il a gagnée.
  game:
    label: Gain de la partie
    text: Le joueur qui a atteint le score fixé ajoute 100 points, ou 200 si l'autre n'a jamais marqué.

match:
  outright:
    text:
      by: settlement
      true: Les points du décompte final ne changent que l'écart. Le gagnant est celui qui a atteint le score fixé.
  over: La partie s'arrête à la fin de la manche où un joueur atteint {target|point|points}.
  rank_by:
    also: over
    whatever: target
    aim: La partie se joue en {target|point|points}.
    text: {by: settlement, false: Ce joueur l'emporte.}

reasons:
  the upcard has been refused by both: les deux joueurs ont refusé la retourne
  only the first upcard can be refused: seule la retourne peut être refusée, au premier tour
  your deadwood would be too high: il vous resterait trop de points morts
  all eleven cards must be in melds: les onze cartes doivent être combinées
  you may not discard the card that you have just taken: vous ne pouvez pas jeter la carte que vous venez de prendre
  the upcard is on offer first: il faut d'abord prendre ou refuser la retourne

examples:
  The defender lays off three cards: Le défenseur place trois cartes
  The defender undercuts: Le défenseur contre
  Nothing is laid off against gin: On ne place rien contre un gin
  The eight of hearts goes in the set, which keeps the defender off the run:
    Le huit de cœur va dans le carré, ce qui ferme la suite au défenseur
  Equal deadwood is an undercut too: À égalité de points morts, le défenseur contre aussi
