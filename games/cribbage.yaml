language: 1
name: Cribbage
about: Peg fifteens, pairs and runs as you play, then count them again in the hands and the crib
extends: [families/base, decks/french]
sources:
  - https://groupgames.xyz/card-games/cribbage
  - https://aznudegames.org/Other/Cribbage/cribbage.html
  - http://thecribbagebookstore.blogspot.com/p/rules-of-cribbage.html
  - https://www.fragillidaegames.com/cribbage
  - https://dailydelish.us/faq/what-is-a-skunk-in-cribbage/

family: counting

# All points are scored automatically, and the winning card or show in full (both convention).

options:
  skunk: {default: none, choices: [none, double, fourfold], about: The most that a win counts}

set: {target: 121}

zones:
  crib: {seen_by: nobody, role: aside}
  drawn: {seen_by: all, label: Starter, role: aside}
  played: {owner: player, seen_by: all, role: aside}

counters:
  tally: {label: Count}
  games: {start: 1, label: The win counts as}

attributes:
  place: order(rank, [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K])
  value: min(place, 10)

rules:
  starter: first(drawn)
  series_over: empty(playable of seats)
  last_alike: max(count(it) of tops(table) where it in sets(rank of table, 2 to 4))
  fifteens_in(cards): 2 * count(groups(value of cards, 15))
  pairs_in(cards): 2 * count(sets(rank of cards, 2))
  runs_in(cards): sum(count(it) of largest(runs(place of cards, 3 to 5)))
  # For bots: what a hand is sure to show.
  kept: fifteens_in(hand) + pairs_in(hand) + runs_in(hand)

moves:
  discard:
    prompt: Discard to the crib
    cards: sets(hand, count(hand) - 4)
    secret: true
    do: move cards to crib
  play:
    card: playable
    reveals: true
    do:
      lay_card: [move card to table, add card.value to tally]
      peg: score fifteen and pair and run and thirty_one and go

round:
  deal:
    deal_hands: deal (if players == 2 then 6 else 5) to each hand
    deal_crib: deal 1 to crib when players == 3
  # The non-dealer discards first (convention).
  discarding: {each: player, do: choose discard}
  cut: {turn_up: deal 1 to drawn, count_heels: score heels for dealer}
  play:
    until: empty(hand of seats)
    reveals: true
    do:
      turn:
        play_card: choose play when any(playable)
        next_player: set player to player + 1
      new_series:
        when: series_over
        do:
          turn_over: {each: player, do: move table where played_by(it) == player to played}
          count_again: set tally to 0
  # With three or four players, that the show starts with eldest is unconfirmed.
  show:
    first_to_show: set player to eldest
    show_hands:
      each: player
      do:
        lay_out: move played to table
        count_hand: score fifteens and pairs and runs and flush and nobs
        put_away: move table to won
    lay_out_crib: [set player to dealer, move crib to table]
    count_crib: score fifteens and pairs and runs and flush and nobs

change:
  options:
    players: {choices: [2, 3, 4], about: Number of seats. Four play as two partnerships}
  zones:
    table: {ordered: true, role: spread}
    won: {label: Counted, role: aside}
  rules:
    playable: hand where tally + value <= 31 because "the count may not pass 31"
  match:
    outright: score >= target
    standing: inherited + (if empty(table + (played of seats)) then 100 * sum(kept of team) else 0)

steps:
  # The lines move with the target, and the lowest of three scores decides (both convention).
  skunk:
    before: next_dealer
    when: skunk != none and max(score of sides) >= target
    do:
      - set games to 2 when min(score of sides) <= target - 31
      - set games to 4 when skunk == fourfold and min(score of sides) <= target - 61

scoring:
  heels: {label: His heels, when: starter.rank == J, points: 2}
  fifteen: {when: tally == 15, points: 2}
  pair: {points: last_alike * (last_alike - 1)}
  run: {points: "max(count(it) of tops(table) where it in runs(place of table, 3 to 7))"}
  thirty_one: {label: Thirty-one, when: tally == 31, points: 2}
  go: {when: tally < 31 and series_over}
  fifteens: {points: fifteens_in(table + starter)}
  pairs: {points: pairs_in(table + starter)}
  runs: {points: runs_in(table + starter)}
  # Four alone do not count in the crib, which is shown last.
  flush:
    when: any(sets(suit of table, 4))
    points: if top(table).suit == starter.suit then 5 else if any(crib) then 4 else 0
  nobs: {label: His nobs, when: any(table where rank == J and suit == starter.suit)}

display: {sort_by: [place, suit]}

examples:
  The best hand there is:
    given: {played: [5C 5D 5H JS], drawn: 5S}
    at: show
    items: {fifteens: 16, pairs: 12, nobs: 1}
    points: [29, 0]
  Two pairs make four runs:
    given: {played: [4C 4D 5H 6S], drawn: 6D}
    at: show
    items: {fifteens: 8, pairs: 4, runs: 12}
    points: [24, 0]
  Four of a suit count in the hand:
    given: {played: [2H 4H 8H QH], crib: 3C, drawn: KS}
    at: show
    points: [4, 0]
  Four of a suit do not count in the crib:
    given: {crib: 2H 4H 8H QH, drawn: KS}
    at: show
    points: [0, 0]
  A fifteen, two runs, a pair and thirty-one:
    given: {hand: [4C 5H 7D KC, 6D 7S 2C QD]}
    play: [4C, 6D, 5H, 7S, 7D, 2C]
    then: total == 7 and dealer.total == 6 and tally == 0
  Whoever cannot play is skipped, and leads the next series:
    given: {hand: [KS 7H 2C 5D, QD 9C 8C 6S]}
    play: [KS, QD, 7H, 2C]
    moves: [9C, 8C, 6S]
    then: total == 1 and to_move == dealer
  The non-dealer shows first, and wins:
    given: {scores: [115, 120], played: [7C 8D 8H 9S, 5C 5D 5H JS], crib: 2H 4H 6H QH, drawn: KD}
    at: show
    points: [12, 0]
    then: score == 127 and (player + 1).score == 120
