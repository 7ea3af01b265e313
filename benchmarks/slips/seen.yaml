ace-and-re-of-coins-score:
  meant: The Asso of coins and the Re of coins are each worth a point.
  slip: '`and` binds tighter than `or`, so without brackets every Re of any suit scores.'
  wrong: |
    extends: scopa-italiana
    scoring:
      fine_coins:
        points: count(won where suit == D and rank == A or rank == K)
  right: |
    extends: scopa-italiana
    scoring:
      fine_coins:
        points: count(won where suit == D and (rank == A or rank == K))

basra-worth-set-at-the-table:
  meant: We agree before the match what a basra is worth, and it is 15 unless we say otherwise.
  slip: '`points` is the whole item and not the price of one basra, so every side gets a flat 15 however many basras it
    made.'
  wrong: |
    extends: basra
    options:
      basra_worth: {default: 15, min: 5, max: 50, about: Points for each basra}
    change:
      scoring:
        basras:
          points: basra_worth
  right: |
    extends: basra
    options:
      basra_worth: {default: 15, min: 5, max: 50, about: Points for each basra}
    change:
      scoring:
        basras:
          points: basra_worth * sweeps

dealers-team-gets-tied-cards:
  meant: When the cards are split twenty each, the point for cards goes to the dealing partnership.
  slip: In scoring `player` is only the first seat of the side, so nobody gets the point when seat 2 or 3 dealt.
  wrong: |
    extends: scopone
    scoring:
      tied_cards:
        label: Cards tied, to the dealing side
        when: count(won) == 20 and player == dealer
  right: |
    extends: scopone
    scoring:
      tied_cards:
        label: Cards tied, to the dealing side
        when: count(won) == 20 and side == dealer.side

each-player-may-knock-once:
  meant: Each player may, once a round, knock and skip their turn.
  slip: The counter has no `owner`, so there is one for the whole table and the first knock uses up everybody's.
  wrong: |
    extends: scopone
    counters:
      knocked:
        start: false
    moves:
      knock:
        when: not knocked
        do: set knocked to true
    change:
      steps:
        play_card: choose capture or trail or knock when any(hand)
  right: |
    extends: scopone
    counters:
      knocked:
        owner: player
        start: false
    moves:
      knock:
        when: not knocked
        do: set knocked to true
    change:
      steps:
        play_card: choose capture or trail or knock when any(hand)

exactly-100-falls-back-to-50:
  meant: If a round leaves your total on exactly 100, you fall back to 50.
  slip: In settling `score` does not yet include this round, so the 50 comes off a round late, for a side that began the
    round on 100.
  wrong: |
    extends: basra
    settling:
      fall_back:
        label: Back to 50
        when: score == 100
        becomes: round_score - 50
  right: |
    extends: basra
    settling:
      fall_back:
        label: Back to 50
        when: score + round_score == 100
        becomes: round_score - 50

four-rounds-and-stop:
  meant: We play exactly four rounds, whatever the score, and the highest total wins.
  slip: '`over` is asked while `round` is still the round just played, so `round > 4` lets a fifth round be played.'
  wrong: |
    extends: scopa
    name: Four-round Scopa
    change:
      match:
        over: round > 4
  right: |
    extends: scopa
    name: Four-round Scopa
    change:
      match:
        over: round >= 4

jack-needs-a-pile-of-three:
  meant: A jack takes the pile only if there are at least three cards face up on it or a jack is on top; otherwise it
    is just laid down.
  slip: The condition is put on the `capture` move while `trail` still asks `captures(card)`, so on a small pile the jack
    can be neither used nor laid down.
  wrong: |
    extends: pisti
    change:
      moves:
        capture:
          when: card.rank != J or count(table) >= 3 or jack_on_top
  right: |
    extends: pisti
    change:
      rules:
        captures(card): inherited(card) where card.rank != J or count(table) >= 3 or jack_on_top

last-to-capture-deals-next:
  meant: Whoever made the last capture of the round deals the next one.
  slip: The new step is put before `next_dealer`, which still runs and passes the deal one seat further on.
  wrong: |
    extends: scopone
    steps:
      last_taker_deals:
        before: next_dealer
        when: last_taker != nobody
        do: set dealer to last_taker
  right: |
    extends: scopone
    steps:
      last_taker_deals:
        after: next_dealer
        when: last_taker != nobody
        do: set dealer to last_taker

