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

ace-pisti-bonus:
  meant: Every pişti made with an ace earns five points on top of the usual ten.
  slip: It uses `set` where `add` is needed, so a side's second ace pişti in a round earns nothing extra.
  wrong: |
    extends: pisti
    counters:
      ace_bonus: {owner: side}
    steps:
      note_ace_pisti:
        after: count_sweep
        when: card.rank == A and sweep(card) > 0
        do: set ace_bonus to 5
    scoring:
      ace_pistis: {points: ace_bonus}
  right: |
    extends: pisti
    counters:
      ace_bonus: {owner: side}
    steps:
      note_ace_pisti:
        after: count_sweep
        when: card.rank == A and sweep(card) > 0
        do: add 5 to ace_bonus
    scoring:
      ace_pistis: {points: ace_bonus}

ace-sweeps-for-a-scopa:
  meant: An ace takes the whole table when no ace lies there, and that counts as a scopa.
  slip: It sets only `asso_scopa`, which does nothing unless `asso_piglia_tutto` is on too, so aces stay ordinary cards.
  wrong: |
    extends: scopone
    set:
      asso_scopa: true
  right: |
    extends: scopone
    set:
      asso_piglia_tutto: true
      asso_scopa: true

aces-count-two:
  meant: Every ace you capture is worth two points instead of one.
  slip: 'It gives the item `points: 2` as if that were per ace, so each side scores a flat 2 however many aces it has.'
  wrong: |
    extends: basra
    change:
      scoring:
        aces:
          points: 2
  right: |
    extends: basra
    change:
      scoring:
        aces:
          points: 2 * count(won where rank == A)

cappotto-bonus:
  meant: If the other side makes no points at all in a round, you get three extra.
  slip: It looks at the opponents' `score`, which is their match score before this round, so both sides get the bonus
    in the first round and a later shut-out gets none.
  wrong: |
    extends: scopone-scientifico
    settling:
      cappotto:
        when: all(score == 0 of opponents)
        becomes: round_score + 3
  right: |
    extends: scopone-scientifico
    settling:
      cappotto:
        when: all(round_score == 0 of opponents)
        becomes: round_score + 3

chaff-counts-nothing-2:
  meant: Chaff is worth nothing, so the deck holds 240 card points and par is an equal share of 240.
  slip: It reads `becomes` as what par becomes, but it is the player's new round score, so everyone scores exactly 80
    in every round.
  wrong: |
    extends: hana-awase
    change:
      attributes:
        worth: if class == chaff then 0 else inherited
      settling:
        par:
          becomes: 240 / players
  right: |
    extends: hana-awase
    change:
      attributes:
        worth: if class == chaff then 0 else inherited
      settling:
        par:
          becomes: round_score - 240 / players

chaff-king:
  meant: Having more chaff than each of the other players is a yaku worth ten.
  slip: It compares with the maximum over `seats`, which includes the player themselves, so nobody ever has more.
  wrong: |
    extends: hana-awase
    rules:
      chaffs: count(won where class == chaff)
    scoring:
      chaff_king:
        when: chaffs > max(chaffs of seats)
        points: 10
  right: |
    extends: hana-awase
    rules:
      chaffs: count(won where class == chaff)
    scoring:
      chaff_king:
        when: chaffs > max(chaffs of opponents)
        points: 10

december-counts-double:
  meant: Whatever is scored in the last round counts double.
  slip: It doubles `total`, the raw yaku before settling, so the loser scores too and the earlier doublings are lost.
  wrong: |
    extends: koikoi
    settling:
      last_round:
        label: Last round, doubled
        when: round == rounds
        becomes: 2 * total
  right: |
    extends: koikoi
    settling:
      last_round:
        label: Last round, doubled
        when: round == rounds
        becomes: 2 * round_score

