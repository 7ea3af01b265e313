options:
  bids:
    label: Bidding
    about: Whether players bid the rank that they will call, or only points and then call any card
    choices: {ranks: by rank, points: in points}
  blind: {label: Blind first trick, about: The call is made only after the five cards of the first trick}
  rising_stakes: {label: Rising stakes, about: "A bid of more than 70, 80, 90 or 100 points counts 2, 3, 4 or 5 times"}
  rounds: {about: "A fixed number of rounds, or 0 to play until the score is reached"}

counters:
  made: {means: the card points that the caller's side made}
  taker: {means: the caller}
  rank_bid: {means: the rank that was bid}
  goal: {means: the card points that the caller's side needs}
  out: {label: Passed, means: you have passed}

rules:
  won_round: {means: the caller's side has made its points}
  playable: >-
    Play any card that you like. You never have to follow suit (a convention), to trump, or to play the called card.
  auction_over:
    text: >-
      The bidding ends when one player has bid and the other four have passed, or at once on a bid of 120. If the first
      four pass, the dealer still speaks.

moves:
  bid:
    label: Bid
    text: >-
      A bid names a rank, but no suit: that of the card that you will call. You may bid it whatever you hold. The weaker
      the rank, the higher the bid, so the bids rise in this order: {ranks by strength}. Each is a promise to take 61
      card points.
    told: "{player} bids the {named}."
    told_you: You bid the {named}.
  raise:
    label: Raise to
    prompt: Bid, or pass?
    whatever: bids
    text:
      - by: bids
        ranks: Above those come bids to call a 2 and to take more points, any number from 62 to 120.
        points: A bid is the number of card points that your side promises to take, from 61 to 120.
      - Every bid must be higher than the last, and by convention it may jump as far as you like.
    told: {by: bids, ranks: "{player} bids the 2 at {named} points.", points: "{player} bids {named} points."}
    told_you: {by: bids, ranks: "You bid the 2 at {named} points.", points: "You bid {named} points."}
  pass:
    text: ""
    told: "{player} passes."
    told_you: You pass.
  call:
    label: Call
    whatever: bids
    text:
      - by: bids
        ranks: The caller names a suit, which becomes trumps. Its card of the rank that was bid is the called card.
        points: The caller names any card. It is the called card, and its suit becomes trumps.
      - >-
        Whoever was dealt it is the caller's partner, and must not say so. The other three are the defenders. You may
        call a card of your own, and then play alone against four, who do not know it yet.
    told: "{player} calls {named}, making that suit trumps."
    told_you: You call {named}, making that suit trumps.

steps:
  count_up: {text: "", told: "The caller's side has {value|card point|card points}."}
  bidding:
    whatever: [speak, auction_over]
    aim: Bid for the right to call a card, which sets trumps and gives you a secret partner.
    text: Each player in turn bids or passes, round and round the table. Once you pass, you are out of the bidding.
  speak: ""
  passed_out:
    whatever: bidder
    text: If all five pass, nothing is scored, and by convention the next player shuffles and deals again.
  close_auction:
    whatever: bidder
    text: The last bidder is the caller. Whoever that is, the player after the dealer will lead to the first trick.
    told: "{player} is the caller."
    told_you: You are the caller.
  calling: {label: The call, text: ""}
  already_played:
    told: "That card is already in the trick, so everyone knows who held it: {value}."
  play: Play all eight tricks (a convention). Keep your own apart until the end, so as not to give the sides away.
  blind_calling: The call comes only when the five cards of the first trick are down, and before it is decided.

scoring:
  contract:
    whatever: [worth, rising_stakes]
    aim: The caller's side must take the card points that it promised, at least 61 of the 120.
    text:
      - >-
        The caller and the partner put their tricks together. If they have the card points that were promised, the
        caller scores 2, the partner 1, and each defender −1. A caller who is alone scores 4. If they fall short, even
        at 60 all, the signs are reversed.
      - by: rising_stakes
        false: The stake is the same however high the bid.
        true: Multiply all this by 2 for a bid of 71 to 80, by 3 for 81 to 90, by 4 for 91 to 100, and by 5 above that.

settling:
  cappotto:
    whatever: worth
    text: If either side has all 120 card points, every score is doubled. That side need not have won every trick.

match:
  over:
    text:
      by: rounds
      0: >-
        The match ends after a round that leaves any score at {target} or more. If the best score is then shared, play
        on until it is not. Both the figure and this way of settling a tie are conventions.
      else: The match ends after {rounds|round|rounds}. Players who are level at the top share the win (a convention).
  rank_by:
    aim:
      by: rounds
      0: The match is played to {target|point|points}.
      else: The match lasts {rounds|round|rounds}.
    text: {by: lowest_wins, true: The lowest score wins., false: The highest score wins. Scores may be negative.}