need-a-pisti-to-win:
  meant: The match cannot end until the leading side has made at least one pişti at some time in the match.
  slip: The bare counter in `over` belongs to whoever happens to be the current player, not to the leading side, so the
    wrong side's piştis can decide it.
  wrong: |
    extends: pisti
    counters:
      match_pistis: {owner: side, lasts: match}
    steps:
      remember_pisti:
        after: count_sweep
        do: add sweep(card) to match_pistis
    change:
      match:
        over: inherited and match_pistis > 0
  right: |
    extends: pisti
    counters:
      match_pistis: {owner: side, lasts: match}
    steps:
      remember_pisti:
        after: count_sweep
        do: add sweep(card) to match_pistis
    change:
      match:
        over: inherited and any(leaders where match_pistis > 0)

no-red-king-costs-a-point:
  meant: A player who has captured neither of the red kings loses a point.
  slip: '`KD + KH not in won` holds when at least one is missing, so a player with one red king is penalised too.'
  wrong: |
    extends: scopa
    set:
      deck: court
    scoring:
      no_red_king:
        when: KD + KH not in won
        points: -1
  right: |
    extends: scopa
    set:
      deck: court
    scoring:
      no_red_king:
        when: KD not in won and KH not in won
        points: -1

one-fresh-hand-a-match:
  meant: Once in the whole match, on your turn, you may put your hand under the stock and take as many new cards before
    you play, if the stock has enough.
  slip: 'The counter has no `lasts: match`, so it is reset at every shuffle and the fresh hand can be had once a round.'
  wrong: |
    extends: scopa
    zones:
      thrown_in: {seen_by: nobody}
    counters:
      refreshed: {owner: player, start: false}
    moves:
      fresh_hand:
        when: not refreshed and count(stock) >= count(hand)
        do:
          - move hand to thrown_in
          - deal count(thrown_in) to hand
          - move thrown_in under stock
          - set refreshed to true
          - repeat turn
    change:
      steps:
        play_card: choose capture or trail or fresh_hand when any(hand)
  right: |
    extends: scopa
    zones:
      thrown_in: {seen_by: nobody}
    counters:
      refreshed: {owner: player, start: false, lasts: match}
    moves:
      fresh_hand:
        when: not refreshed and count(stock) >= count(hand)
        do:
          - move hand to thrown_in
          - deal count(thrown_in) to hand
          - move thrown_in under stock
          - set refreshed to true
          - repeat turn
    change:
      steps:
        play_card: choose capture or trail or fresh_hand when any(hand)

pairs-capture-as-well:
  meant: Instead of making fifteen, you may take one card of the same rank as the one you play.
  slip: Without `singles` the matching cards are a single catch, so the card takes all the cards of its rank at once.
  wrong: |
    extends: escoba
    change:
      rules:
        captures(card): inherited(card) + (table where rank == card.rank)
  right: |
    extends: escoba
    change:
      rules:
        captures(card): inherited(card) + singles(table where rank == card.rank)

pile-never-starts-on-ace-or-jack:
  meant: If the card turned up to start the pile is an ace or a jack, it goes under the stock and we turn another, until
    it is neither.
  slip: '`when` is tested once where `while` was needed, so a second ace or jack stays on the pile.'
  wrong: |
    extends: pisti
    set:
      opening_jack: replaced
    steps:
      replace_ace:
        after: replace_jack
        when: top(table).rank in [A, J]
        do:
          - move table under stock
          - deal 1 to table
  right: |
    extends: pisti
    set:
      opening_jack: replaced
    steps:
      replace_ace:
        after: replace_jack
        while: top(table).rank in [A, J]
        do:
          - move table under stock
          - deal 1 to table

settebello-gives-another-turn:
  meant: If you capture the settebello from the table, you play again straight away.
  slip: '`card` is the card played from the hand, so the extra turn goes to whoever captures with the settebello, not
    to whoever takes it.'
  wrong: |
    extends: scopa-italiana
    steps:
      play_again:
        after: note_taker
        when: card == 7D
        do: repeat turn
  right: |
    extends: scopa-italiana
    steps:
      play_again:
        after: note_taker
        when: 7D in taken
        do: repeat turn

six-cards-at-a-time:
  meant: We deal six cards at a time instead of three, and play to 16.
  slip: The rule is written under a top-level `rules` and not under `change`, so it is a second rule and the deal still
    gives three.
  wrong: |
    extends: scopa
    set:
      target: 16
    rules:
      cards_each: 6
  right: |
    extends: scopa
    set:
      target: 16
    change:
      rules:
        cards_each: 6

