language: 1
name: Gin Rummy
about: Draw and discard until your cards make sets and runs, then knock
extends: families/melds
sources:
  - https://groupgames.xyz/card-games/gin-rummy
  - http://cardgames.wikia.com/wiki/Gin_Rummy
  - https://www.rubl.com/rules/gin_rummy_50_card.html
  - http://www.ginplayeronline.com/scoring.shtml
  - http://www.rummy-games.com/rules/oklahoma-gin.html

options:
  oklahoma: {default: false, about: "The upcard sets the limit for a knock, and a spade doubles"}
  big_gin: {default: false, about: Eleven melded cards end the round for 31}
  older_scoring: {default: false, about: "Gin is 20, an undercut 10, and the round's winner deals"}
  settlement: {default: false, about: The match's winner adds 100 and each round won adds 25}

set: {target: 100}

counters:
  upcard: {holds: card}
  refusals: {}
  turns: {}
  just_taken: {holds: card}
  knocker: {holds: player}
  unmatched: {owner: player, label: Deadwood}
  rounds_won: {owner: player, lasts: match}
  champion: {holds: player}

rules:
  opponent: player + 1
  defender: knocker + 1
  own_deadwood: deadwood(hand)
  knock_limit: if not oklahoma then 10 else if upcard.rank == A then 0 else upcard.value
  stakes: if oklahoma and upcard.suit == S then 2 else 1
  best_layouts: layouts(hand) where sum(value of hand - it) == unmatched
  all_sets(cards): empty(cards) or cards in unions(meld_sets(cards))
  # The defender's own melds, and lay-offs on the knocker's sets and runs.
  lay_offs(in_sets, in_runs):
    meld_runs(hand + in_runs) + meld_sets(hand) + singles(hand where rank_in(it, in_sets))
  rank_in(card, cards): any(cards where rank == card.rank)
  left_over(in_sets, in_runs):
    hand_value - max(sum(value of it - in_runs) of unions(lay_offs(in_sets, in_runs)))
  # The knocker's cards are arranged to leave the defender the most (convention).
  left_against(melds):
    max(if all_sets(melds) then left_over(melds, none) else 0,
    max(left_over(melds - it, it) of unions(meld_runs(melds)) where all_sets(melds - it)))

moves:
  take:
    when: turns > 0 or refusals < 2 because "the upcard has been refused by both"
    risky: true
    do: {pick_up: [set just_taken to top(table), move top(table) to hand]}
  refuse:
    when: turns == 0 and refusals < 2 because "only the first upcard can be refused"
    do: [add 1 to refusals, set player to opponent, repeat turn]
  knock:
    card: playable
    when: deadwood(hand - card) <= knock_limit because "your deadwood would be too high"
    risky: true
    do: [move card to table, set knocker to player, end play]
  big_gin:
    when: big_gin and (deadwood(hand) == 0 because "all eleven cards must be in melds")
    do: [set knocker to player, end play]

change:
  rules:
    cards_each: 10
    playable: hand - just_taken because "you may not discard the card that you have just taken"
  moves:
    discard: {risky: true}
    draw:
      when: turns > 0 or refusals == 2 because "the upcard is on offer first"
  steps:
    turn_up: [deal 1 to table, set upcard to top(table)]
    # The limit of 100 turns is a convention.
    play: {until: count(stock) == 2 or turns == 100}
    draw_card: [set just_taken to none, choose draw or refuse or take]
    play_card: [choose discard or knock or big_gin, add 1 to turns]
    # The deal alternates (convention), except after a dead round.
    next_dealer:
      when: knocker != nobody
      do: set dealer to if older_scoring then highest(total of seats) else dealer + 1
  match:
    outright: champion == player
    standing: 100 * total - own_deadwood

steps:
  # Both hands are arranged automatically (convention).
  showdown:
    after: play
    reveals: true
    when: knocker != nobody
    do:
      show_hands: {each: player, do: show hand}
      lay_down: set knocker.unmatched to deadwood(knocker.hand)
      against_gin: set defender.unmatched to deadwood(defender.hand) when knocker.unmatched == 0
      lay_off:
        when: knocker.unmatched > 0
        do: set defender.unmatched to max(defender.left_against(it) of knocker.best_layouts)
  count_round:
    after: showdown
    each: player
    when: settlement and total > 0
    do: [add 1 to rounds_won, set champion to player when score + total * stakes >= target]

scoring:
  gin:
    when: knocker == player and unmatched == 0
    points: if big_gin and count(hand) == 11 then 31 else if older_scoring then 20 else 25
  undercut:
    when: knocker == opponent and opponent.unmatched >= max(unmatched, 1)
    points: if older_scoring then 10 else 25
  deadwood: {label: Difference in deadwood, points: "max(opponent.unmatched - unmatched, 0)"}

settling:
  spade: {label: Spade turned up, when: oklahoma, becomes: round_score * stakes}
  rounds_won: {when: settlement and champion != nobody, becomes: round_score + 25 * rounds_won}
  game:
    label: Winning the match
    when: settlement and champion == player
    becomes: round_score + (if opponent.score == 0 then 200 else 100)

display: {fanfare: [knock, big_gin], reckon: own_deadwood}

examples:
  The defender lays off three cards:
    given:
      hand: [4H 5H 6H 9C 9D 9S JS QS KS 7C KC, 2C 2D 2S 7H 8H 10S KD 5C 4D AS]
    at: play_card
    play: [knock KC]
    points: [13, 0]
  The defender undercuts:
    given:
      hand: [4H 5H 6H 9C 9D 9S JS QS KS 7C KC, 2C 2D 2S JD QD KD 7H 8H 10S 3D]
    at: play_card
    play: [knock KC]
    points: [0, 29]
  Nothing is laid off against gin:
    given:
      hand: [3H 4H 5H 6H 9C 9D 9S JS QS KS KC, 2C 2D 2S JD QD KD 7H 8H 10S 3D]
    at: play_card
    play: [knock KC]
    points: [53, 0]
  The eight of hearts goes in the set, which keeps the defender off the run:
    given:
      hand: [5H 6H 7H 8H 8C 8D 8S AC 2D 3S JC, 9H 10H KC KD KS QC QD QS 4C 4D]
    at: play_card
    play: [knock JC]
    points: [21, 0]
  Equal deadwood is an undercut too:
    given:
      hand: [4H 5H 6H 9C 9D 9S JS QS KS 7C KC, 2C 2D 2S JD QD KD 7H 8H 10S 7D]
    at: play_card
    play: [knock KC]
    points: [0, 25]
