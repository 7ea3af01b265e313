ace-counts-one-or-eleven:
  meant: An ace played from the hand counts as 1 or as 11, whichever the player likes.
  slip: '`otherwise` only falls back when the first is empty, so the ace can count 11 only when it has no catch as a 1.'
  wrong: |
    extends: escoba
    rules:
      high_ace(card): if card.rank == A then groups(value of table, 4) else none
    change:
      rules:
        captures(card): inherited(card) otherwise high_ace(card)
  right: |
    extends: escoba
    rules:
      high_ace(card): if card.rank == A then groups(value of table, 4) else none
    change:
      rules:
        captures(card): inherited(card) + high_ace(card)

cavallo-of-cups-scores:
  meant: Whoever captures the Cavallo of cups, the knight, gets a point.
  slip: The author writes K for knight and C for cups, but `KC` is the Re of batons; the Cavallo of cups is `QH`.
  wrong: |
    extends: scopa-italiana
    scoring:
      cavallo_di_coppe:
        label: Knight of cups
        when: KC in won
  right: |
    extends: scopa-italiana
    scoring:
      cavallo_di_coppe:
        label: Knight of cups
        when: QH in won

escoba-wipes-out-one-of-theirs:
  meant: In our two-handed game, when you make an escoba your opponent loses one of theirs, if they have any.
  slip: The bare `sweeps` in the action is the current player's, so the player loses the escoba just made and the opponent
    keeps theirs.
  wrong: |
    extends: escoba
    set:
      players: 2
    steps:
      cancel_escoba:
        after: count_sweep
        when: taken == table and (player + 1).sweeps > 0
        do: add -1 to sweeps
  right: |
    extends: escoba
    set:
      players: 2
    steps:
      cancel_escoba:
        after: count_sweep
        when: taken == table and (player + 1).sweeps > 0
        do: add -1 to (player + 1).sweeps

no-scopa-loses-two:
  meant: A player who makes no scopa in a round has 2 points taken off for that round.
  slip: '`becomes` is the whole new round score and not an adjustment, so the player scores -2 and loses everything else
    they made.'
  wrong: |
    extends: scopa-italiana
    settling:
      no_scopa:
        label: No scopa
        when: sweeps == 0
        becomes: -2
  right: |
    extends: scopa-italiana
    settling:
      no_scopa:
        label: No scopa
        when: sweeps == 0
        becomes: round_score - 2

point-for-each-card-a-jack-takes:
  meant: Every card that you scoop off the floor with a jack is worth a point.
  slip: '`set` overwrites the counter where `add` was needed, so only the cards taken by the side''s last jack count.'
  wrong: |
    extends: basra
    counters:
      scooped: {owner: side, label: Scooped by jacks}
    steps:
      count_scoop:
        after: keep_catch
        when: card.rank == J
        do: set scooped to count(taken)
    scoring:
      scoops: {points: scooped}
  right: |
    extends: basra
    counters:
      scooped: {owner: side, label: Scooped by jacks}
    steps:
      count_scoop:
        after: keep_catch
        when: card.rank == J
        do: add count(taken) to scooped
    scoring:
      scoops: {points: scooped}

point-for-each-pair-of-reyes:
  meant: Each pair of Reyes you capture is worth 3 points; an odd one counts for nothing.
  slip: Multiplying before dividing rounds down too late, so an odd Rey earns a point too.
  wrong: |
    extends: escoba
    scoring:
      pairs_of_reyes:
        points: 3 * count(won where rank == K) / 2
  right: |
    extends: escoba
    scoring:
      pairs_of_reyes:
        points: 3 * (count(won where rank == K) / 2)

point-for-most-red-cards:
  meant: The side with the most red cards, hearts and diamonds together, gets a point.
  slip: A list under `most` is a tie-break and not a sum, so the point goes to most hearts and diamonds only settle a
    tie.
  wrong: |
    extends: scopone
    scoring:
      red_cards:
        label: Most red cards
        most:
          - count(won where suit == H)
          - count(won where suit == D)
  right: |
    extends: scopone
    scoring:
      red_cards:
        label: Most red cards
        most:
          - count(won where suit == H) + count(won where suit == D)

