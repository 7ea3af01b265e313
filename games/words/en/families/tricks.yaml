family: tricks

zones:
  table: {means: the trick}

counters:
  trump: {means: the trump suit}
  last_taker: {label: Last trick, means: the winner of the last trick}

attributes:
  strength:
    means: the strength
    text: "In each suit the cards rank, from high to low: {ranks by strength}."
  worth:
    label: Card points
    means: the card points
    text: The cards carry these points. {worth by card}
  follows_as: {label: Suit in play, means: the suit in play, text: ""}

rules:
  cards_each: {label: Cards dealt to each player}
  led: {means: the suit led, whatever: follows_as}
  following: {means: your cards of the suit led, whatever: follows_as}
  playable:
    whatever: follows_as
    text: You must follow suit if you can, by playing a card of the suit led. If you cannot, play any card.
  winning_player: {means: the player who is winning the trick, whatever: [follows_as, strength, trump]}
  tricks: {means: the number of tricks that you have taken, whatever: players}
  under_way: {means: a card has been played in this round}

moves:
  play:
    whatever: playable
    text: The leader plays a card, and then each other player in turn plays one. Together they are a trick.
    told: "{player} plays {card}."
    told_you: You play {card}.

steps:
  deal_hands: Shuffle, and deal {cards_each|card|cards} to each player.
  play:
    label: The play
    text: Play tricks until the hands are empty.
  turn: {label: The turn, text: ""}
  play_card: ""
  next_player: ""
  trick:
    whatever: [follows_as, strength, trump, players]
    text: >-
      The highest trump wins the trick. If nobody played one, the highest card of the suit led wins. The winner keeps
      the trick, and leads to the next.
  keep_trick:
    told: "{player} wins the trick."
    told_you: You win the trick.
