language: 1
name: Koi-Koi (Guan)
about: Koi-Koi for stakes, by the rules of the KoiKoi-AI match records
extends: koikoi
sources:
  - https://github.com/guansanghai/KoiKoi-AI

set:
  rounds: 8

change:
  rules:
    lucky_hand_wins: false
    # Hanami-zake and Tsukimi-zake are worth more once you have called koi-koi.
    sake_points: if calls > 0 then 3 else 1
  steps:
    void_deal:
      redeal when (four_of_a_kind(table) or any(seats where four_of_a_kind(hand)))
      because "four cards of a month were dealt together"
  settling:
    # Up to three calls add 1 each. Four double the yaku, five treble them, and so on.
    calls:
      label: Own koi-koi calls
      when: player == winner
      becomes: if calls <= 3 then round_score + calls else round_score * (calls - 2)
    oya_ken:
      label: Dealer wins when the cards run out
      when: player == dealer and winner == nobody
      becomes: 1
  match:
    starting_score: 30
    over: inherited or min(score of sides) <= 0

remove:
  options: [multiplier, oya_ken]
  settling: [seven_or_more, opponent_called]

scoring:
  both_ribbon_sets:
    label: Akatan and Aotan together
    when: poetry_ribbons + blue_ribbons in won
    points: 10

settling:
  payment:
    label: Pays the winner
    becomes: round_score - opponent.round_score

examples:
  The loser pays the winner:
    given: {won: [moon curtain sake_cup], winner: 0}
    points: [2, -2]
  A call adds 1 and raises the sake yaku to 3:
    given: {won: [moon curtain sake_cup], winner: 0, calls: [1, 2]}
    points: [7, -7]
  Five calls treble the yaku:
    given: {won: [boar deer butterflies], winner: 0, calls: [5, 0]}
    points: [15, -15]
  Akatan and Aotan together add 10:
    given: {won: [jan2 feb2 mar2 jun2 sep2 oct2], winner: 0}
    points: [22, -22]
  The dealer wins 1 when the cards run out:
    given: {dealer: 0, player: 1, hand: ["", jan3], table: feb3}
    play: [jan3]
    points: [1, -1]