scopa-with-a-re-counts-twice:
  meant: A scopa made by playing a Re counts as two.
  slip: The step comes after `keep_catch`, when the catch has already left the table, so `taken == table` never holds
    and nothing is added.
  wrong: |
    extends: scopa-italiana
    steps:
      royal_scopa:
        after: keep_catch
        when: card.rank == K and taken == table
        do: add sweep(card) to sweeps
  right: |
    extends: scopa-italiana
    steps:
      royal_scopa:
        before: keep_catch
        when: card.rank == K and taken == table
        do: add sweep(card) to sweeps

seven-of-diamonds-laid-last:
  meant: You may not lay the 7 of diamonds on the table unless it is the last card in your hand.
  slip: The new `when` replaces the old one instead of narrowing it with `inherited`, so a card that could capture may
    now be laid down.
  wrong: |
    extends: scopa
    change:
      moves:
        trail:
          when: card != 7D or count(hand) == 1
  right: |
    extends: scopa
    change:
      moves:
        trail:
          when: inherited and (card != 7D or count(hand) == 1)

seven-takes-its-own-suit:
  meant: A 7 also takes the pile when the top card is of its own suit.
  slip: '`first(table)` is the first card in deck order and not the top of the pile, so the 7 is matched against the lowest
    card in it.'
  wrong: |
    extends: pisti
    change:
      rules:
        captures(card):
          if card.rank == 7 and card.suit == first(table).suit then table
          else inherited(card)
  right: |
    extends: pisti
    change:
      rules:
        captures(card):
          if card.rank == 7 and card.suit == top(table).suit then table
          else inherited(card)

answer-a-trump-lead:
  meant: In our four-handed game, when a trump is led everyone must play a trump if they have one.
  slip: It takes `top(table)` for the card led, but that is the card played last, so the duty depends on the previous
    player's card.
  wrong: |
    extends: briscola
    set:
      players: 4
    rules:
      trump_was_led: any(table) and top(table).suit == trump
      my_trumps: hand where suit == trump because "you must answer a trump lead"
    change:
      rules:
        playable: if trump_was_led then my_trumps otherwise hand else hand
  right: |
    extends: briscola
    set:
      players: 4
    rules:
      trump_was_led: any(table) and bottom(table).suit == trump
      my_trumps: hand where suit == trump because "you must answer a trump lead"
    change:
      rules:
        playable: if trump_was_led then my_trumps otherwise hand else hand

consolation-for-no-trumps:
  meant: A side with a player who was dealt no trump at all gets 10 points of consolation, win or lose.
  slip: It looks at the hands when the round is scored, by which time they are all empty, so both sides get the 10 every
    round.
  wrong: |
    extends: belote
    rules:
      trumpless: empty(hand where suit == trump)
    settling:
      consolation:
        when: trumpless or partner.trumpless
        becomes: round_score + 10
  right: |
    extends: belote
    counters:
      trumps_played: {owner: player}
    steps:
      note_trump:
        after: lay_card
        do: add 1 to trumps_played when card.suit == trump
    rules:
      trumpless: trumps_played == 0
    settling:
      consolation:
        when: trumpless or partner.trumpless
        becomes: round_score + 10

half-honours-to-seven:
  meant: We play to 7 and count honours, but only 1 point for three of them and 2 for all four.
  slip: It changes what the honours item is worth but leaves the `honours` option off, so honours never score.
  wrong: |
    extends: whist
    set:
      target: 7
    change:
      scoring:
        honours:
          points: if honours_played == 4 then 2 else 1
  right: |
    extends: whist
    set:
      target: 7
      honours: true
    change:
      scoring:
        honours:
          points: if honours_played == 4 then 2 else 1

partners-swap-a-card:
  meant: Before play, partners swap one card, each choosing before seeing what the other gives.
  slip: The move puts the card straight into the partner's hand, so the second of the two sees it before choosing and
    can give it back.
  wrong: |
    extends: tressette
    moves:
      give:
        card: hand
        secret: true
        prompt: Choose a card for your partner
        do: move card to partner.hand
    steps:
      swapping:
        after: deal
        do:
          pick: {each: player, do: choose give}
  right: |
    extends: tressette
    zones:
      gift: {owner: player, seen_by: owner}
    moves:
      give:
        card: hand
        secret: true
        prompt: Choose a card for your partner
        do: move card to gift
    steps:
      swapping:
        after: deal
        do:
          pick: {each: player, do: choose give}
          hand_over: {each: player, do: move gift to partner.hand}