small-card-basra-is-double:
  meant: A basra made with an ace, 2 or 3 counts double.
  slip: Courts have `number` 0, so `card.number <= 3` also doubles a basra made with a queen or king.
  wrong: |
    extends: basra
    change:
      rules:
        sweep(card): if card.number <= 3 then 2 * inherited(card) else inherited(card)
  right: |
    extends: basra
    change:
      rules:
        sweep(card): if card.number in [1, 2, 3] then 2 * inherited(card) else inherited(card)

swap-a-card-with-the-stock:
  meant: Once a round, while the stock lasts, you may put a card at the bottom of the stock and draw the top one before
    you play.
  slip: '`move card to stock` puts it on top, so the player draws the same card straight back.'
  wrong: |
    extends: basra
    counters:
      swapped: {owner: player, start: false}
    moves:
      swap:
        card: hand
        secret: true
        when: any(stock) and not swapped
        do:
          - move card to stock
          - deal 1 to hand
          - set swapped to true
          - repeat turn
    change:
      steps:
        play_card: choose capture or trail or swap when any(hand)
  right: |
    extends: basra
    counters:
      swapped: {owner: player, start: false}
    moves:
      swap:
        card: hand
        secret: true
        when: any(stock) and not swapped
        do:
          - move card under stock
          - deal 1 to hand
          - set swapped to true
          - repeat turn
    change:
      steps:
        play_card: choose capture or trail or swap when any(hand)

three-aces-dealt-bonus:
  meant: With nine cards each, a player who is dealt three or more aces scores 3 for their side.
  slip: The scoring item looks at `hand` when the round is over and the hands are empty, so it never scores; the holding
    must be noted after the deal.
  wrong: |
    extends: scopone
    set:
      hand_size: 9
    scoring:
      aces_in_hand:
        when: count(hand where value == 1) >= 3
        points: 3
  right: |
    extends: scopone
    set:
      hand_size: 9
    counters:
      dealt_aces: {owner: side, start: false}
    steps:
      note_aces:
        before: play
        each: player
        do: set dealt_aces to true when count(hand where value == 1) >= 3
    scoring:
      aces_in_hand:
        when: dealt_aces
        points: 3

three-or-four-queens-bonus:
  meant: Three queens are worth 5 points, and all four are worth 10 instead.
  slip: The two items share no `best_of`, so four queens score both and come to 15.
  wrong: |
    extends: pisti
    scoring:
      three_queens:
        when: count(won where rank == Q) >= 3
        points: 5
      four_queens:
        when: count(won where rank == Q) == 4
        points: 10
  right: |
    extends: pisti
    scoring:
      three_queens:
        when: count(won where rank == Q) >= 3
        points: 5
        best_of: queens
      four_queens:
        when: count(won where rank == Q) == 4
        points: 10
        best_of: queens

two-to-the-table-each-deal:
  meant: Before each new deal of hands, the top two cards of the stock are turned onto the table.
  slip: A step put before `deal_again` does not share its condition, so two cards are turned up before every turn and
    not just before a new deal.
  wrong: |
    extends: escoba
    steps:
      feed_table:
        before: deal_again
        when: count(stock) >= players + 2
        do: deal 2 to table
  right: |
    extends: escoba
    steps:
      feed_table:
        before: deal_again
        when: empty(hand of seats) and count(stock) >= players + 2
        do: deal 2 to table

ace-of-hearts-costs-five:
  meant: The ace of hearts costs 5 points instead of 1, and shooting the moon is still 0 for the shooter and 26 for the
    others.
  slip: It changes the card's `worth`, which the Hearts scoring items do not add up, so the ace still costs 1 and the
    test for a moon (worth 26) goes wrong.
  wrong: |
    extends: hearts
    change:
      attributes:
        worth: if it == AH then 5 else inherited
  right: |
    extends: hearts
    change:
      scoring:
        hearts:
          points: inherited + (if AH in won and not shot_the_moon then 4 else 0)

cappotto-doubles:
  meant: A side that takes all 11 points in the play of a hand gets 11 more.
  slip: It compares the sum of `worth` with 11, but worth is in thirds and leaves out the last trick, so a side with 11
    thirds gets the bonus and a real cappotto does not.
  wrong: |
    extends: tressette
    settling:
      cappotto:
        when: sum(worth of won) == 11
        becomes: round_score + 11
  right: |
    extends: tressette
    settling:
      cappotto:
        when: total - declared == 11
        becomes: round_score + 11

