language: 1
name: Oh Hell
about: Bid the exact number of tricks that you will take, as the hands shrink and grow
extends: families/tricks
sources:
  - https://sites.google.com/view/feelinggamey/games/oh-hell/rules-of-oh-hell
  - http://www.liquisearch.com/oh_hell/rules
  - https://traditionalgamerules.neocities.org/ohhell
  - http://www.encyclopedia4u.com/o/oh-hell.html
  - https://www.pagat.com/exact/ohhell.html (second-hand)

options:
  hands: {default: down_up, choices: [down_up, up_down, down], about: How the hand size runs}
  largest_hand:
    default: 10
    min: 1
    max: 17
    about: Cut to what the deck can supply. A round that uses the whole deck has no trumps
  bonus: {default: 10, min: 0, max: 1000, about: Points for an exact bid}
  missed_bid_scores:
    default: true
    about: Tricks score even when the bid is missed (false is unconfirmed)
  hook_on_one_card: {default: true, about: The hook rule also holds in the one-card round}
  sealed_bids: {default: false, about: "Bids are secret until all are made, and there is no hook"}

zones:
  drawn: {seen_by: all, label: Turned up, role: aside}

counters:
  # It is -1 until the player has bid.
  bid: {owner: player, start: -1, secret: sealed_bids, label: Bid}

rules:
  # The largest hand of the match: by default 10, but 8 for six players and 7 for seven.
  most: min(largest_hand, 52 / players)
  # The dealer may not make the bids add up to the number of tricks.
  hooked: not sealed_bids and player == dealer and (hook_on_one_card or count(hand) > 1)

moves:
  bid:
    prompt: How many tricks will you take?
    names: 0 to count(hand)
    when:
      not hooked or named + sum(bid of opponents) != count(hand)
      because "the bids may not add up to the number of tricks"
    secret: sealed_bids
    do:
      - set bid to named
      - when: sealed_bids and player == dealer
        do:
          show_bids: {each: player, do: show bid}

change:
  options:
    players: {choices: [3, 4, 5, 6, 7]}
  rules:
    partnerships: false
    cards_each: if hands == up_down then most - abs(most - round) else 1 + abs(most - round)
    trick_stake: if tricks == bid then -1 else 1
  match:
    # Tied leaders share the win (convention).
    over: round >= (if hands == down then most else 2 * most - 1)

remove:
  options: [target]

steps:
  # The turned-up card stays out of play.
  turn_up:
    after: deal_hands
    when: any(stock)
    do:
      - deal 1 to drawn
      - set trump to first(drawn).suit
  bidding:
    before: play
    each: player
    do: choose bid

scoring:
  tricks: {when: missed_bid_scores or tricks == bid, points: tricks}
  exact_bid: {when: tricks == bid, points: bonus}

examples:
  The dealer may not make the bids add up:
    given: {hand: [2D 3D 4D 5D 6D 7D, 2H 3H 4H 5H 6H 7H, 2S 3S 4S 5S 6S 7S, 2C 3C 4C 5C 6C 7C]}
    at: bidding
    play: [bid 1, bid 0, bid 2]
    moves: [bid 0, bid 1, bid 2, bid 4, bid 5, bid 6]
  Nothing is barred once the bids are over the hand size:
    given: {hand: [2D 3D 4D 5D 6D 7D, 2H 3H 4H 5H 6H 7H, 2S 3S 4S 5S 6S 7S, 2C 3C 4C 5C 6C 7C]}
    at: bidding
    play: [bid 3, bid 2, bid 2]
    moves: [bid 0, bid 1, bid 2, bid 3, bid 4, bid 5, bid 6]
  An exact bid adds 10:
    given:
      bid: [1, 0, 2, 2]
      won: [2D 2H 2S 2C, "", 3D 3H 3S 3C 4D 4H 4S 4C 5D 5H 5S 5C, 6D 6H 6S 6C 7D 7H 7S 7C]
    points: [11, 10, 3, 12]