sevens-in-place-of-threes:
  meant: As in Portugal, the 7 is the second-best card and worth 10 points, and the 3 is an ordinary low card.
  slip: The ranks are listed from best to worst, but `order` counts up from the first, so the 2 is the strongest card
    and the ace the weakest.
  wrong: |
    extends: briscola
    change:
      attributes:
        strength: order(rank, [A, 7, K, Q, J, 6, 5, 4, 3, 2])
        worth:
          by: rank
          A: 11
          7: 10
          K: 4
          Q: 3
          J: 2
          else: 0
  right: |
    extends: briscola
    change:
      attributes:
        strength: order(rank, [2, 3, 4, 5, 6, J, Q, K, 7, A])
        worth:
          by: rank
          A: 11
          7: 10
          K: 4
          Q: 3
          J: 2
          else: 0

slam-bonuses:
  meant: Twelve tricks earn a bonus of 2 points, and all thirteen earn 5 instead.
  slip: The test for twelve or more comes first in the if, so the branch for thirteen is never reached and a grand slam
    gets 2.
  wrong: |
    extends: whist
    set:
      target: 10
    scoring:
      slam:
        points:
          if tricks >= 12 then 2
          else if tricks == 13 then 5
          else 0
  right: |
    extends: whist
    set:
      target: 10
    scoring:
      slam:
        points:
          if tricks == 13 then 5
          else if tricks >= 12 then 2
          else 0

spades-count-double:
  meant: When spades are trumps, whatever each side scores for the hand is doubled, apart from points held over after
    a tie.
  slip: It doubles only the card_points item, so the last trick, the belote and the 162 for defeating the takers stay
    single.
  wrong: |
    extends: belote
    change:
      scoring:
        card_points:
          points: if trump == S then 2 * inherited else inherited
  right: |
    extends: belote
    settling:
      spades_double:
        before: held_over
        when: trump == S
        becomes: 2 * round_score

three-made-bids-running:
  meant: Making your bid for the third hand running, and each hand after that while the run lasts, earns 5 extra points.
  slip: 'The counter lacks `lasts: match`, so it goes back to 0 at every deal and the bonus is never earned.'
  wrong: |
    extends: oh-hell
    counters:
      streak: {owner: player, label: Bids made running}
    steps:
      note_streak:
        after: play
        each: player
        do: set streak to if tricks == bid then streak + 1 else 0
    scoring:
      hot_streak:
        when: streak >= 3
        points: 5
  right: |
    extends: oh-hell
    counters:
      streak: {owner: player, lasts: match, label: Bids made running}
    steps:
      note_streak:
        after: play
        each: player
        do: set streak to if tricks == bid then streak + 1 else 0
    scoring:
      hot_streak:
        when: streak >= 3
        points: 5

throw-in-a-blank-hand:
  meant: Before the first card is played, the leader may call for a new deal if their three cards hold no points and no
    trump.
  slip: The move is defined but no `choose` step names it, so it is never offered.
  wrong: |
    extends: briscola
    moves:
      throw_in:
        when:
          empty(table) and empty(won of seats)
          and empty(hand where worth > 0 or suit == trump)
        do: redeal because "the leader had a blank hand"
  right: |
    extends: briscola
    moves:
      throw_in:
        when:
          empty(table) and empty(won of seats)
          and empty(hand where worth > 0 or suit == trump)
        do: redeal because "the leader had a blank hand"
    change:
      steps:
        play_card: choose play or swap or throw_in when any(hand)

top-spades-stay-in-hand:
  meant: You may not pass the ace, king or queen of spades.
  slip: It negates each half and keeps `and`, so no spade at all and no ace, king or queen of any suit may be passed.
  wrong: |
    extends: hearts
    change:
      moves:
        pass:
          card:
            hand where suit != S and rank not in [Q, K, A]
            because "the top three spades may not be passed"
  right: |
    extends: hearts
    change:
      moves:
        pass:
          card:
            hand where suit != S or rank not in [Q, K, A]
            because "the top three spades may not be passed"

beat-the-dealer-bonus:
  meant: Winning a round when you are not the dealer earns 2 extra points, added after any doubling.
  slip: The non-dealer's doublings and lucky-hand points are thrown away, because the line builds on `total` (the bare
    yaku) instead of `round_score`.
  wrong: |
    extends: koikoi
    settling:
      beat_the_dealer:
        label: Beat the dealer
        when: player == winner and player != dealer
        becomes: total + 2
  right: |
    extends: koikoi
    settling:
      beat_the_dealer:
        label: Beat the dealer
        when: player == winner and player != dealer
        becomes: round_score + 2

