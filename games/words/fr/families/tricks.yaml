family: plis

zones:
  table: {label: Pli, means: le pli}

counters:
  trump: {label: Atout, means: la couleur d'atout}
  last_taker: {label: Dernier pli, means: le gagnant du dernier pli}

attributes:
  strength:
    label: Force
    means: la force
    text: "Dans chaque couleur, l'ordre est, de la plus forte à la plus faible : {ranks by strength}."
  worth:
    label: Points des cartes
    means: la valeur en points
    text: Les cartes valent les points suivants. {worth by card}
  follows_as: {label: Couleur en jeu, means: la couleur en jeu, text: ""}

rules:
  cards_each: {label: Cartes données à chacun}
  led: {means: la couleur demandée, whatever: follows_as}
  following: {means: vos cartes de la couleur demandée, whatever: follows_as}
  playable:
    whatever: follows_as
    text: Vous devez fournir la couleur demandée si vous le pouvez. Sinon, jouez la carte de votre choix.
  winning_player: {means: le joueur qui est maître du pli, whatever: [follows_as, strength, trump]}
  tricks: {means: le nombre de vos plis, whatever: players}
  under_way: {means: une carte a déjà été jouée dans cette manche}

moves:
  play:
    label: Jouer
    whatever: playable
    text: Un joueur entame d'une carte, puis chacun des autres en joue une à son tour. Ces cartes forment un pli.
    told: "{player} joue {card}."
    told_you: Vous jouez {card}.

steps:
  deal_hands: Mélangez, puis donnez {cards_each|carte|cartes} à chaque joueur.
  play:
    label: Le jeu de la carte
    text: On joue des plis jusqu'à ce que les mains soient vides.
  turn: {label: Le tour, text: ""}
  play_card: ""
  next_player: ""
  trick:
    whatever: [follows_as, strength, trump, players]
    text: >-
      Le plus fort atout remporte le pli. Si personne n'en a joué, c'est la plus forte carte de la couleur demandée. Le
      gagnant ramasse le pli et entame le suivant.
  keep_trick:
    told: "{player} remporte le pli."
    told_you: Vous remportez le pli.

reasons:
  you must follow suit: vous devez fournir la couleur demandée