eight-hands-at-most:
  meant: The game ends at 100 as usual, and it also ends after the eighth hand if nobody has got there.
  slip: The two endings are joined with `and`, so the match goes on until both have happened.
  wrong: |
    extends: hearts
    options:
      hand_limit: {default: 8, min: 1, about: The most hands in a match}
    change:
      match:
        over: inherited and round >= hand_limit
  right: |
    extends: hearts
    options:
      hand_limit: {default: 8, min: 1, about: The most hands in a match}
    change:
      match:
        over: inherited or round >= hand_limit

exactly-100-back-to-50:
  meant: If a hand leaves you on exactly 100, you drop back to 50.
  slip: It tests `score`, which during settling does not yet include this round, so landing on 100 gives no reprieve.
  wrong: |
    extends: hearts
    settling:
      reprieve:
        label: Exactly 100
        when: score == 100
        becomes: round_score - 50
  right: |
    extends: hearts
    settling:
      reprieve:
        label: Exactly 100
        when: score + round_score == 100
        becomes: round_score - 50

highest-bidder-leads:
  meant: The highest bidder leads to the first trick, and of equal bidders the one who bid first.
  slip: It looks through `seats`, which starts at seat 0 and not at the first bidder, so a tie goes to the lowest seat
    number.
  wrong: |
    extends: oh-hell
    steps:
      first_lead:
        after: bidding
        do: set player to highest(bid of seats)
  right: |
    extends: oh-hell
    steps:
      first_lead:
        after: bidding
        do: set player to highest(bid of around(eldest))

last-trick-winner-deals:
  meant: Whoever takes the last trick deals the next hand.
  slip: The new step goes before next_dealer, which still runs and passes the deal on, so the player after the winner
    deals.
  wrong: |
    extends: whist
    steps:
      winner_deals:
        before: next_dealer
        do: set dealer to last_taker
  right: |
    extends: whist
    steps:
      winner_deals:
        after: next_dealer
        do: set dealer to last_taker

no-ace-thrown-on-first-trick:
  meant: On the first trick, a player who cannot follow suit may not throw an ace.
  slip: It tests for the first trick with `empty(won)`, which is only the player's own side's pile, so the ban lasts until
    that side has taken a trick.
  wrong: |
    extends: tressette
    rules:
      first_trick: empty(won)
      no_aces: hand where rank != A because "no ace may be thrown on the first trick"
    change:
      rules:
        playable:
          if first_trick and any(table)
          then following otherwise no_aces otherwise hand
          else inherited
  right: |
    extends: tressette
    rules:
      first_trick: empty(won of seats)
      no_aces: hand where rank != A because "no ace may be thrown on the first trick"
    change:
      rules:
        playable:
          if first_trick and any(table)
          then following otherwise no_aces otherwise hand
          else inherited

no-bid-above-five:
  meant: Nobody may bid more than five tricks.
  slip: The new `when` replaces the old one for want of `inherited`, so the dealer may now make the bids add up to the
    number of tricks.
  wrong: |
    extends: oh-hell
    change:
      moves:
        bid:
          when: (named <= 5 because "five is the highest bid")
  right: |
    extends: oh-hell
    change:
      moves:
        bid:
          when: inherited and (named <= 5 because "five is the highest bid")

one-fresh-card-each:
  meant: Once in each hand, while the stock lasts, each player may draw a fresh card and shuffle one of their own back
    into the stock, the turned-up card staying at the bottom.
  slip: 'The counter has no `owner: player`, so there is one for the whole table and the first exchange uses up everyone''s.'
  wrong: |
    extends: briscola
    counters:
      exchanged: {start: false}
      face_up: {holds: card}
    moves:
      exchange:
        card: hand
        secret: true
        when: count(stock) > 1 and not exchanged
        do:
          - set face_up to turned_up
          - deal 1 to hand
          - move card into stock
          - move face_up under stock
          - set exchanged to true
          - repeat turn
    change:
      steps:
        play_card: choose play or swap or exchange when any(hand)
  right: |
    extends: briscola
    counters:
      exchanged: {owner: player, start: false}
      face_up: {holds: card}
    moves:
      exchange:
        card: hand
        secret: true
        when: count(stock) > 1 and not exchanged
        do:
          - set face_up to turned_up
          - deal 1 to hand
          - move card into stock
          - move face_up under stock
          - set exchanged to true
          - repeat turn
    change:
      steps:
        play_card: choose play or swap or exchange when any(hand)

