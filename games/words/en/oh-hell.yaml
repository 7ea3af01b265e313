options:
  hands:
    label: Size of the hands
    about: How the number of cards dealt changes from round to round
    choices: {down_up: "down, then up", up_down: "up, then down", down: down only}
  largest_hand:
    label: Largest hand
    about: The most cards dealt to each, if the deck has enough. A round that uses the whole deck has no trumps
  bonus: {label: Bonus for an exact bid}
  missed_bid_scores: {label: Tricks always score, about: Tricks score even when the bid is missed}
  hook_on_one_card:
    label: Dealer bound with one card
    about: Even in a round of one card, the dealer may not make the bids add up to the number of tricks
  sealed_bids: {label: Sealed bids, about: "Bids stay secret until all are made, and the dealer bids freely"}

zones:
  drawn: ""

counters:
  bid: {means: your bid}

rules:
  most: {label: Largest hand}
  hooked: {label: You may not make the bids add up}
  cards_each:
    text:
      by: most
      1: That number is 1.
      else:
        by: hands
        down_up: That number is {most} in the first round. It falls by one each round to 1, then climbs back to {most}.
        up_down: That number is 1 in the first round. It climbs by one each round to {most}, then falls back to 1.
        down: That number is {most} in the first round. It falls by one each round to 1.

moves:
  bid:
    label: Bid
    whatever: [hook_on_one_card, sealed_bids]
    aim: Before each round is played, bid how many tricks you will take. Then try to take exactly that many.
    text:
      - You may bid any number from 0 to the number of cards in your hand, and you may not pass.
      - by: sealed_bids
        true: When everyone has bid, all the bids are shown. They may add up to any number.
        false:
          - The dealer, who bids last, may not make all the bids add up to exactly the number of tricks in the round.
          - {by: hook_on_one_card, false: "In a round of one card, though, the dealer bids freely."}
    told: {by: sealed_bids, true: "{player} writes down a bid.", false: "{player} bids {named|trick|tricks}."}
    told_you: You bid {named|trick|tricks}.

steps:
  deal_hands:
    whatever: cards_each
    text: Shuffle, and deal the same number of cards to each player.
  turn_up:
    text:
      - Turn up the next card, if there is one. Its suit is trumps for the round, and it stays out of play.
      - {by: most * players == count(all_cards), true: "When the whole deck is dealt, there are no trumps."}
    told: "{cards} is turned up: {value} are trumps."
  show_bids: {text: "", told: "{player} bid {value|trick|tricks}.", told_you: "You bid {value|trick|tricks}."}
  bidding:
    label: The bidding
    text:
      by: sealed_bids
      true: Each player in turn bids once, in secret, a number of tricks.
      false: Each player in turn bids once, aloud, a number of tricks.

scoring:
  tricks:
    whatever: rules.tricks
    text:
      by: missed_bid_scores
      true: 1 point for each trick that you took, whatever you bid.
      false: 1 point for each trick that you took, but only if you took exactly as many as you bid.
  exact_bid:
    whatever: rules.tricks
    text: "{points|point|points} if you took exactly as many tricks as you bid, even if that was none."

match:
  first_player:
    also: bidding
    text: The player after the dealer bids first, and will lead to the first trick.
  over:
    aim: The match lasts {if hands == down then most else 2 * most - 1|round|rounds}.
    text: The match ends after {if hands == down then most else 2 * most - 1|round|rounds}.
  rank_by:
    text:
      by: lowest_wins
      true: The lowest score wins. Players who are level on it share the win.
      false: The highest score wins. Players who are level on it share the win.