double-stakes-every-third-round:
  meant: Every third round, the third, sixth, ninth and twelfth, is played for double stakes.
  slip: It tests `round mod 3 == 3`, counting the rounds 1, 2, 3 as players do, but the remainder of a third round is
    0, so no round is doubled.
  wrong: |
    extends: hana-awase
    settling:
      double_stakes:
        when: round mod 3 == 3
        becomes: 2 * round_score
  right: |
    extends: hana-awase
    settling:
      double_stakes:
        when: round mod 3 == 0
        becomes: 2 * round_score

escoba-in-one-suit:
  meant: An escoba counts double when all the cards swept are of the same suit as the card you played.
  slip: It uses a bare `suit` for the played card's suit, but before `of` that is each table card's own suit, so every
    escoba counts double.
  wrong: |
    extends: escoba
    change:
      rules:
        sweep(card): if all(it.suit == suit of table) then 2 else 1
  right: |
    extends: escoba
    change:
      rules:
        sweep(card): if all(it.suit == card.suit of table) then 2 else 1

exactly-twenty-one:
  meant: You must land on 21 exactly; if a round takes you past it, your match score goes back to 15.
  slip: '`becomes` sets the round''s score and not the match score, so going over adds 15 points and wins the match.'
  wrong: |
    extends: escoba
    settling:
      bust:
        label: Over 21, back to 15
        when: score + round_score > target
        becomes: 15
  right: |
    extends: escoba
    settling:
      bust:
        label: Over 21, back to 15
        when: score + round_score > target
        becomes: 15 - score

failed-koi-koi-costs-five:
  meant: If you called koi-koi and your opponent then wins the round, you lose five points.
  slip: It says 'the opponent won' as `winner != player`, which also holds when the winner is nobody, so a caller is fined
    in a drawn round too.
  wrong: |
    extends: felifuda
    settling:
      failed_call:
        when: calls > 0 and winner != player
        becomes: round_score - 5
  right: |
    extends: felifuda
    settling:
      failed_call:
        when: calls > 0 and winner == opponent
        becomes: round_score - 5

garage-band:
  meant: Four of the five instruments are a yaku worth 4, which gives way to the Screaming Cats when you get all five.
  slip: Only the new item is given the `best_of` word, so it is in a group by itself and all five instruments score 4
    on top of the 10.
  wrong: |
    extends: felifuda
    rules:
      instruments: micro + guitare + guitare_basse + tambour + synthe
    scoring:
      garage_band:
        when: count(won where it in instruments) >= 4
        points: 4
        best_of: screaming_cats
  right: |
    extends: felifuda
    rules:
      instruments: micro + guitare + guitare_basse + tambour + synthe
    scoring:
      garage_band:
        when: count(won where it in instruments) >= 4
        points: 4
        best_of: screaming_cats
    change:
      scoring:
        screaming_cats: {best_of: screaming_cats}

go-again-after-a-scopa:
  meant: Whoever clears the table plays again straight away if they still have a card.
  slip: It copies the test `taken == table` from the sweep count into a later step, when the catch has already left the
    table, so nobody ever goes again.
  wrong: |
    extends: scopa
    steps:
      go_again:
        after: note_taker
        when: taken == table and any(hand)
        do: repeat turn
  right: |
    extends: scopa
    steps:
      go_again:
        after: note_taker
        when: empty(table) and any(hand)
        do: repeat turn

guindis-needs-company:
  meant: The 7 of oros only scores its point if you have won at least three oros in all.
  slip: The new `when` replaces the old one instead of adding to `inherited`, so any side with three oros gets the point,
    with or without the 7.
  wrong: |
    extends: escoba
    change:
      scoring:
        seven_of_oros:
          when: count(won where suit == D) >= 3
  right: |
    extends: escoba
    change:
      scoring:
        seven_of_oros:
          when: inherited and count(won where suit == D) >= 3

