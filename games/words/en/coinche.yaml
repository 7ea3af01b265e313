deck:
  text: Use {count(all_cards)} cards. Take the twos to the sixes out of an ordinary deck.

options:
  declarations: {label: Declarations}
  double_out_of_turn: {label: Doubling out of turn}
  special_trumps: {label: No trumps and all trumps}
  heavy_failure: {label: Heavy failures}

counters:
  bid: {means: the value of the bid}
  special:
    label: Special contract
    means: the special contract
    choices: {no_trumps: no trumps, all_trumps: all trumps}
  multiplier: {means: the multiplier}
  belote: {means: your side's points for belote}
  fours_announced: {means: the number of fours that you have announced}
  run_announced: {means: the length of your best run}
  second_run_announced: {means: the length of your second run}
  declared: {means: the points that your side has declared}

attributes:
  is_trump: {label: Counts as a trump, text: ""}
  strength:
    text:
      - >-
        Trumps rank, from high to low: jack, 9, ace, 10, king, queen, 8, 7. The other suits rank: ace, 10, king, queen,
        jack, 9, 8, 7.
      - by: special_trumps
        true: At all trumps, every suit ranks like trumps, but none beats another. At no trumps, none ranks that way.
  worth:
    whatever: [trump_worth, plain_worth, all_trumps_worth]
    text: ""
  trump_worth:
    label: Points in trumps
    means: the points in trumps
    text: Trumps carry these points. {trump_worth by card}
  plain_worth:
    label: Points outside trumps
    means: the points outside trumps
    text:
      - The cards of the other suits carry these points. {plain_worth by card}
      - {by: special_trumps, true: "At no trumps, all four suits carry those points, except that an ace is worth 19."}
  all_trumps_worth:
    label: Points at all trumps
    means: the points at all trumps
    text: {by: special_trumps, true: "At all trumps, every suit carries these points. {all_trumps_worth by card}"}
  place: {label: Place in a run, text: ""}
  four_points: {label: Points for a four, text: ""}

rules:
  opponent: {means: the next player}
  higher_bids: {means: the values above the last bid}
  beaters: {means: your trumps that beat every card in the trick, whatever: strength}
  dealt: {means: the cards that you were dealt}
  made: {means: your side has made its contract}
  failed: {means: your side has failed in its contract}
  auction_over: ""
  playable:
    whatever: strength
    text:
      - You may lead any card. The others must follow suit if they can.
      - >-
        If a trump is led, you must also beat the best trump in the trick if you can, even your partner's. If you hold
        no trump, play any card.
      - >-
        If another suit is led, you need not beat anything when you follow. If you cannot follow and your partner is
        winning the trick so far, play any card (by convention, even a trump below your partner's). If you cannot follow
        and an opponent is winning it, you must play a trump that beats their card. If you have no such trump, play any
        card: you never have to undertrump.
      - {by: special_trumps, true: "At all trumps, you must beat the best card of the suit led whenever you can."}
  fours:
    label: Fours
    text: >-
      A four is all four cards of one rank. Four jacks score 200, four nines 150, and four aces, tens, kings or queens
      100. Sevens and eights make no four.
  best_run:
    label: Your best run
    also: run_points
    whatever: fours
    text: >-
      A run is three, four or five cards of one suit that follow each other in this order, in trumps too:
      {ranks by place}. No card serves in two declarations. Set your fours aside first, then take the longest run that
      is left, as high as it will go, and then another if there is one. A run of three scores 20, a run of four 50, and
      a run of five 100.
  run_points: {label: Points for a run, text: ""}
  sides_best:
    label: Your side's best declaration
    whatever: [fours, best_run]
    text: >-
      Any four is better than any run. Four jacks are best, then four nines, and then, by convention, aces, tens, kings
      and queens. Of two runs, the better is the longer; failing that, the one with the higher top card; failing that,
      the one in trumps.

moves:
  bid:
    label: Bid
    prompt: Your call? A bid of 250 is a capot.
    text: >-
      A bid names a trump suit and the points that your side undertakes to make: 80, 90 and so on by tens, up to 160 (a
      ceiling set by convention). Above that comes capot, a promise to win all 8 tricks, which counts as 250. Each bid
      must be higher than the last, even your partner's, and may skip values. No suit outranks another.
    told: {by: points, 250: "{player} bids capot in {trumps}.", else: "{player} bids {points} in {trumps}."}
    told_you: {by: points, 250: "You bid capot in {trumps}.", else: "You bid {points} in {trumps}."}
  special_bid:
    label: Special bid
    text: In place of a suit, a bid may name no trumps or all trumps.
    told: {by: points, 250: "{player} bids capot at {trumps}.", else: "{player} bids {points} at {trumps}."}
    told_you: {by: points, 250: "You bid capot at {trumps}.", else: "You bid {points} at {trumps}."}
  double:
    label: Double
    text: If the last bid is an opponent's, you may double it (coinche). Nobody can bid after that.
    told: "{player} doubles!"
    told_you: You double!
  redouble:
    label: Redouble
    also: next_speaker
    prompt: Redouble, or pass?
    text: >-
      The player after the doubler may then pass or redouble (surcoinche), and after a pass so may that player's
      partner. A redouble, or the second pass, ends the bidding.
    told: "{player} redoubles!"
    told_you: You redouble!
  wait: {label: Wait, prompt: "Double out of turn, or wait?", text: "", told: "", told_you: ""}

steps:
  deal_hands: Shuffle, and deal 8 cards to each player, in packets of 3, 2 and 3. No card is turned up.
  bidding:
    whatever: [speak, auction_over]
    text: >-
      The players speak in turn, as many times round as it takes, and one who has passed may still speak later. Three
      passes in a row after a bid end the bidding.
  speak: {whatever: [moves.bid, special_bid, double, redouble], text: "On your turn, pass, bid or double."}
  out_of_turn: >-
    You need not wait for your turn to double. After every bid, and every pass that leaves the bidding open, either
    opponent of the bidder may do so.
  close_auction:
    text: >-
      The last bid is the contract, and sets the trumps. The bidder and partner are the takers, and the other two the
      defenders. Whoever took, the player after the dealer leads to the first trick.
    told: "{player} has the contract."
    told_you: You have the contract.
  announce:
    whatever: [fours, best_run, run_points]
    text: >-
      As you play to the first trick, announce the kinds of declaration that you were dealt, which are fours and runs,
      without showing the cards. By convention, none may be kept back.
  announce_fours:
    told: {by: value, 0: "", 1: "{player} announces four of a kind.", else: "{player} announces two fours."}
    told_you: {by: value, 0: "", 1: You announce four of a kind., else: You announce two fours.}
  announce_run:
    told:
      by: value
      0: ""
      3: "{player} announces a run of three."
      4: "{player} announces a run of four."
      5: "{player} announces a run of five."
    told_you:
      by: value
      0: ""
      3: You announce a run of three.
      4: You announce a run of four.
      5: You announce a run of five.
  announce_second_run:
    told: {by: value, 0: "", 3: "{player} also has a run of three.", 4: "{player} also has a run of four."}
    told_you: {by: value, 0: "", 3: You also have a run of three., 4: You also have a run of four.}
  declare:
    whatever: [fours, best_run, run_points, sides_best]
    text: >-
      After the lead to the second trick, the side with the best single declaration shows all those of both partners,
      and counts them all. The other side counts none. If the two sides' best are equal, neither side counts any.
    told: "{player} declares {cards}."
    told_you: You declare {cards}.
  note_belote:
    text:
      - >-
        A player who holds both the king and the queen of trumps has belote. By convention it is always announced, when
        the second of them is played.
      - {by: declarations, true: These two cards may serve in a declaration as well.}
      - {by: special_trumps, true: "There is no belote at no trumps. At all trumps, every suit can give one."}
    told: Belote-rebelote for {player}!
    told_you: Belote-rebelote for you!

scoring:
  card_points:
    whatever: worth
    text: The points of all the cards in your side's tricks.
  last_trick: 10 points for winning the last trick, or 100 instead if your side has won all 8 tricks.
  belote: 20 points for a belote, whoever won the tricks in which it was played.
  declarations: >-
    The points of the declarations that your side has shown. A side that wins no trick hands them to the other side (by
    convention, even if it is the takers).

settling:
  contract:
    label: Contract made
    aim:
      - >-
        The two sides bid for the right to choose trumps. The side that bids higher must then make the points that it
        promised, and more than its opponents.
    text:
      - >-
        The takers make their contract if their total reaches the bid and is also higher than the defenders'; a tie is
        not enough. A capot is made only by winning every trick. They add the bid to their total, and the defenders
        score their own total.
      - If the contract was doubled, the takers score instead 160, or 250 if they won every trick,
      - {by: declarations, true: "plus the declarations that count, whichever side showed them,"}
      - plus the bid and their own belote, all multiplied by 2, or by 4 after a redouble.
  defeated:
    label: Contract defeated
    text:
      - If the takers fail, the defenders score 160 in place of their total,
      - {by: heavy_failure, true: "or 250 if the bid was a capot or the takers won no trick,"}
      - {by: declarations, true: "plus the declarations that count, whichever side showed them,"}
      - plus the bid and their own belote. All this is multiplied by 2 after a double, or by 4 after a redouble.
  belote_only:
    label: Points forfeited
    text: >-
      Takers who fail score nothing but their belote, if they have it. The same goes for the defenders when a doubled or
      redoubled contract is made.
  rounding:
    label: Rounding
    text: >-
      Each side's score for the round goes to the nearest ten, and one that ends in 5 goes up. This comes last, so it
      never rescues a contract.

match:
  over:
    text:
      - >-
        The match ends once a side has {target|point|points} or more. That figure is a convention, as is looking at the
        scores only when a round has been fully scored. If the sides are level, play on until they are not.
      - >-
        Belote alone cannot carry a side over the line in a round where it fails its contract or wins no trick. Such a
        side counts as short of {target} until it wins a trick in a later round.
  rank_by:
    also: over
    whatever: target
    aim: The match is played to {target|point|points}.
    text: With that exception, the higher score wins.
