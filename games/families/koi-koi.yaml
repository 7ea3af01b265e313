language: 1
name: Koi-Koi base
about: Hanafuda for two, where a new yaku lets you stop and score, or play on for more
extends: families/hanafuda

counters:
  calls: {owner: player, label: Koi-koi calls}
  last_caller: {holds: player}
  yaku_before: {owner: player}
  lucky_win: {start: false}

rules:
  opponent: player + 1
  # Four cards that match, or four pairs.
  lucky(cards): four_of_a_kind(cards) or sets_of(2, cards) == 4
  lucky_seats: seats where lucky(hand)
  lucky_hand_wins: true
  lucky_points: 6
  # Without this, a new yaku stops the round with no question.
  may_play_on: true

moves:
  stop:
    prompt: Your yaku rose. Stop and score, or call koi-koi?
    do:
      - set winner to player
      - end round
  koi_koi:
    do:
      - add 1 to calls
      - set last_caller to player

steps:
  # A lucky hand wins the round at once. Two of them cancel out.
  lucky_hand:
    after: deal
    when: lucky_hand_wins and count(lucky_seats) == 1
    do:
      - set winner to first(lucky_seats)
      - show winner.hand
      - set lucky_win to true
      - end round
  note_yaku:
    before: play_card
    do: set yaku_before to total
  # Asked only if your yaku total rose during this turn.
  stop_or_go:
    after: draw
    when: total > yaku_before
    do:
      ask: choose stop or koi_koi when may_play_on
      forced_stop:
        when: not may_play_on
        do:
          - set winner to player
          - end round

settling:
  only_the_winner:
    label: Did not win the round
    when: player != winner
    becomes: 0
  lucky_hand:
    when: lucky_win and player == winner
    becomes: lucky_points

display: {fanfare: [koi_koi, lucky_hand]}