kasu-from-eight:
  meant: Eight plain cards already make Kasu, for one point, with one more for each further plain card.
  slip: 'It changes only the item''s `when`, and the inherited `points: plains - 9` stays, so eight plain cards score
    -1 and nine score 0.'
  wrong: |
    extends: felifuda
    change:
      scoring:
        kasu:
          when: plains >= 8
  right: |
    extends: felifuda
    change:
      scoring:
        kasu:
          when: plains >= 8
          points: plains - 7

king-picks-a-picture:
  meant: A king captures any one picture card on the floor, of the player's choosing.
  slip: It gives the set of picture cards without `singles`, and a set is one catch, so the king takes all of them at
    once.
  wrong: |
    extends: basra
    change:
      rules:
        captures(card):
          if card.rank == K then (table where rank in [J, Q, K])
          else inherited(card)
  right: |
    extends: basra
    change:
      rules:
        captures(card):
          if card.rank == K then singles(table where rank in [J, Q, K])
          else inherited(card)

knock-once-a-round:
  meant: Each player may knock on the table and skip their turn once in a round.
  slip: The counter has no `owner`, so there is one for the whole table and the first knock uses up everybody's.
  wrong: |
    extends: scopa
    counters:
      knocked: {start: false}
    moves:
      knock:
        when: not knocked
        do: set knocked to true
    change:
      steps:
        play_card: choose capture or trail or knock when any(hand)
  right: |
    extends: scopa
    counters:
      knocked: {owner: player, start: false}
    moves:
      knock:
        when: not knocked
        do: set knocked to true
    change:
      steps:
        play_card: choose capture or trail or knock when any(hand)

loser-deals:
  meant: The loser of a round deals the next one; when nobody won, the dealer stays as usual.
  slip: Rewriting the step also throws away its `when winner != nobody`, so a drawn round stops the match with a fault.
  wrong: |
    extends: felifuda
    change:
      steps:
        next_dealer: set dealer to winner + 1
  right: |
    extends: felifuda
    change:
      steps:
        next_dealer: set dealer to winner + 1 when winner != nobody

most-picture-cards:
  meant: The side with the most picture cards, kings, queens and jacks all counted together, scores a point.
  slip: It lists the three counts under `most`, where later lines only break ties, so the point goes to most kings.
  wrong: |
    extends: scopone
    set:
      deck: court
    scoring:
      pictures:
        label: Most picture cards
        most:
          - count(won where rank == K)
          - count(won where rank == Q)
          - count(won where rank == J)
  right: |
    extends: scopone
    set:
      deck: court
    scoring:
      pictures:
        label: Most picture cards
        most:
          - count(won where rank == K)
            + count(won where rank == Q)
            + count(won where rank == J)

one-fresh-card:
  meant: Once a round, before playing, you may put a card at the bottom of the stock and draw the top one.
  slip: '`move card to stock` puts the card on top, so the player draws the very same card back.'
  wrong: |
    extends: pisti
    counters:
      refreshed: {owner: player, start: false}
    moves:
      refresh:
        card: hand
        secret: true
        when: any(stock) and not refreshed
        do:
          - move card to stock
          - deal 1 to hand
          - set refreshed to true
          - repeat turn
    change:
      steps:
        play_card: choose capture or trail or refresh when any(hand)
  right: |
    extends: pisti
    counters:
      refreshed: {owner: player, start: false}
    moves:
      refresh:
        card: hand
        secret: true
        when: any(stock) and not refreshed
        do:
          - move card under stock
          - deal 1 to hand
          - set refreshed to true
          - repeat turn
    change:
      steps:
        play_card: choose capture or trail or refresh when any(hand)

penalty-without-the-good-cards:
  meant: A side that has won neither the 2 of clubs nor the 10 of diamonds loses five points.
  slip: '`2C + 10D not in won` means that at least one is missing, so a side with one of the two is penalised too.'
  wrong: |
    extends: pisti
    scoring:
      no_good_cards:
        when: 2C + 10D not in won
        points: -5
  right: |
    extends: pisti
    scoring:
      no_good_cards:
        when: 2C not in won and 10D not in won
        points: -5