over-ninety-counts-double:
  meant: A hand won with more than 90 card points counts as two games.
  slip: It takes `total` for the card points, but in Briscola that is the 0 or 1 that the round scores, so nothing is
    ever doubled.
  wrong: |
    extends: briscola
    set:
      target: 4
    settling:
      big_win:
        label: More than 90
        when: total > 90
        becomes: 2 * round_score
  right: |
    extends: briscola
    set:
      target: 4
    settling:
      big_win:
        label: More than 90
        when: sum(worth of won) > 90
        becomes: 2 * round_score

pass-left-then-right:
  meant: We pass to the left and to the right in alternate hands, never across, and there is no hand without a pass.
  slip: The rule is written under a top-level `rules` and not under `change`, so it is a second rule that the game never
    uses and the usual rota stays.
  wrong: |
    extends: hearts
    name: Left and right Hearts
    rules:
      pass_distance: if round mod 2 == 1 then 1 else -1
  right: |
    extends: hearts
    name: Left and right Hearts
    change:
      rules:
        pass_distance: if round mod 2 == 1 then 1 else -1

pass-only-one-card:
  meant: Everyone passes just one card instead of three.
  slip: 'Giving the step a bare action replaces all of it, `each: player` included, so only the first player passes a
    card and the hands end up uneven.'
  wrong: |
    extends: hearts
    change:
      steps:
        pick_three: choose pass
  right: |
    extends: hearts
    change:
      steps:
        pick_three:
          each: player
          until: count(passed) == 1
          do: choose pass

point-for-the-last-trick:
  meant: The partnership that takes the last trick scores an extra point.
  slip: It compares last_taker with player, which in scoring is only the side's first seat, so a last trick taken by seat
    2 or 3 scores nothing.
  wrong: |
    extends: whist
    scoring:
      last_trick:
        label: Last trick
        when: empty(hand of seats) and last_taker == player
        points: 1
  right: |
    extends: whist
    scoring:
      last_trick:
        label: Last trick
        when: empty(hand of seats) and last_taker.side == side
        points: 1

three-sevens-redeal:
  meant: If anyone's first five cards include three or more sevens, the cards are dealt again.
  slip: 'Without `each: player` the step looks only at the current player''s hand, so the other three never get a redeal.'
  wrong: |
    extends: belote
    steps:
      misdeal:
        after: deal
        when: count(hand where rank == 7) >= 3
        do: redeal because "a player was dealt three sevens"
  right: |
    extends: belote
    steps:
      misdeal:
        after: deal
        each: player
        when: count(hand where rank == 7) >= 3
        do: redeal because "a player was dealt three sevens"

trick-won-with-an-ace:
  meant: Each trick that is won by an ace earns that side an extra point.
  slip: The step comes after keep_trick, when the table is already empty and there is no winning card, so nothing is ever
    counted.
  wrong: |
    extends: tressette
    counters:
      ace_tricks: {owner: side, label: Tricks won by an ace}
    steps:
      note_ace:
        after: keep_trick
        when: winning_card.rank == A
        do: add 1 to ace_tricks
    scoring:
      ace_tricks:
        points: ace_tricks
  right: |
    extends: tressette
    counters:
      ace_tricks: {owner: side, label: Tricks won by an ace}
    steps:
      note_ace:
        before: keep_trick
        when: winning_card.rank == A
        do: add 1 to ace_tricks
    scoring:
      ace_tricks:
        points: ace_tricks

trumps-must-be-broken:
  meant: You may not lead a trump until one has been played, unless you have nothing else.
  slip: It has no `otherwise hand`, so a leader who holds only trumps before any has been played has no legal move and
    the match stops.
  wrong: |
    extends: whist
    rules:
      trumps_broken: any((won of seats) where suit == trump)
      plain_cards: hand where suit != trump because "trumps have not been broken"
    change:
      rules:
        playable:
          if empty(table) and not trumps_broken
          then plain_cards
          else inherited
  right: |
    extends: whist
    rules:
      trumps_broken: any((won of seats) where suit == trump)
      plain_cards: hand where suit != trump because "trumps have not been broken"
    change:
      rules:
        playable:
          if empty(table) and not trumps_broken
          then plain_cards otherwise hand
          else inherited

