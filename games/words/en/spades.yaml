deck:
  text:
    by: jokers
    false: Use the usual {count(all_cards)} cards, with no jokers.
    true: >-
      Use {count(all_cards)} cards. Add a big joker and a little joker to an ordinary deck, and take out the two red
      twos. Which twos go out, and which one ranks high, is a convention.
  cards:
    big_joker: {label: the big joker, short: Joker+}
    little_joker: {label: the little joker, short: Joker−}

options:
  blind_nil: {label: Blind nil, about: "A side that is 100 behind may bid nil unseen, for 200"}
  nil_tricks_count: {label: A failed nil helps the contract}
  jokers: {label: Jokers}
  lose_at_minus_200: {label: Lose at −200, about: A side that falls to −200 loses the match (unconfirmed)}

zones:
  passed: {text: "", label: For partner}

counters:
  bid: {means: your bid}
  blind: {label: Blind nil, means: you have bid blind nil}
  tricks_won: {means: the number of tricks that you have won yourself}
  bags: {means: the bags that your side has kept from earlier rounds}

attributes:
  follows_as:
    text: {by: jokers, true: Both jokers count as spades in every way.}
  strength:
    text:
      - "In each suit the cards rank, from high to low: ace, king, queen, jack, 10, 9, 8, 7, 6, 5, 4, 3, 2."
      - by: jokers
        true: "But three cards rank above {AS}: the big joker, then the little joker, then {2S}."

rules:
  broken: {label: Spades are broken, means: spades are broken, whatever: follows_as}
  played_out: {means: the last trick has been played}
  contract: {means: your side's contract}
  helping:
    label: Tricks towards the contract
    means: the tricks that count towards your contract
    whatever: nil_tricks_count
  new_bags: {label: Bags of this round, means: the bags that your side takes in this round, whatever: nil_tricks_count}
  nil_points: {label: Points for a nil}
  tricks: {means: the number of tricks that your side has taken}
  playable:
    whatever: follows_as
    text:
      - You must follow suit if you can, by playing a card of the suit led. If you cannot, play any card.
      - >-
        You may not lead a spade until one has been played to an earlier trick of the round, unless spades are all
        that you hold.

moves:
  bid:
    label: Bid
    also: contract
    aim: With your partner, bid how many tricks you will take. Then take that many, with as few extra as you can.
    text: >-
      A bid is a number of tricks, from 0 to 13. You may not pass, and need not bid more than anyone else. Partners add
      their bids together to make their side's contract. A bid of 0 is called nil: it is a promise to take no trick
      yourself.
    told: {by: named, 0: "{player} bids nil.", else: "{player} bids {named|trick|tricks}."}
    told_you: {by: named, 0: You bid nil., else: "You bid {named|trick|tricks}."}
  blind_nil:
    label: Blind nil
    text: ""
    told: "{player} bids nil without seeing a card."
    told_you: You bid nil without seeing a card.
  look:
    label: Look first
    text: ""
    told: "{player} will look before bidding."
    told_you: You will look before bidding.
  pass:
    label: Give
    text: ""
    told: "{player} sets {cards} aside for the swap."
    told_you: You set {cards} aside for the swap.

steps:
  blind_bids:
    label: Blind nil
    text: >-
      Before anyone sees a card, a player whose side is 100 points or more behind may bid blind nil. It is a nil for
      twice the stake, and is that player's bid for the round. By convention, only one of two partners may do so.
  deal: {label: The deal}
  bidding:
    label: The bidding
    whatever: blind_nil
    text:
      - Each player in turn bids once, aloud.
      - {by: blind_nil, true: Whoever has bid blind nil does not bid again.}
  exchange:
    text: >-
      After the bidding, a player who bid blind nil swaps two cards with their partner, face down. By convention, both
      choose what to give before they see what they get.
  hand_over:
    told: ""
    told_you: You receive {cards} from {giver}.
  trick:
    also: count_trick
    whatever: [follows_as, strength, players]
    text: >-
      Spades are always trumps: the highest spade wins the trick. If nobody played one, the highest card of the suit led
      wins. The winner leads to the next trick. Partners count their tricks separately.
  count_trick: {told: ""}
  keep_bags:
    whatever: nil_tricks_count
    text: ""
    told: ""

scoring:
  contract:
    label: Contract
    text:
      - >-
        If your side took at least as many tricks as its contract, 10 points for each trick of the contract. If it took
        fewer, it loses that amount.
      - by: nil_tricks_count
        true: The tricks of a player who bid nil count like any others.
        false: The tricks of a player who bid nil do not count towards the contract.
  nil:
    label: Nil
    text:
      - For each player of your side who bid nil, 100 points if that player took no trick, and −100 otherwise.
      - {by: blind_nil, true: A blind nil wins or loses 200 instead.}
  bags:
    label: Bags
    text:
      - 1 point for each bag, which is a trick beyond the contract.
      - by: nil_tricks_count
        false: Every trick of a failed nil is a bag too, and by convention this holds even if the contract fails.
  ten_bags:
    label: Ten bags
    also: keep_bags
    whatever: nil_tricks_count
    text: >-
      Your side's bags pile up from round to round. Each time that there are 10, it loses 100 points and those 10 are
      struck off.

match:
  first_player:
    also: bidding
    text: The player after the dealer speaks first, and will lead to the first trick.
  over:
    text:
      - by: lose_at_minus_200
        false: The match ends after a round that leaves any score at {target} or more.
        true: >-
          The match ends after a round that leaves any score at {target} or more, or at −200 or less (this lower limit
          is unconfirmed).
      - If the two sides are then level, play on until they are not.
  rank_by:
    also: over
    whatever: [target, lose_at_minus_200]
    aim: The match is played to {target|point|points}.
    text: The higher score wins.