point-for-a-red-king:
  meant: A side that has captured at least one of the two red kings scores one point.
  slip: It writes `KD + KH in won` for 'one of these', which asks for both kings, so a side with just one gets nothing.
  wrong: |
    extends: scopa
    set:
      deck: court
    scoring:
      red_king:
        label: A red king
        when: KD + KH in won
  right: |
    extends: scopa
    set:
      deck: court
    scoring:
      red_king:
        label: A red king
        when: KD in won or KH in won

point-for-the-dealing-side:
  meant: The partnership that dealt gets one point for its trouble.
  slip: It tests `player == dealer`, but in scoring `player` is only the side's first seat, so nobody gets the point when
    seat 2 or 3 deals.
  wrong: |
    extends: scopone
    scoring:
      dealing:
        label: Dealt this round
        when: player == dealer
  right: |
    extends: scopone
    scoring:
      dealing:
        label: Dealt this round
        when: side == dealer.side

six-on-the-table:
  meant: We start with six cards face up on the table instead of four.
  slip: The rule is written under a top-level `rules` and not under `change`, so it is a second entry and the deal still
    uses the old 4.
  wrong: |
    extends: escoba
    rules:
      table_size: 6
  right: |
    extends: escoba
    change:
      rules:
        table_size: 6

stop-when-someone-is-broke:
  meant: The match ends early as soon as any player is down to minus 200 or worse.
  slip: A bare `score` is just one player's, so the match goes on when it is somebody else who is broke.
  wrong: |
    extends: hana-awase
    change:
      match:
        over: inherited or score <= -200
  right: |
    extends: hana-awase
    change:
      match:
        over: inherited or min(score of sides) <= -200

ten-beats-royalty:
  meant: A ten also takes the pile when a king or a queen lies on top.
  slip: It reads the top card with `first(table)`, which is the first in deck order, so the ten takes only when the pile's
    lowest card is a queen or king.
  wrong: |
    extends: pisti
    change:
      rules:
        captures(card):
          if card.rank == 10 and first(table).rank in [Q, K] then table
          else inherited(card)
  right: |
    extends: pisti
    change:
      rules:
        captures(card):
          if card.rank == 10 and top(table).rank in [Q, K] then table
          else inherited(card)

twenty-at-most:
  meant: Twenty points is the maximum that anyone can score in one round.
  slip: It writes the maximum with `max`, which gives the larger number, so both players score at least 20 in every round.
  wrong: |
    extends: koikoi
    settling:
      limit:
        label: Maximum 20
        becomes: max(round_score, 20)
  right: |
    extends: koikoi
    settling:
      limit:
        label: Maximum 20
        becomes: min(round_score, 20)

two-calls-a-round:
  meant: Koi-koi may be called only twice in a round, by both players together; the next yaku ends it.
  slip: A bare `calls` is only the current player's counter, so each player may call twice.
  wrong: |
    extends: koikoi
    change:
      rules:
        may_play_on: inherited and calls < 2
  right: |
    extends: koikoi
    change:
      rules:
        may_play_on: inherited and calls + opponent.calls < 2

two-card-dowry:
  meant: After the deal, each partnership gets two cards from the stock straight onto its pile of won cards.
  slip: It deals to `won` for each player, but partners share one pile, so each partnership gets four cards.
  wrong: |
    extends: scopone
    steps:
      dowry:
        after: deal
        each: player
        do: deal 2 to won
  right: |
    extends: scopone
    steps:
      dowry:
        after: deal
        do: deal 2 to each won

yellow-moon-tip:
  meant: The round's winner gets two extra points if they captured the Lune jaune, though it is no yaku by itself.
  slip: It is written as a scoring item, and every scoring item is a yaku here, so capturing the Lune jaune alone lets
    a player stop and win the round.
  wrong: |
    extends: felifuda
    scoring:
      yellow_moon:
        when: lune_jaune in won
        points: 2
  right: |
    extends: felifuda
    settling:
      yellow_moon:
        when: lune_jaune in won and player == winner
        becomes: round_score + 2

