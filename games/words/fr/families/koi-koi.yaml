counters:
  calls: {label: Koi-koi annoncés, means: le nombre de vos koi-koi}
  last_caller: {label: Dernier koi-koi, means: le dernier joueur à avoir annoncé koi-koi}
  lucky_win: {label: Gagné à la donne}

rules:
  opponent: {means: votre adversaire}
  may_play_on: {label: Vous pouvez annoncer koi-koi, text: ""}

moves:
  stop:
    label: Arrêter
    text: Si vous arrêtez, la manche prend fin aussitôt et vous la gagnez.
    told: "{player} arrête et gagne la manche."
    told_you: Vous arrêtez et gagnez la manche.
    prompt: Arrêter et marquer, ou annoncer koi-koi ?
  koi_koi:
    label: Koi-koi
    aim: Vous pouvez aussi annoncer koi-koi, pour tenter d'avoir mieux.
    text: >-
      Si vous annoncez koi-koi, le jeu continue. Vous pourrez marquer davantage, mais vous ne pourrez arrêter que si
      votre total monte encore, et votre adversaire peut arrêter avant vous.
    told: Koi-koi ! {player} continue.
    told_you: Koi-koi ! Vous continuez.

steps:
  lucky_hand:
    text: >-
      Si un seul joueur reçoit quatre cartes de la même famille, ou quatre paires, il montre sa main et gagne aussitôt
      la manche.
    told: "{player} montre une main gagnante et remporte la manche : {cards}."
    told_you: "Vous montrez une main gagnante et remportez la manche : {cards}."
  note_yaku: ""
  stop_or_go:
    also: note_yaku
    whatever: may_play_on
    aim: >-
      Appariez des cartes pour réunir des combinaisons, les yaku. Quand vous en formez un, vous pouvez arrêter et
      marquer.
    text: >-
      Enfin, additionnez vos yaku, les combinaisons du décompte. Si leur total est plus haut qu'au début de votre tour,
      vous devez arrêter, sauf si vous annoncez koi-koi. Une carte peut servir à plusieurs yaku.

settling:
  only_the_winner:
    label: Manche non gagnée
    text: Seul le vainqueur de la manche marque. L'autre marque 0, quels que soient ses yaku.
  lucky_hand:
    label: Main gagnante
    also: steps.lucky_hand
    whatever: lucky_hand_wins
    text: {by: lucky_hand_wins, true: "Une manche gagnée dès la donne vaut {lucky_points|point|points}."}
