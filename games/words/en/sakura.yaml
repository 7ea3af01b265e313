deck:
  cards:
    nov4: {typed: [Gaji]}

options:
  teams: {label: Partnerships}
  safe_hiki: {label: Hiki safe from the Gaji}
  trade: {label: Trade from three of a month}
  count_rounds: {label: Count rounds won}

zones:
  table: {means: the field}

attributes:
  worth:
    label: Card points
    means: the card points
    text: >-
      {crane + curtain + moon + phoenix} are worth 20 points each. Every ribbon is worth 10, and so is {dec2}. Every
      animal is worth 5, and so is {rain_man}. The other cards are worth nothing, which makes {sum(worth of all_cards)}
      in all. The values of {dec2} and {rain_man} are unconfirmed.

rules:
  playable: You may choose any card, even one that takes nothing when another could.
  captures:
    text:
      - >-
        If a card of the same month lies on the field, your card takes it. Of two, it takes the one that you choose. If
        three lie there, it takes all three.
      - >-
        {lightning}, known here as the Gaji, is wild. Whether you play it or turn it up, it takes any one card of your
        choice from the field.
      - {by: safe_hiki, true: "But it may not touch a month with which another player could make a hiki."}
      - >-
        By convention, it takes a {nov} just as any other {nov} would, and while it lies on the field it has no special
        power.
  card_points: {means: the total of your card points, whatever: worth}
  has_hiki: {label: Hiki, text: ""}
  gaji_catches: {means: the cards of other months that the Gaji may take, whatever: safe_hiki}
  gaji_player: {means: the player who has won the Gaji}
  willow_player: {means: "the player who has paired two {nov} cards without the Gaji"}

moves:
  capture:
    whatever: [playable, captures]
    aim: Win cards by pairing them with cards of the same month.
    text: On your turn, first play a card from your hand, if you still have one.
  trail:
    whatever: [playable, captures]
    text: A card that can take nothing stays on the field. A card that can take something must do so.
  hiki:
    label: Hiki
    text: >-
      If your hand and the field hold all four cards of a month between them, with at least one in each, you may take
      all four instead of playing a card. That is a hiki.
    told: Hiki! {player} shows {card}, and takes the whole month.
    told_you: Hiki! You show {card}, and take the whole month.
  trade:
    label: Trade
    text: ""
    told: "{player} trades a card for one from the stock."
    told_you: You trade {card} for a card from the stock.
  keep:
    label: Keep
    text: ""
    told: "{player} does not trade."
    told_you: You keep your hand as it is.

steps:
  deal_hands: >-
    Whoever draws the earliest month deals the first round. Shuffle, and deal {cards_each|card|cards} to each player.
  deal_table: >-
    Lay {table_size|card|cards} face up between the players. They are the field. The rest, face down, is the stock.
  void_deal: If all four cards of a month lie on the field, shuffle and deal again.
  trading:
    also: [moves.trade, keep]
    text: >-
      Before play, each player who was dealt three cards of a month may trade one of them, unseen, for the top card of
      the stock. The card given up is shuffled into the stock.
  turn: Take turns until the stock is used up.
  play_card: ""
  draw: Then turn up the top card of the stock, and play it at once, as you would a card from your hand.
  leftovers:
    label: The end of the round
    text: >-
      If the Gaji took a card of another month, some cards are left on the field. The odd card of that month goes to
      whoever played the Gaji. The odd {nov} goes to whoever won the other two (this rule is unconfirmed). If all three
      are left, by convention they go with the Gaji.
    told: "{player} gets {cards}, left over on the field."
    told_you: You get {cards}, left over on the field.
  next_dealer: >-
    Whoever scored most in a round deals the next. In a tie it is, by convention, whichever of them played first.

scoring:
  drinking:
    text: "{curtain + moon + sake_cup}, worth {points|point|points}."
    told: Drinking! {player} has a yaku, which costs each opponent {value}.
    told_you: Drinking! You have a yaku, which costs each opponent {value}.
  spring:
    text: "{crane + warbler + curtain}, worth {points|point|points}."
    told: Spring! {player} has a yaku, which costs each opponent {value}.
    told_you: Spring! You have a yaku, which costs each opponent {value}.
  poetry_ribbons:
    text: "The ribbons of {jan}, {feb} and {mar}, worth {points|point|points}."
    told: Poetry ribbons! {player} has a yaku, which costs each opponent {value}.
    told_you: Poetry ribbons! You have a yaku, which costs each opponent {value}.
  blue_ribbons:
    text: "The ribbons of {jun}, {sep} and {oct}, worth {points|point|points}."
    told: Blue ribbons! {player} has a yaku, which costs each opponent {value}.
    told_you: Blue ribbons! You have a yaku, which costs each opponent {value}.
  plain_ribbons:
    text: "The ribbons of {apr}, {may} and {jul}, worth {points|point|points}."
    told: Plain ribbons! {player} has a yaku, which costs each opponent {value}.
    told_you: Plain ribbons! You have a yaku, which costs each opponent {value}.
  blue_animals:
    label: Animals of the blue months
    text: "{butterflies + sake_cup + deer}, worth {points|point|points}."
    told: Animals of the blue months! {player} has a yaku, which costs each opponent {value}.
    told_you: Animals of the blue months! You have a yaku, which costs each opponent {value}.
  plain_animals:
    label: Animals of the plain months
    text: "{cuckoo + bridge + boar}, worth {points|point|points}."
    told: Animals of the plain months! {player} has a yaku, which costs each opponent {value}.
    told_you: Animals of the plain months! You have a yaku, which costs each opponent {value}.
  boar_geese_deer:
    text: "{boar + geese + deer}, worth {points|point|points}."
    told: Boar, geese and deer! {player} has a yaku, which costs each opponent {value}.
    told_you: Boar, geese and deer! You have a yaku, which costs each opponent {value}.

settling:
  yaku:
    aim: Collect sets of three, called yaku, which take points away from your opponents.
    text: >-
      The sets above are the yaku, and one card may serve in several. Your own earn you nothing, so take them off
      again. Then take off every yaku that an opponent holds.
  card_points:
    label: Card points
    whatever: worth
    text: Add the points of all the cards that you have won. The result may be below zero.
  round_won:
    label: Round won
    text: The best result wins the round and scores 1, and the others score 0. By convention, all who tie for it score 1.

match:
  first_player: The dealer plays first. That, and the direction of play, are unconfirmed.
  rank_by: The highest score wins. By convention, those who tie for it share the win.

reasons:
  the fourth card of a kind takes the other three: the fourth card of a month takes the other three
  a card takes one card that matches it: a card takes one card of its month