aces-low:
  meant: Aces are low, so the king is the best card of each suit.
  slip: strength is written at the top level instead of under change, which makes a second attribute while tricks are
    still decided by the old one.
  wrong: |
    extends: whist
    attributes:
      strength: order(rank, [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K])
  right: |
    extends: whist
    change:
      attributes:
        strength: order(rank, [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K])

bid-and-take-them-all:
  meant: Bidding every trick of the deal and making it earns 20 more.
  slip: It measures the deal by count(hand), but hands are empty at scoring time, so the 20 goes to made bids of zero
    instead.
  wrong: |
    extends: oh-hell
    scoring:
      all_the_tricks:
        when: tricks == bid and bid == count(hand)
        points: 20
  right: |
    extends: oh-hell
    scoring:
      all_the_tricks:
        when: tricks == bid and bid == cards_each
        points: 20

big-pile-bonus:
  meant: A pile of 25 cards or more earns 1 extra point, and one of 30 or more earns 3 instead.
  slip: The lower threshold is tested first and catches the larger piles too, so the 3 points are never given.
  wrong: |
    extends: scopa
    scoring:
      big_pile:
        points: if count(won) >= 25 then 1 else if count(won) >= 30 then 3 else 0
  right: |
    extends: scopa
    scoring:
      big_pile:
        points: if count(won) >= 30 then 3 else if count(won) >= 25 then 1 else 0

card-to-the-left:
  meant: Before play everyone passes one card face down to the player on their left.
  slip: It takes player + 1 for the left-hand neighbour, but that is the next to play and Tressette goes anticlockwise,
    so the cards go to the right.
  wrong: |
    extends: tressette
    zones:
      passed: {owner: player, seen_by: owner}
    moves:
      give: {card: hand, secret: true, prompt: Pass a card to your left, do: move card to passed}
    steps:
      passing:
        after: deal
        do:
          pick_one: {each: player, do: choose give}
          hand_over: {each: player, do: move passed to (player + 1).hand}
  right: |
    extends: tressette
    zones:
      passed: {owner: player, seen_by: owner}
    moves:
      give: {card: hand, secret: true, prompt: Pass a card to your left, do: move card to passed}
    steps:
      passing:
        after: deal
        do:
          pick_one: {each: player, do: choose give}
          hand_over: {each: player, do: move passed to (player - 1).hand}

change-a-card:
  meant: Once a deal, while at least four cards are in the stock, you may put a card face down on top of the stock in
    exchange for the one that was there, and then play.
  slip: The card is put on the stock before the new one is drawn, so the player draws the same card straight back.
  wrong: |
    extends: briscola
    counters:
      changed: {owner: player, start: false}
    moves:
      exchange:
        card: hand
        secret: true
        when: count(stock) >= 4 and not changed
        do:
          - move card to stock
          - deal 1 to hand
          - set changed to true
          - repeat turn
    change:
      steps:
        play_card: choose play or swap or exchange when any(hand)
  right: |
    extends: briscola
    counters:
      changed: {owner: player, start: false}
    moves:
      exchange:
        card: hand
        secret: true
        when: count(stock) >= 4 and not changed
        do:
          - deal 1 to hand
          - move card to stock
          - set changed to true
          - repeat turn
    change:
      steps:
        play_card: choose play or swap or exchange when any(hand)

dealer-leads:
  meant: Bidding goes as usual, but the dealer leads to the first trick.
  slip: It changes eldest, which also decides who bids first, so the dealer opens the bidding too and the hook no longer
    falls on the last bidder.
  wrong: |
    extends: oh-hell
    change:
      rules:
        eldest: dealer
  right: |
    extends: oh-hell
    steps:
      dealer_leads:
        after: bidding
        do: set player to dealer