castle-by-moonlight:
  meant: 'The Château with both moons is a better Sanko: it scores 6 instead of the 5, not on top of it.'
  slip: It scores 6 on top of Sanko, because `best_of` was given the name of the rival item instead of the group word
    that the item has.
  wrong: |
    extends: felifuda
    scoring:
      castle_by_moonlight:
        label: Castle by moonlight
        when: chateau + lune_blanche + lune_jaune in won
        points: 6
        best_of: sanko
  right: |
    extends: felifuda
    scoring:
      castle_by_moonlight:
        label: Castle by moonlight
        when: chateau + lune_blanche + lune_jaune in won
        points: 6
        best_of: twenties

dealer-gives-ten-start:
  meant: Dealing is an advantage, so 10 points simply come off the dealer's score each round, and nobody else gets them.
  slip: The dealer loses 20 and the others gain 10 each, because a scoring item in this game is a yaku that is settled
    with every opponent.
  wrong: |
    extends: hana-awase
    scoring:
      dealers_handicap:
        label: Dealer's handicap
        when: player == dealer
        points: -10
  right: |
    extends: hana-awase
    settling:
      dealers_handicap:
        label: Dealer's handicap
        when: player == dealer
        becomes: round_score - 10

loser-deals:
  meant: The loser of a round deals the next one, and if nobody won the same player deals again.
  slip: The match stops with a fault after a round that nobody wins, because rewriting the step replaced its `when` too
    and `nobody` has no neighbour.
  wrong: |
    extends: felifuda
    name: Loser deals
    change:
      steps:
        next_dealer: set dealer to winner + 1
  right: |
    extends: felifuda
    name: Loser deals
    change:
      steps:
        next_dealer: set dealer to winner + 1 when winner != nobody

pair-or-sum-free-choice:
  meant: You may choose freely between taking one card of the same value and taking a sum.
  slip: With two cards of the same value on the table it also offers to take both at once, because a set of cards is one
    catch unless it goes through `singles`.
  wrong: |
    extends: scopa
    change:
      rules:
        captures(card): pairs(card) + sums(card)
  right: |
    extends: scopa
    change:
      rules:
        captures(card): singles(pairs(card)) + sums(card)

picture-trumps-score:
  meant: Each king or queen of trumps in the tricks that a side takes is worth a point.
  slip: Only the king or queen of the first seat's hand is counted, which is empty by then, because the author wrote `hand`
    for the cards a side holds at the end instead of `won`.
  wrong: |
    extends: whist
    scoring:
      royal_trumps:
        label: King and queen of trumps
        points: count(hand where suit == trump and rank in [K, Q])
  right: |
    extends: whist
    scoring:
      royal_trumps:
        label: King and queen of trumps
        points: count(won where suit == trump and rank in [K, Q])

point-for-last-capture:
  meant: We play in pairs, and the pair that makes the last capture of the round gets a point.
  slip: Nobody gets the point when seat 2 or 3 captures last, because in scoring `player` is only the side's first seat.
  wrong: |
    extends: scopa
    set:
      players: 4
    scoring:
      last_capture:
        label: Last capture
        when: last_taker == player
  right: |
    extends: scopa
    set:
      players: 4
    scoring:
      last_capture:
        label: Last capture
        when: last_taker.side == side

queen-of-clubs-costs-five:
  meant: The queen of clubs costs whoever takes her 5 points; she plays no part in shooting the moon or the first-trick
    ban.
  slip: She costs nothing and upsets the test for the moon, because it changes `worth`, which Hearts' scoring items do
    not add up.
  wrong: |
    extends: hearts
    change:
      attributes:
        worth: if it == QC then 5 else inherited
  right: |
    extends: hearts
    scoring:
      queen_of_clubs:
        when: QC in won
        points: 5

settebello-scopa-bonus:
  meant: A scopa made by playing the 7 of diamonds counts as two.
  slip: The extra scopa is never given, because the step comes after the catch has left the table, when `taken == table`
    can no longer hold.
  wrong: |
    extends: scopa
    steps:
      settebello_scopa:
        after: keep_catch
        when: card == 7D and taken == table
        do: add 1 to sweeps
  right: |
    extends: scopa
    steps:
      settebello_scopa:
        before: keep_catch
        when: card == 7D and taken == table
        do: add 1 to sweeps

