family: pioche et défausse

zones:
  table: {label: Défausse, means: la défausse}

attributes:
  place: {label: Place dans une suite, text: ""}
  value:
    label: Valeur
    means: la valeur
    text: Les cartes ont les valeurs suivantes. {value by card}

rules:
  cards_each: {label: Cartes données à chacun}
  hand_value: {label: Valeur de votre main, means: la valeur de votre main, whatever: value}

moves:
  draw:
    label: Piocher
    text: Piocher, c'est prendre la première carte de la pioche, sans la montrer.
    told: ""
  discard:
    label: Jeter
    whatever: playable
    prompt: Quelle carte jetez-vous ?
    text: Jeter une carte, c'est la poser face visible sur la défausse.
    told: "{player} jette {card}."
    told_you: Vous jetez {card}.

steps:
  deal_hands: Mélangez, puis donnez {cards_each|carte|cartes} à chaque joueur. Le reste, face cachée, forme la pioche.
  turn_up: Retournez-en la première carte pour commencer la défausse.
  play:
    label: Le jeu
    text: On joue à tour de rôle, jusqu'à ce qu'un joueur n'ait plus de cartes.
  turn: {label: Le tour, text: ""}
  draw_card: Commencez votre tour en piochant, sauf si la pioche est épuisée.
  take_card:
    told: "{player} pioche {cards}."
    told_you: Vous piochez {cards}.
  play_card: Terminez votre tour en jetant une carte.
  next_player: ""

reasons:
  the stock is empty: la pioche est épuisée