eight-deals:
  meant: We play exactly eight deals, and whoever is ahead then wins.
  slip: It uses round > 8, as though the number had already moved on when the question is asked, so nine deals are played.
  wrong: |
    extends: whist
    change:
      match:
        over: round > 8
  right: |
    extends: whist
    change:
      match:
        over: round >= 8

exactly-100-back-to-50-2:
  meant: If your score lands on exactly 100, it drops back to 50.
  slip: becomes sets the score of the round and not of the match, so the player has 50 added instead of going back to
    50.
  wrong: |
    extends: hearts
    settling:
      back_to_fifty:
        when: score + round_score == 100
        becomes: 50
  right: |
    extends: hearts
    settling:
      back_to_fifty:
        when: score + round_score == 100
        becomes: 50 - score

fifty-or-six-deals:
  meant: The game stops as soon as anybody reaches 50, or after six deals at the latest, even if there is a tie.
  slip: A bare score is one player's only, so the match carries on when somebody else has reached 50.
  wrong: |
    extends: hearts
    change:
      match:
        over: score >= 50 or round >= 6
  right: |
    extends: hearts
    change:
      match:
        over: max(score of sides) >= 50 or round >= 6

fine-for-no-tricks:
  meant: A side that wins no trick at all loses 50 points, whether it took or defended.
  slip: The fine is a scoring item, which the inherited dedans settling line overwrites, so takers who win no trick never
    pay it.
  wrong: |
    extends: belote
    scoring:
      no_tricks:
        when: tricks == 0
        points: -50
  right: |
    extends: belote
    settling:
      no_tricks:
        when: tricks == 0
        becomes: round_score - 50

last-trick-setting:
  meant: The last trick is worth 2 points, as a setting that we can change from night to night.
  slip: It declares the option as if its name were enough but no scoring item uses it, so the last trick is still worth
    1.
  wrong: |
    extends: tressette
    options:
      last_trick_points: {default: 2, min: 0, max: 5, about: Points for the last trick}
  right: |
    extends: tressette
    options:
      last_trick_points: {default: 2, min: 0, max: 5, about: Points for the last trick}
    change:
      scoring:
        last_trick: {points: last_trick_points}

most-kings-and-most-aces:
  meant: There is a point for the most kings, and another for the most aces.
  slip: Both counts are listed under one most, where the second only breaks ties, so there is one point in all.
  wrong: |
    extends: scopa
    set:
      deck: court
    scoring:
      kings_and_aces:
        most:
          - count(won where rank == K)
          - count(won where rank == A)
  right: |
    extends: scopa
    set:
      deck: court
    scoring:
      kings:
        most: count(won where rank == K)
      aces:
        most: count(won where rank == A)

must-pair-if-you-can:
  meant: If a card in your hand has the same value as one on the table, you must play such a card.
  slip: Inside the inner where, it is the table card, so each is compared with itself and every card in hand may be played.
  wrong: |
    extends: scopa
    change:
      rules:
        playable:
          hand where any(table where value == it.value)
          because "you must pair when you can"
          otherwise inherited
  right: |
    extends: scopa
    change:
      rules:
        playable:
          hand where any(pairs(it))
          because "you must pair when you can"
          otherwise inherited

no-bid-above-four:
  meant: On top of the usual limits, nobody may bid more than four tricks.
  slip: The fixed range 0 to 4 replaces the limit of the hand's size, so in the small rounds players can bid more tricks
    than they have cards.
  wrong: |
    extends: oh-hell
    change:
      moves:
        bid:
          names: 0 to 4
  right: |
    extends: oh-hell
    change:
      moves:
        bid:
          names: 0 to min(4, count(hand))