stop-at-sixty-ties-shared:
  meant: The game stops as soon as anyone has 60 points, even if the lowest scores are tied.
  slip: It goes on until the one player who happens to be current has 60, because a bare `score` in `over` is not everybody's.
  wrong: |
    extends: hearts
    set:
      target: 60
    match:
      over: score >= target
  right: |
    extends: hearts
    set:
      target: 60
    match:
      over: max(score of sides) >= target

bedtime-after-three-rounds:
  meant: The match ends at 11 as usual, and it also ends after the third round whatever the scores.
  slip: The 'and also' is written as `and`, so the match needs both the target and three rounds and gets longer instead
    of shorter.
  wrong: |
    extends: scopa
    change:
      match:
        over: inherited and round >= 3
  right: |
    extends: scopa
    change:
      match:
        over: inherited or round >= 3

clean-field:
  meant: Each time you capture the last card on the field, with your own card or the drawn one, it is a yaku worth ten.
  slip: The check is put after `play_card`, which covers only the card from the hand, so clearing the field with the drawn
    card is not counted.
  wrong: |
    extends: hana-awase
    counters:
      clearances: {owner: player, label: Fields cleared}
    steps:
      note_clearance:
        after: play_card
        do: add 1 to clearances when empty(table)
    scoring:
      clean_field:
        points: 10 * clearances
  right: |
    extends: hana-awase
    counters:
      clearances: {owner: player, label: Fields cleared}
    steps:
      note_clearance:
        after: keep_catch
        do: add 1 to clearances when empty(table)
    scoring:
      clean_field:
        points: 10 * clearances

dealer-takes-the-last-cards:
  meant: The cards left on the table at the end go to the dealer's side, not to whoever captured last.
  slip: The new step comes after `leftovers`, which has already given the cards to the last capturer, so the dealer gets
    an empty table.
  wrong: |
    extends: scopone-scientifico
    steps:
      dealer_clears:
        after: leftovers
        do: move table to dealer.won
  right: |
    extends: scopone-scientifico
    steps:
      dealer_clears:
        before: leftovers
        do: move table to dealer.won

face-down-card-for-partner:
  meant: Before play everyone slides one card face down to their partner, without the opponents seeing it.
  slip: 'The move lacks `secret: true`, and a played card is shown to everyone even when it goes to a hidden zone, so
    the opponents see every gift.'
  wrong: |
    extends: scopone
    zones:
      gift: {owner: player, seen_by: owner}
    moves:
      give:
        card: hand
        do: move card to gift
    steps:
      gifts:
        before: play
        do:
          pick_gift: {each: player, do: choose give}
          hand_over: {each: player, do: move gift to (player + 2).hand}
  right: |
    extends: scopone
    zones:
      gift: {owner: player, seen_by: owner}
    moves:
      give:
        card: hand
        secret: true
        do: move card to gift
    steps:
      gifts:
        before: play
        do:
          pick_gift: {each: player, do: choose give}
          hand_over: {each: player, do: move gift to (player + 2).hand}

fifteen-in-three-cards:
  meant: A fifteen may be made of at most three cards, counting the one you play.
  slip: It limits `count(it)` to 3, but a catch is only the table cards, so fifteens of four cards are still allowed.
  wrong: |
    extends: escoba
    change:
      rules:
        captures(card):
          inherited(card) where count(it) <= 3
          because "a fifteen has at most three cards"
  right: |
    extends: escoba
    change:
      rules:
        captures(card):
          inherited(card) where count(it) <= 2
          because "a fifteen has at most three cards"

keep-your-sevens:
  meant: You may not lay a seven on the table unless you have nothing but sevens left; a card that can capture still has
    to.
  slip: Without brackets the `or` escapes from `inherited and ...`, so a player holding only sevens may lay one down even
    when it could capture.
  wrong: |
    extends: scopone-scientifico
    change:
      moves:
        trail:
          when: inherited and card.rank != 7 or all(rank == 7 of hand)
  right: |
    extends: scopone-scientifico
    change:
      moves:
        trail:
          when: inherited and (card.rank != 7 or all(rank == 7 of hand))

new-year-yaku:
  meant: All four cards of the first month, January, are a yaku worth four points.
  slip: It takes the month for the card's rank, but the month is the suit and `rank == 1` is the first card of every month,
    so any four of those score.
  wrong: |
    extends: koikoi
    scoring:
      new_year:
        when: count(won where rank == 1) >= 4
        points: 4
  right: |
    extends: koikoi
    scoring:
      new_year:
        when: count(won where suit == jan) >= 4
        points: 4

