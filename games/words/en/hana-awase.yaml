options:
  yaku: {label: Yaku, about: "Sets of cards score. Without them, only card points count"}
  fuke: {label: Fuke}
  wild_lightning: {label: Wild Lightning}
  ame_shima_cancels: {label: Ame-shima cancels, about: The four Willow cards cancel everyone's yaku instead of scoring}

zones:
  table: {means: the field}

attributes:
  worth:
    label: Card points
    means: the card points
    text: Each card is worth card points, as follows. {worth by card}

rules:
  playable: You may choose any card, even one that takes nothing when another could.
  captures:
    text:
      - >-
        If a card of the same month lies on the field, your card takes it. Of two, it takes the one that you choose. If
        three lie there, it takes all three.
      - by: wild_lightning
        true: >-
          {lightning} is the exception: it takes any one card of your choice from the field, but never a {nov}. While it
          lies on the field, it is a {nov} like any other.
  card_points: {means: the total of your card points, whatever: worth}
  dry_ribbons: {means: "the number of ribbons that you have won (not counting {willow_ribbon})"}
  lightning_taker: {means: "the player who has won {lightning}"}

moves:
  capture:
    whatever: [playable, captures]
    aim: Win cards by pairing them with cards of the same month.
  trail:
    whatever: [playable, captures]
    text: A card that can take nothing stays on the field. A card that can take something must do so.

steps:
  deal_table: >-
    Lay {table_size|card|cards} face up between the players. They are the field. The rest, face down, is the stock.
  void_deal: If all four cards of a month lie on the field, shuffle and deal again.
  turn: Take turns until all the hands are empty.
  leftovers:
    label: The end of the round
    text: Any cards left on the field go to the player who has won {lightning}. If nobody has, they go to the dealer.
    told: "{player} takes what is left on the field: {cards}."
    told_you: "You take what is left on the field: {cards}."
  fuke:
    label: The end of the round
    whatever: worth
    text: >-
      If any player has won 20 card points or fewer, the round is void (fuke). Nobody scores, the round does not count,
      and the same dealer deals again.
  next_dealer: >-
    Whoever scored most in a round deals the next. In a tie, it is whichever of them played first in that round.

scoring:
  goko:
    text: {by: yaku, true: "{points|point|points} for five brights."}
  shiko:
    text: {by: yaku, true: "{points|point|points} for {crane + curtain + moon + phoenix}."}
  matsu_kiri_bozu:
    text: {by: yaku, true: "{points|point|points} for {crane + moon + phoenix}."}
  nanatan:
    text: {by: yaku, true: "{points|point|points} for seven ribbons or more, not counting {willow_ribbon}."}
  rokutan:
    text: {by: yaku, true: "{points|point|points} for six ribbons, not counting {willow_ribbon}."}
  nomi:
    text: {by: yaku, true: "{points|point|points} for {curtain + moon + sake_cup}."}
  hanami_zake:
    text: {by: yaku, true: "{points|point|points} for {curtain + sake_cup}."}
  tsukimi_zake:
    text: {by: yaku, true: "{points|point|points} for {moon + sake_cup}."}
  akatan:
    text: {by: yaku, true: "{points|point|points} for the three poetry ribbons."}
  aotan:
    text: {by: yaku, true: "{points|point|points} for the three blue ribbons."}
  kusa:
    text: {by: yaku, true: "{points|point|points} for {wisteria_ribbon + iris_ribbon + clover_ribbon}."}
  omote_sugawara:
    text: {by: yaku, true: "{points|point|points} for {crane + warbler + curtain}."}
  ino_shika_cho:
    text: {by: yaku, true: "{points|point|points} for {boar}, {deer} and {butterflies}."}
  fuji_shima:
    text: {by: yaku, true: "{points|point|points} for the four {apr} cards."}
  kiri_shima:
    text: {by: yaku, true: "{points|point|points} for the four {dec} cards."}
  ame_shima:
    text:
      by: yaku
      true:
        by: ame_shima_cancels
        true: The four {nov} cards. They score nothing, and cancel all yaku.
        false: "{points|point|points} for the four {nov} cards."

settling:
  no_yaku:
    text:
      by: yaku
      true: {by: ame_shima_cancels, true: "If any player has won all four {nov} cards, everyone's yaku count 0."}
  payments:
    whatever: players
    aim: {by: yaku, true: "Collect sets of them, called yaku, for which you are paid."}
    text:
      by: yaku
      true:
        - The sets above are the yaku, and one card may serve in several.
        - by: players
          2: Your opponent pays for yours, and you for theirs. So score your yaku, less your opponent's.
          else: >-
            Each opponent pays for yours, and you for theirs. So score {players - 1} times your yaku, less those of all
            your opponents.
  card_points:
    whatever: worth
    text: Add the card points of all the cards that you have won.
  par:
    aim: Every card is worth points, and you try to win more than your share, which is {264 / players}.
    text: Take away {264 / players|point|points}, your even share of the card points.

match:
  rank_by:
    text:
      by: lowest_wins
      true: The lowest score wins. If several players have it, the match is a draw between them.
      false: The highest score wins. If several players have it, the match is a draw between them.

reasons:
  the fourth card of a kind takes the other three: the fourth card of a month takes the other three
  a card takes one card that matches it: a card takes one card of its month

examples:
  Only the best of a family counts: Only the best of related yaku counts