turned-up-jack-must-be-taken:
  meant: When the turned-up card is a jack, the first player is not allowed to pass.
  slip: The `when` states the case that is forbidden, but it means when the move is allowed, so passing is possible only
    on a turned-up jack and the first player must take every other card.
  wrong: |
    extends: belote
    rules:
      forced_jack: first(drawn).rank == J and player == eldest
    change:
      moves:
        pass:
          when: inherited and (forced_jack because "a turned-up jack must be taken")
  right: |
    extends: belote
    rules:
      forced_jack: first(drawn).rank == J and player == eldest
    change:
      moves:
        pass:
          when: inherited and (not forced_jack because "a turned-up jack must be taken")

twenty-for-making-the-contract:
  meant: Takers who make their contract get a bonus of 20 points.
  slip: '`becomes` is the new score and not an amount to add, so successful takers score just 20 for the round.'
  wrong: |
    extends: belote
    settling:
      contract_made:
        label: Contract made
        when: takers and not dedans and not litige
        becomes: 20
  right: |
    extends: belote
    settling:
      contract_made:
        label: Contract made
        when: takers and not dedans and not litige
        becomes: round_score + 20

two-thirds-round-up:
  meant: Two thirds of a point left over count as a whole point.
  slip: Without brackets only the 1 is divided by 3, so every third scores a whole point.
  wrong: |
    extends: tressette
    change:
      scoring:
        card_points:
          points: sum(worth of won) + 1 / 3
  right: |
    extends: tressette
    change:
      scoring:
        card_points:
          points: (sum(worth of won) + 1) / 3

zero-bid-earns-five:
  meant: Making a bid of zero earns only 5 points instead of the usual 10.
  slip: It adds a new item and leaves the usual bonus to score as well, so a made zero bid earns 15.
  wrong: |
    extends: oh-hell
    scoring:
      zero_bid:
        when: bid == 0 and tricks == 0
        points: 5
  right: |
    extends: oh-hell
    scoring:
      zero_bid:
        when: bid == 0 and tricks == 0
        points: 5
    change:
      scoring:
        exact_bid: {when: inherited and bid > 0}

ace-of-trumps-counts-twenty:
  meant: The round still goes to the most card points, but the ace of trumps counts 20 instead of 11.
  slip: The ace of trumps still counts 11, because the general line for aces comes first in the `if` chain and the trump
    line is never reached.
  wrong: |
    extends: briscola
    change:
      attributes:
        worth:
          if rank == A then 11
          else if rank == A and suit == trump then 20
          else inherited
  right: |
    extends: briscola
    change:
      attributes:
        worth:
          if rank == A and suit == trump then 20
          else if rank == A then 11
          else inherited

break-trumps-first:
  meant: You may not lead a trump until one has been played, unless trumps are all you have.
  slip: The ban also stops a player who cannot follow from trumping, because the condition does not say that it is only
    for the lead.
  wrong: |
    extends: whist
    rules:
      trumps_broken: any((won of seats) where suit == trump)
    change:
      rules:
        playable:
          inherited where suit != trump or trumps_broken
          because "trumps have not been broken"
          otherwise inherited
  right: |
    extends: whist
    rules:
      trumps_broken: any((won of seats) where suit == trump)
    change:
      rules:
        playable:
          inherited where suit != trump or trumps_broken or any(table)
          because "trumps have not been broken"
          otherwise inherited

chaff-counts-nothing:
  meant: Chaff cards are worth nothing, and as ever you score what you took above or below an even share of the pack.
  slip: Everyone ends 8 points too low each round, because the inherited `par` line still shares out 264 card points where
    there are now 240.
  wrong: |
    extends: hana-awase
    change:
      attributes:
        worth: if class == chaff then 0 else inherited
  right: |
    extends: hana-awase
    change:
      attributes:
        worth: if class == chaff then 0 else inherited
      settling:
        par:
          becomes: round_score - 240 / players

cheap-sake:
  meant: The two sake yaku are worth only 3 points each.
  slip: They still score 5, because the rule is written at the top level instead of under `change`, which makes a second
    rule that the base game does not use.
  wrong: |
    extends: koikoi
    name: Cheap sake
    rules:
      sake_points: 3
  right: |
    extends: koikoi
    name: Cheap sake
    change:
      rules:
        sake_points: 3

every-whole-month-scores:
  meant: Every month of which you take all four cards is a yaku of 10, on top of the usual ones.
  slip: Two or three whole months still score only 10, because an item with `when` scores once and not once for each month
    that satisfies it.
  wrong: |
    extends: hana-awase
    scoring:
      whole_month:
        label: Whole month
        when: four_of_a_kind(won)
        points: 10
  right: |
    extends: hana-awase
    scoring:
      whole_month:
        label: Whole month
        when: four_of_a_kind(won)
        points: 10 * sets_of(4, won)