no-jack-on-a-bare-table:
  meant: You may not throw a jack onto an empty table if you have any other card.
  slip: There is no `otherwise hand`, so a player with only jacks and an empty table has no legal move and the match stops
    with a fault.
  wrong: |
    extends: pisti
    change:
      rules:
        playable:
          if empty(table) then (hand where rank != J)
          else hand
  right: |
    extends: pisti
    change:
      rules:
        playable:
          if empty(table) then (hand where rank != J otherwise hand)
          else hand

no-scopa-with-a-ten:
  meant: Clearing the table with a card worth ten, that is a king, is no scopa.
  slip: It tests `card.rank == 10`, but the king's rank is K and only its value is 10, so kings still make a scopa.
  wrong: |
    extends: scopa
    change:
      rules:
        sweep(card): if card.rank == 10 then 0 else inherited(card)
  right: |
    extends: scopa
    change:
      rules:
        sweep(card): if card.value == 10 then 0 else inherited(card)

numerals-only-on-the-floor:
  meant: Picture cards and the 7 of diamonds on the opening floor are shuffled back and replaced until none of them is
    showing.
  slip: The step uses `when`, which runs once, so a replacement that is itself a picture card or the 7D stays on the floor.
  wrong: |
    extends: basra
    attributes:
      unwelcome: rank in [J, Q, K] or it == 7D
    steps:
      clean_floor:
        after: bury_jacks
        when: any(table where unwelcome)
        do:
          - move table where unwelcome into stock
          - deal table_size - count(table) to table
  right: |
    extends: basra
    attributes:
      unwelcome: rank in [J, Q, K] or it == 7D
    steps:
      clean_floor:
        after: bury_jacks
        while: any(table where unwelcome)
        do:
          - move table where unwelcome into stock
          - deal table_size - count(table) to table

plain-seven-of-diamonds:
  meant: 'The 7 of diamonds has no special power: it captures and makes a basra just like any other seven.'
  slip: It changes only `takes_all`, while `sweep` names the 7D separately, so the 7D clearing a floor that totals more
    than 10 still makes no basra.
  wrong: |
    extends: basra
    change:
      attributes:
        takes_all: rank == J
  right: |
    extends: basra
    change:
      attributes:
        takes_all: rank == J
      rules:
        sweep(card): if card == 7D then 1 else inherited(card)

scopa-worth-one-and-a-half:
  meant: Each scopa is worth a point and a half, and an odd half at the end of the round is dropped.
  slip: It writes one and a half as `3 / 2`, which rounds down to 1 before the multiplication, so a scopa is still worth
    1.
  wrong: |
    extends: scopone-scientifico
    change:
      scoring:
        scope:
          points: 3 / 2 * sweeps
  right: |
    extends: scopone-scientifico
    change:
      scoring:
        scope:
          points: 3 * sweeps / 2

settebello-twice-running:
  meant: A side that wins the settebello in two rounds running gets an extra point in the second.
  slip: 'The counter lacks `lasts: match`, so it is wiped at each shuffle and the bonus never comes.'
  wrong: |
    extends: scopone-scientifico
    counters:
      had_settebello: {owner: side, start: false}
    steps:
      remember_settebello:
        before: next_dealer
        each: player
        do: set had_settebello to 7D in won
    scoring:
      settebello_again:
        when: had_settebello and 7D in won
  right: |
    extends: scopone-scientifico
    counters:
      had_settebello: {owner: side, start: false, lasts: match}
    steps:
      remember_settebello:
        before: next_dealer
        each: player
        do: set had_settebello to 7D in won
    scoring:
      settebello_again:
        when: had_settebello and 7D in won

three-birds:
  meant: Collecting the Warbler, the Cuckoo and the Geese is a yaku worth five points.
  slip: It asks for the cards `in hand`, the cards not yet played, where collected cards are in `won`, so capturing the
    three birds scores nothing.
  wrong: |
    extends: koikoi
    scoring:
      godori:
        label: Three birds
        when: warbler + cuckoo + geese in hand
        points: 5
  right: |
    extends: koikoi
    scoring:
      godori:
        label: Three birds
        when: warbler + cuckoo + geese in won
        points: 5

