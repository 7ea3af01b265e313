counters:
  bidder: {label: Highest bidder, means: the highest bidder}
  taker: {means: the taker}
  speeches: {label: Turns of the bidding, means: the number of turns so far in the bidding}
  passes: {label: Passes, means: the number of passes since the last bid}

rules:
  auction_over:
    label: The bidding is over
    means: the bidding is over
    whatever: [bidder, players]
    text: >-
      The bidding goes round until a bid is followed by a pass from each of the others, or until everyone has passed
      without a bid.
  attacks: {label: You are on the taker's side, means: you are on the taker's side}
  plays: {label: You play in this round, means: you play in this round, text: ""}
  trick_size: {label: Cards in a trick, means: the number of cards in a full trick, whatever: [plays, players], text: ""}
  played_out: {label: The round is played out, means: the contract has been played to the last card}
  attack_points:
    label: Card points of the taker's side
    means: the card points won by the taker's side
    whatever: [attacks, worth]
  attack_tricks:
    label: Tricks of the taker's side
    means: the number of tricks won by the taker's side
    whatever: [attacks, rules.tricks]
  winning_player: {means: the player who is winning the trick, whatever: [follows_as, strength, trump]}
  tricks: {means: the number of tricks that you have taken, whatever: trick_size}

moves:
  take_on: {label: Take, text: The first player who offers to take is the bidder.}
  pass:
    label: Pass
    text: ""
    told: "{player} passes."
    told_you: You pass.

steps:
  auction: {label: The bidding, text: ""}
  bidding:
    whatever: [speak, auction_over]
    text: The players speak in turn.
  next_speaker: ""
  passed_out:
    whatever: bidder
    text: If everyone passes, nothing is scored, and the next player shuffles and deals again.
  close_auction:
    whatever: bidder
    text: The highest bidder is the taker. Whoever that is, the player after the dealer will lead to the first trick.
    told: "{player} is the taker."
    told_you: You are the taker.
  trick:
    whatever: [follows_as, strength, trump, trick_size]
    text: >-
      The highest trump wins the trick. If nobody played one, the highest card of the suit led wins. The winner keeps
      the trick, and leads to the next.

match:
  first_player: The player after the dealer speaks first.
  team_by: {whatever: attacks, text: ""}