exactly-hundred-back-to-fifty:
  meant: If a round leaves you on exactly 100, your score goes back to 50.
  slip: Landing on 100 adds 50 to the old score instead, because `becomes` is the score for the round and not the running
    total.
  wrong: |
    extends: hearts
    settling:
      back_to_fifty:
        label: Exactly 100
        when: score + round_score == 100
        becomes: 50
  right: |
    extends: hearts
    settling:
      back_to_fifty:
        label: Exactly 100
        when: score + round_score == 100
        becomes: 50 - score

failed-koi-koi-costs-three:
  meant: If you call koi-koi and the other player then wins the round, you lose 3 points.
  slip: The penalty is never paid, because it is written as a scoring item and the inherited settling then sets the loser's
    round to 0.
  wrong: |
    extends: felifuda
    scoring:
      failed_koi_koi:
        label: Called koi-koi and lost
        when: calls > 0 and winner == opponent
        points: -3
  right: |
    extends: felifuda
    settling:
      failed_koi_koi:
        label: Called koi-koi and lost
        when: calls > 0 and winner == opponent
        becomes: -3

follow-suit-when-stock-is-gone:
  meant: We play with four, and once the stock is gone you must follow the suit that was led if you can.
  slip: The third and fourth players must follow the card just played instead of the lead, because the lead is at the
    bottom of the trick and not the top.
  wrong: |
    extends: briscola
    set:
      players: 4
    change:
      rules:
        playable:
          if any(stock) then hand
          else (hand where suit == top(table).suit otherwise hand)
  right: |
    extends: briscola
    set:
      players: 4
    change:
      rules:
        playable:
          if any(stock) then hand
          else (hand where suit == bottom(table).suit otherwise hand)

last-three-rounds-double:
  meant: The last three rounds of the match count double.
  slip: The last four rounds are doubled, because `round >= rounds - 3` takes in round 9 of 12 as well.
  wrong: |
    extends: koikoi
    settling:
      home_stretch:
        label: Home stretch
        when: round >= rounds - 3
        becomes: 2 * round_score
  right: |
    extends: koikoi
    settling:
      home_stretch:
        label: Home stretch
        when: round > rounds - 3
        becomes: 2 * round_score

lay-down-a-king:
  meant: You may always lay a king on the table instead of capturing with it.
  slip: The new move is never offered, because no `choose` step names it.
  wrong: |
    extends: scopa
    moves:
      lay_king:
        card: hand where rank == K
        when: any(captures(card))
        do: move card to table
  right: |
    extends: scopa
    moves:
      lay_king:
        card: hand where rank == K
        when: any(captures(card))
        do: move card to table
    change:
      steps:
        play_card: choose capture or trail or lay_king when any(hand)

no-aces-in-sums:
  meant: An ace can only be taken by another ace, never as part of a sum.
  slip: Any ace lying on the table forbids every sum, even those without it, because the condition looks at `table` instead
    of at the catch `it`.
  wrong: |
    extends: scopa
    change:
      rules:
        sums(card):
          inherited(card) where not any(table where value == 1)
          because "an ace cannot be part of a sum"
  right: |
    extends: scopa
    change:
      rules:
        sums(card):
          inherited(card) where not any(it where value == 1)
          because "an ace cannot be part of a sum"

no-tricks-reward:
  meant: Get through a round without taking a single trick and you are rewarded with 5 points off your score.
  slip: The reward is a penalty of 5, because points are added as written even in a game where the lowest score wins.
  wrong: |
    extends: hearts
    scoring:
      clean_hands:
        label: Bonus for no tricks
        when: empty(won)
        points: 5
  right: |
    extends: hearts
    scoring:
      clean_hands:
        label: Bonus for no tricks
        when: empty(won)
        points: -5

no-trumps-in-hand-redeal:
  meant: If anyone is dealt no trumps at all, the cards are thrown in and dealt again.
  slip: 'Only the first player''s hand is looked at, because a bare `hand` is the current player''s and the step has no
    `each: player`.'
  wrong: |
    extends: whist
    steps:
      throw_in:
        after: deal
        when: empty(hand where suit == trump)
        do: redeal because "a player has no trumps"
  right: |
    extends: whist
    steps:
      throw_in:
        after: deal
        each: player
        when: empty(hand where suit == trump)
        do: redeal because "a player has no trumps"