trade-with-the-floor:
  meant: Once a round, in place of your turn, you may swap a card of your hand with any one card on the floor.
  slip: The move is defined but never added to the `choose` of `play_card`, so it is never offered.
  wrong: |
    extends: basra
    counters:
      traded: {owner: player, start: false}
    moves:
      trade:
        card: hand
        takes: singles(table)
        when: not traded
        do:
          - move taken to hand
          - move card to table
          - set traded to true
  right: |
    extends: basra
    counters:
      traded: {owner: player, start: false}
    moves:
      trade:
        card: hand
        takes: singles(table)
        when: not traded
        do:
          - move taken to hand
          - move card to table
          - set traded to true
    change:
      steps:
        play_card: choose capture or trail or trade when any(hand)

card-points-to-301:
  meant: Both sides write down the card points that they took, and the first to 301 wins.
  slip: Changing only points keeps the item's most key, so only the side with more card points scores and the other gets
    nothing.
  wrong: |
    extends: briscola
    set:
      target: 301
    change:
      scoring:
        card_points:
          label: Card points
          points: sum(worth of won)
  right: |
    extends: briscola
    set:
      target: 301
    remove:
      scoring: [card_points]
    scoring:
      points_taken:
        label: Card points
        points: sum(worth of won)

dodge-the-black-queens:
  meant: Anyone who takes neither of the two black queens has 2 points taken off.
  slip: QS + QC not in won holds as soon as one of them is missing, so a player who took just one black queen gets the
    reward too.
  wrong: |
    extends: hearts
    scoring:
      no_black_queens:
        when: QS + QC not in won
        points: -2
  right: |
    extends: hearts
    scoring:
      no_black_queens:
        when: QS not in won and QC not in won
        points: -2

eight-card-points-bonus:
  meant: A side whose cards come to 8 points or more, not counting the last trick, gets 2 extra.
  slip: worth is counted in thirds of a point in this game, so comparing its sum with 8 pays the bonus from under three
    points.
  wrong: |
    extends: tressette
    scoring:
      big_hand:
        when: sum(worth of won) >= 8
        points: 2
  right: |
    extends: tressette
    scoring:
      big_hand:
        when: sum(worth of won) >= 24
        points: 2

grand-slam-bonus:
  meant: A side that takes all thirteen tricks scores 3 extra points.
  slip: It compares count(won) with 13, but won holds cards and not tricks, so the bonus is never paid.
  wrong: |
    extends: whist
    scoring:
      grand_slam:
        when: count(won) == 13
        points: 3
  right: |
    extends: whist
    scoring:
      grand_slam:
        when: tricks == 13
        points: 3

leftovers-to-last-player:
  meant: The cards left on the table at the end go to whoever played the last card, whether it captured or not.
  slip: A bare won is the current player's, and the turn has already passed on, so the leftovers go to the next player.
  wrong: |
    extends: scopa
    change:
      steps:
        leftovers: move table to won
  right: |
    extends: scopa
    change:
      steps:
        leftovers: move table to (player - 1).won

one-double-per-game:
  meant: Once in the whole game, just after the bidding, each player may call double, and their score for that deal counts
    twice.
  slip: 'The counter that remembers the call lacks lasts: match, so it is wiped at each shuffle and players can double
    every deal.'
  wrong: |
    extends: oh-hell
    counters:
      doubled: {owner: player, start: false}
      double_used: {owner: player, start: false}
    moves:
      double:
        when: not double_used because "you have had your double"
        do: [set doubled to true, set double_used to true]
      no_double: {}
    steps:
      doubling: {after: bidding, each: player, do: choose double or no_double}
    settling:
      doubled: {when: doubled, becomes: 2 * round_score}
  right: |
    extends: oh-hell
    counters:
      doubled: {owner: player, start: false}
      double_used: {owner: player, start: false, lasts: match}
    moves:
      double:
        when: not double_used because "you have had your double"
        do: [set doubled to true, set double_used to true]
      no_double: {}
    steps:
      doubling: {after: bidding, each: player, do: choose double or no_double}
    settling:
      doubled: {when: doubled, becomes: 2 * round_score}

red-kings:
  meant: Each red king that you capture is worth a point.
  slip: and binds tighter than or, so without brackets it counts the king of diamonds and every heart.
  wrong: |
    extends: scopa
    set:
      deck: court
    scoring:
      red_kings:
        points: count(won where rank == K and suit == D or suit == H)
  right: |
    extends: scopa
    set:
      deck: court
    scoring:
      red_kings:
        points: count(won where rank == K and (suit == D or suit == H))

