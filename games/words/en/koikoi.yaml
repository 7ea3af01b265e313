options:
  sake_yaku: {label: Sake yaku, about: The Sake Cup scores with the Curtain or with the Moon}
  sake_cup_is_chaff: {label: Sake Cup as a chaff}
  oya_ken: {label: Oya-ken, about: The dealer scores 6 if the cards run out and nobody has a yaku}
  high_brights: {label: Higher brights, about: "The yaku of brights are worth 15, 10, 8 and 6, not 10, 8, 7 and 5"}
  extra_cards: {label: Further cards count}
  multiplier:
    label: Multiplier
    about: Whether 7 points and the opponent's koi-koi each double the score, or every call raises a multiplier by 1
    choices: {doubling: doubling, calls: 1 more for each call}

zones:
  table: {means: the field}

rules:
  playable: You may choose any card, even one that takes nothing when another could.
  captures: >-
    If a card of the same month lies on the field, your card takes it. Of two, it takes the one that you choose. If
    three lie there, it takes all three.
  may_play_on: If your hand is empty, you have no choice, and must stop.
  brights: {means: the number of brights that you have won}
  dry_brights: {means: "the number of brights that you have won (not counting {rain_man})"}
  animals: {means: the number of animals that you have won}
  ribbons: {means: the number of ribbons that you have won}
  chaffs:
    means:
      by: sake_cup_is_chaff
      true: the number of chaffs that you have won (counting {sake_cup} as one)
      false: the number of chaffs that you have won

moves:
  trail:
    whatever: [playable, captures]
    text: A card that can take nothing stays on the field. A card that can take something must do so.

steps:
  deal_table: >-
    Lay {table_size|card|cards} face up between the players. They are the field. The rest, face down, is the stock.
  void_deal: If all four cards of a month lie on the field, shuffle and deal again.
  lucky_hand:
    text: >-
      A hand is lucky if it holds all four cards of a month, or two cards each of four months. If just one player has a
      lucky hand, that player shows it and wins the round at once. If both have, play as usual.
  turn: Take turns until somebody stops, or both hands are empty.
  stop_or_go:
    also: note_yaku
    whatever: may_play_on
    text: >-
      Last, add up the yaku among the cards that you have won. They are listed under Scoring, and one card may serve in
      several. If their total is higher than when your turn began, you must stop, unless you call koi-koi.
  forced_stop:
    told: "{player} has to stop, and wins the round."
    told_you: You have to stop, and win the round.

scoring:
  goko: "{points|point|points} for five brights."
  shiko: "{points|point|points} for four brights without {rain_man}."
  ame_shiko: "{points|point|points} for four brights that include {rain_man}."
  sanko: "{points|point|points} for three brights, not counting {rain_man}."
  hanami_zake: "{points|point|points} for {curtain + sake_cup}."
  tsukimi_zake: "{points|point|points} for {moon + sake_cup}."
  ino_shika_cho:
    text:
      - 5 points for {boar}, {deer} and {butterflies}.
      - {by: extra_cards, true: Each further animal adds 1.}
  akatan:
    text:
      - 5 points for the three poetry ribbons.
      - {by: extra_cards, true: Each further ribbon of any kind adds 1.}
  aotan:
    text:
      - 5 points for the three blue ribbons.
      - {by: extra_cards, true: Each further ribbon of any kind adds 1.}
  tane: 1 point for any five animals, and 1 more for each further one.
  tan: 1 point for any five ribbons, and 1 more for each further one.
  kasu:
    text:
      - 1 point for any ten chaffs, and 1 more for each further one.
      - {by: sake_cup_is_chaff, true: "{sake_cup} counts as a chaff and as an animal at once."}

settling:
  only_the_winner: >-
    Unless you won the round, you score 0, whatever your yaku. If the cards ran out with no winner, that goes for both
    players.
  lucky_hand:
    also: steps.lucky_hand
    whatever: lucky_hand_wins
    text: {by: lucky_hand_wins, true: "If you won with a lucky hand, you score {lucky_points|point|points}."}
  seven_or_more: If your yaku add up to 7 or more, double your score.
  opponent_called: >-
    If your opponent has called koi-koi in this round, double your score. Several calls double it only once.
  calls: >-
    Count both players' calls of koi-koi in this round, add 1, and multiply your score by that. One call doubles it, two
    treble it, and so on.
  oya_ken: If nobody won the round and neither player has a yaku, the dealer scores 6 points.

reasons:
  the fourth card of a kind takes the other three: the fourth card of a month takes the other three
  a card takes one card that matches it: a card takes one card of its month
