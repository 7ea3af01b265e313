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
    sake_points: if calls > 0 then 3 else 1
  steps:
    void_deal:
      redeal when (four_of_a_kind(table) or any(seats where four_of_a_kind(hand)))
      because "four cards of a month were dealt together"
  settling:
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