redeal-on-seven-of-a-suit:
  meant: If anyone is dealt seven or more cards of one suit, the cards are dealt again.
  slip: 'The step lacks each: player, so only the first player''s hand is looked at.'
  wrong: |
    extends: tressette
    steps:
      freak_hand:
        after: deal
        when: any(count(hand where suit == s) >= 7 for each s in suits)
        do: redeal because "somebody has seven of a suit"
  right: |
    extends: tressette
    steps:
      freak_hand:
        after: deal
        each: player
        when: any(count(hand where suit == s) >= 7 for each s in suits)
        do: redeal because "somebody has seven of a suit"

redeal-on-turned-ace:
  meant: If the card turned up for trumps is an ace, we shuffle and deal again.
  slip: It looks at the top of the stock, but the turned-up card has been put at the bottom, so an unrelated hidden card
    decides the redeal.
  wrong: |
    extends: briscola
    steps:
      ace_turned:
        after: turn_up
        do: redeal when top(stock).rank == A because "an ace was turned up"
  right: |
    extends: briscola
    steps:
      ace_turned:
        after: turn_up
        do: redeal when bottom(stock).rank == A because "an ace was turned up"

reward-for-no-tricks:
  meant: Getting through a deal without taking a single trick earns you a 5-point bonus, off your score.
  slip: 'The bonus is written as points: 5, but points are bad in Hearts, so it is a penalty.'
  wrong: |
    extends: hearts
    scoring:
      clean_hand_bonus:
        when: empty(won)
        points: 5
  right: |
    extends: hearts
    scoring:
      clean_hand_bonus:
        when: empty(won)
        points: -5

sevens-worth-five:
  meant: Sevens are worth 5 card points each; the other cards count as usual.
  slip: 'The table ends in else: 0 as if it only added a line to the old one, so aces, threes and courts become worthless.'
  wrong: |
    extends: briscola
    change:
      attributes:
        worth:
          by: rank
          7: 5
          else: 0
  right: |
    extends: briscola
    change:
      attributes:
        worth:
          by: rank
          7: 5
          else: inherited

strict-endgame:
  meant: Once the stock is gone you must follow suit, and if you cannot, you must trump.
  slip: Following and trumping are joined with or in one where, so a player who could follow suit may trump instead.
  wrong: |
    extends: briscola
    change:
      rules:
        playable:
          if any(stock) or empty(table) then hand
          else (hand where suit == led or suit == trump otherwise hand)
  right: |
    extends: briscola
    change:
      rules:
        playable:
          if any(stock) or empty(table) then hand
          else (hand where suit == led otherwise hand where suit == trump otherwise hand)

taker-leads:
  meant: The player who takes leads to the first trick.
  slip: first_player is worked out as the round begins, before anybody has taken, so the player after the dealer still
    leads.
  wrong: |
    extends: belote
    change:
      match:
        first_player: taker otherwise eldest
  right: |
    extends: belote
    steps:
      taker_leads:
        before: play
        do: set player to taker

two-aces-in-a-trick:
  meant: Winning a trick that holds two or more aces earns your side an extra point.
  slip: The step comes after keep_trick, when the trick has already left the table, so it never finds an ace.
  wrong: |
    extends: tressette
    counters:
      ace_tricks: {owner: side}
    steps:
      spot_aces:
        after: keep_trick
        when: count(table where rank == A) >= 2
        do: add 1 to ace_tricks
    scoring:
      ace_tricks:
        points: ace_tricks
  right: |
    extends: tressette
    counters:
      ace_tricks: {owner: side}
    steps:
      spot_aces:
        before: keep_trick
        when: count(table where rank == A) >= 2
        do: add 1 to ace_tricks
    scoring:
      ace_tricks:
        points: ace_tricks

two-off-per-trick-missed:
  meant: A missed bid scores nothing for tricks and costs 2 points for every trick that you are out by, over or under.
  slip: The difference has no abs, so a player who takes fewer tricks than bid gains points.
  wrong: |
    extends: oh-hell
    set:
      missed_bid_scores: false
    scoring:
      missed_by:
        points: -2 * (tricks - bid)
  right: |
    extends: oh-hell
    set:
      missed_bid_scores: false
    scoring:
      missed_by:
        points: -2 * abs(tricks - bid)