sake-with-either-moon:
  meant: Tsukimi-zake is the Coupe de Saké with either moon, the white or the yellow.
  slip: The yellow moon scores Tsukimi-zake with no cup at all, because `and` binds tighter than `or` and the two moons
    were not bracketed.
  wrong: |
    extends: felifuda
    change:
      scoring:
        tsukimi_zake:
          when: sake_cup in won and lune_blanche in won or lune_jaune in won
  right: |
    extends: felifuda
    change:
      scoring:
        tsukimi_zake:
          when: sake_cup in won and (lune_blanche in won or lune_jaune in won)

storm-spoils-moon-viewing:
  meant: You cannot score Tsukimi-zake if you have taken the Rain Man or the Lightning; either one spoils it.
  slip: Only holding both cards spoils it, because `A + B not in won` means that at least one is missing, not that neither
    is there.
  wrong: |
    extends: koikoi
    change:
      scoring:
        tsukimi_zake:
          when: inherited and rain_man + lightning not in won
  right: |
    extends: koikoi
    change:
      scoring:
        tsukimi_zake:
          when: inherited and rain_man not in won and lightning not in won

swap-with-the-stock:
  meant: Once a round, each player may put a card under the stock and take the top one before playing.
  slip: The first player to swap uses it up for everybody, because the counter has no `owner` and so there is one for
    the whole table.
  wrong: |
    extends: hana-awase
    counters:
      swapped: {start: false}
    moves:
      swap:
        card: hand
        secret: true
        when: any(stock) and not swapped
        do:
          - deal 1 to hand
          - move card under stock
          - set swapped to true
          - repeat play_card
    change:
      steps:
        play_card: choose capture or trail or swap
  right: |
    extends: hana-awase
    counters:
      swapped: {owner: player, start: false}
    moves:
      swap:
        card: hand
        secret: true
        when: any(stock) and not swapped
        do:
          - deal 1 to hand
          - move card under stock
          - set swapped to true
          - repeat play_card
    change:
      steps:
        play_card: choose capture or trail or swap

ten-for-the-last-trick:
  meant: The last trick is worth 10 extra card points towards winning the round.
  slip: The last trick gives 10 match points and wins the match outright, because scoring items count rounds won here
    and card points are only what `most` compares.
  wrong: |
    extends: briscola
    scoring:
      last_trick:
        when: last_taker.side == side
        points: 10
  right: |
    extends: briscola
    change:
      scoring:
        card_points:
          most: inherited + (if last_taker.side == side then 10 else 0)

ten-tricks-bonus:
  meant: A side that takes ten tricks or more gets 2 extra points.
  slip: The bonus comes with only three tricks, because `count(won)` counts cards and not tricks.
  wrong: |
    extends: whist
    scoring:
      ten_tricks:
        label: Ten tricks or more
        when: count(won) >= 10
        points: 2
  right: |
    extends: whist
    scoring:
      ten_tricks:
        label: Ten tricks or more
        when: tricks >= 10
        points: 2

three-is-a-low-card:
  meant: For the children the cards win in their natural order, ace, king, horse, jack, 7 down to 2, and keep their usual
    points.
  slip: The 2 is the strongest card and the ace the weakest, because the ranks are listed from the best down and `order`
    counts up from the first.
  wrong: |
    extends: briscola
    change:
      attributes:
        strength: order(rank, [A, K, Q, J, 7, 6, 5, 4, 3, 2])
  right: |
    extends: briscola
    change:
      attributes:
        strength: order(rank, [2, 3, 4, 5, 6, 7, J, Q, K, A])

two-deals-running:
  meant: A side that wins the odd trick in two deals running gets an extra point for the second.
  slip: 'The bonus is never scored, because the counter goes back to its start at every shuffle without `lasts: match`.'
  wrong: |
    extends: whist
    counters:
      won_last_deal: {owner: side, start: false}
    steps:
      remember_winners:
        before: next_dealer
        each: player
        do: set won_last_deal to tricks >= 7
    scoring:
      streak:
        label: Two deals running
        when: won_last_deal and tricks >= 7
  right: |
    extends: whist
    counters:
      won_last_deal: {owner: side, start: false, lasts: match}
    steps:
      remember_winners:
        before: next_dealer
        each: player
        do: set won_last_deal to tricks >= 7
    scoring:
      streak:
        label: Two deals running
        when: won_last_deal and tricks >= 7