no-twos-or-threes:
  meant: We take out the twos and threes, play eleven cards each, and score tricks beyond five.
  slip: '''Not a two or a three'' is written with or between two != tests, which every card passes, so the whole deck
    is still dealt.'
  wrong: |
    extends: whist
    change:
      deck:
        use: rank != 2 or rank != 3
      rules:
        odd_tricks: max(tricks - 5, 0)
      scoring:
        tricks: {label: Tricks beyond five}
  right: |
    extends: whist
    change:
      deck:
        use: rank != 2 and rank != 3
      rules:
        odd_tricks: max(tricks - 5, 0)
      scoring:
        tricks: {label: Tricks beyond five}

pass-one-card:
  meant: Everybody passes just one card instead of three.
  slip: 'Giving the step a bare action replaces the whole step, each: player included, so only the first player passes
    a card.'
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
          until: count(passed) == 1

plain-order-for-children:
  meant: For the children the cards rank ace, king, queen, jack, 7, 6, 5, 4, 3, 2 from the top, and keep their usual points.
  slip: The ranks are listed from best to worst as players say them, but order counts upwards, so the 2 is the strongest
    and the ace the weakest.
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

point-for-the-last-trick-2:
  meant: The side that wins the last trick gets an extra point.
  slip: It compares last_taker with player, which in scoring is only the side's first seat, so a last trick won by seat
    2 or 3 scores nothing.
  wrong: |
    extends: whist
    scoring:
      last_trick:
        when: empty(hand of seats) and last_taker == player
        points: 1
  right: |
    extends: whist
    scoring:
      last_trick:
        when: empty(hand of seats) and last_taker.side == side
        points: 1

queen-at-first-chance:
  meant: If you cannot follow suit and are allowed to throw the queen of spades, you must throw her.
  slip: 'The two sides of otherwise are the wrong way round: the ordinary legal cards come first and are never empty,
    so the queen is never forced.'
  wrong: |
    extends: hearts
    rules:
      forced_queen:
        discards where it == QS and any(table) and empty(following)
        because "the queen must go at the first chance"
    change:
      rules:
        playable: inherited otherwise forced_queen
  right: |
    extends: hearts
    rules:
      forced_queen:
        discards where it == QS and any(table) and empty(following)
        because "the queen must go at the first chance"
    change:
      rules:
        playable: forced_queen otherwise inherited

second-round-takers-bonus:
  meant: Takers who win after taking in the second round of bidding get 15 more, and then all scores are rounded to tens.
  slip: With no before, the new line follows the inherited rounding, so the 15 is added afterwards and the score ends
    in 5.
  wrong: |
    extends: belote
    set:
      round_to_tens: true
    settling:
      brave_take:
        when: second_bidding and takers and total > opponent.total
        becomes: round_score + 15
  right: |
    extends: belote
    set:
      round_to_tens: true
    settling:
      brave_take:
        before: rounding
        when: second_bidding and takers and total > opponent.total
        becomes: round_score + 15

settebello-scopa:
  meant: A scopa counts double if the seven of diamonds is in it, whether you play it or pick it up.
  slip: taken is only the catch and not the card played, so sweeping with the seven of diamonds from the hand counts just
    once.
  wrong: |
    extends: scopa
    steps:
      settebello_scopa:
        after: count_sweep
        when: taken == table and 7D in taken
        do: add sweep(card) to sweeps
  right: |
    extends: scopa
    steps:
      settebello_scopa:
        after: count_sweep
        when: taken == table and 7D in taken + card
        do: add sweep(card) to sweeps

spades-always-trumps:
  meant: Spades are always trumps, and no card is turned up.
  slip: The new step goes before the deal, whose own choose_trumps step then overwrites it, so trumps still go by rota.
  wrong: |
    extends: whist
    set:
      trumps: rota
    steps:
      spades_are_trumps:
        before: deal
        do: set trump to S
  right: |
    extends: whist
    set:
      trumps: rota
    steps:
      spades_are_trumps:
        after: deal
        do: set trump to S

spades-count-double:
  meant: When spades are trumps, whatever each side scores for the deal is doubled.
  slip: It doubles total, the items before settling, so failed takers get their card points back doubled and the defenders
    lose their 162.
  wrong: |
    extends: belote
    settling:
      spades_double:
        when: trump == S
        becomes: 2 * total
  right: |
    extends: belote
    settling:
      spades_double:
        when: trump == S
        becomes: 2 * round_score

throw-in-a-worthless-hand:
  meant: In the first round of bidding, a player whose five cards are all sevens, eights and nines may throw them in for
    a new deal.
  slip: The move is defined but no choose step names it, so it is never offered.
  wrong: |
    extends: belote
    moves:
      throw_in:
        when: all(rank in [7, 8, 9] of hand) because "only a hand of sevens, eights and nines may be thrown in"
        do: redeal because "a worthless hand was thrown in"
  right: |
    extends: belote
    moves:
      throw_in:
        when: all(rank in [7, 8, 9] of hand) because "only a hand of sevens, eights and nines may be thrown in"
        do: redeal because "a worthless hand was thrown in"
    change:
      steps:
        first_time:
          do: choose take or pass or throw_in

trumps-must-be-broken-2:
  meant: You may not lead a trump until one has been played, unless you hold nothing else.
  slip: The new playable starts from hand instead of inherited, so nobody has to follow suit any more.
  wrong: |
    extends: whist
    rules:
      trumps_broken: any((won of seats) where suit == trump)
    change:
      rules:
        playable:
          hand where suit != trump or trumps_broken or any(table)
          because "trumps have not been broken"
          otherwise hand
  right: |
    extends: whist
    rules:
      trumps_broken: any((won of seats) where suit == trump)
    change:
      rules:
        playable:
          inherited where suit != trump or trumps_broken or any(table)
          because "trumps have not been broken"
          otherwise hand

turned-jack-must-be-taken:
  meant: If the turned-up card is a jack, the first player may not pass and has to take.
  slip: The move's when states the case in which passing is forbidden, but when says when it is allowed, so players can
    pass only on a jack.
  wrong: |
    extends: belote
    change:
      moves:
        pass:
          when: inherited and (first(drawn).rank == J because "a turned-up jack must be taken")
  right: |
    extends: belote
    change:
      moves:
        pass:
          when: inherited and (first(drawn).rank != J because "a turned-up jack must be taken")

two-thirds-round-up-2:
  meant: Two thirds of a point left over count as a whole point; a single third is still dropped.
  slip: Without brackets only the 1 is divided by 3, so every third counts as a whole point.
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

unlucky-seven-of-clubs:
  meant: Whoever takes the seven of clubs gets 7 penalty points, moon or no moon; nothing else about that card changes.
  slip: It gives the card a worth of 7, but Hearts does not score by worth, so the seven costs nothing and only upsets
    the moon test and the first trick.
  wrong: |
    extends: hearts
    change:
      attributes:
        worth: if it == 7C then 7 else inherited
  right: |
    extends: hearts
    scoring:
      seven_of_clubs:
        when: 7C in won
        points: 7

winning-with-a-two:
  meant: Each trick that you win with a two earns you 3 extra points.
  slip: The counter has no owner, so there is one for the whole table and every player scores everybody's twos.
  wrong: |
    extends: oh-hell
    counters:
      deuce_tricks: {start: 0}
    steps:
      note_deuce:
        before: keep_trick
        do: add 1 to deuce_tricks when winning_card.rank == 2
    scoring:
      deuces:
        points: 3 * deuce_tricks
  right: |
    extends: oh-hell
    counters:
      deuce_tricks: {start: 0, owner: player}
    steps:
      note_deuce:
        before: keep_trick
        do: add 1 to deuce_tricks when winning_card.rank == 2
    scoring:
      deuces:
        points: 3 * deuce_tricks

zero-bid-worth-five:
  meant: A successful bid of zero is worth only 5 instead of the usual 10.
  slip: It adds a new item of 5 and leaves the usual bonus standing, so a made zero scores 15.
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
        exact_bid:
          when: inherited and bid > 0

