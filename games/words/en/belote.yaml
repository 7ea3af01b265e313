deck:
  text: Use {count(all_cards)} cards. Take the twos to the sixes out of an ordinary deck.

options:
  tie:
    label: Equal totals
    about: What happens when the takers and the defenders have the same total
    choices: {litige: held over, takers_win: the takers succeed, takers_lose: the takers fail}
  must_undertrump: {label: Duty to undertrump}
  declarations: {label: Declarations}
  round_to_tens: {label: Round to tens, about: Each round's scores go to the nearest ten. A 5 goes up}
  dealer_must_take: {label: Dealer must take, about: The dealer may not pass the second time round}
  belote_must_wait:
    label: No win on belote alone
    about: A side that reaches the target on belote-rebelote alone must still win a trick

zones:
  drawn: ""

counters:
  taker: {means: the taker}
  second_bidding: {label: Second time round, means: the bidding is on its second time round}
  royals_played: {label: King and queen of trumps played, means: how many of the king and queen of trumps you played}
  declared: {means: the points that your side has declared}
  held_over: {means: the points held over}

attributes:
  strength:
    text: >-
      Trumps rank, from high to low: jack, 9, ace, 10, king, queen, 8, 7. The other suits rank: ace, 10, king, queen,
      jack, 9, 8, 7.
  worth:
    whatever: [trump_worth, plain_worth]
    text: ""
  trump_worth:
    label: Points in trumps
    means: the points in trumps
    text: Trumps carry these points. {trump_worth by card}
  plain_worth:
    label: Points outside trumps
    means: the points outside trumps
    text: The cards of the other suits carry these points. {plain_worth by card}
  place: {label: Place in a run, text: ""}
  four_points: {label: Points for a four, text: ""}

rules:
  opponent: {means: the next player}
  trumps: {means: your trumps}
  overtrumps: {means: your trumps that beat every card in the trick, whatever: strength}
  offered_suit: {means: the suit of the turned-up card}
  takers: {means: your side has taken}
  belote: {means: your side's points for belote-rebelote}
  level: {means: the two sides' totals are equal}
  dedans: {means: your side has taken and failed, whatever: tie}
  playable:
    whatever: strength
    text:
      - You may lead any card. The others must follow suit if they can.
      - >-
        If a trump is led, you must also beat the best trump in the trick if you can, even your partner's. If you
        cannot, play a lower one. With no trump at all, play any card.
      - >-
        If another suit is led, you need not beat anything when you follow. If you cannot follow and your partner is
        winning the trick so far, play any card, a trump or not. If you cannot follow and an opponent is winning it, you
        must play a trump, and one that beats any trump already there.
      - by: must_undertrump
        true: If all your trumps are too low to beat that opponent, you must still play one. If you hold no trump, play any card.
        false: If all your trumps are too low to beat that opponent, or you have none, play any card, a trump or not.
  fours:
    label: Fours
    text: >-
      A four is all four cards of one rank, and scores as follows. One that would score 0 is no declaration at all.
      {four_points by card}
  run: {label: The run from a card down, whatever: fours, text: ""}
  run_tops:
    label: Top cards of your runs
    whatever: fours
    text: >-
      A run is three or more cards of one suit that follow each other in this order, in trumps too: {ranks by place}.
      It counts once, at its full length. A card that is in a declared four cannot be in a run.
  run_points:
    label: Points for a run
    whatever: run
    text: A run of three scores 20, a run of four 50, and any longer run 100.
  sides_best:
    label: Your side's best declaration
    also: run_points
    whatever: [fours, run_tops, run]
    text: >-
      Any four is better than any run. Fours rank, from high to low: jacks, nines, aces, tens, kings, queens. Of two
      runs, the better is the one that scores more; failing that, the one with the higher top card; failing that, the
      one in trumps.

moves:
  take:
    label: Take
    also: partnerships
    prompt: Take, or pass?
    text: >-
      To take is to choose trumps. The first time round, you may choose only the suit of the turned-up card. The second
      time, you may choose only one of the other suits. The first player to take ends the bidding, and is the
      taker. The taker and partner are the takers, and the other two the defenders.
    told: "{player} takes, with {named} as trumps."
    told_you: You take, with {named} as trumps.
  pass:
    label: Pass
    text: {by: dealer_must_take, true: "The dealer may not pass the second time round, and so must take."}
    told: "{player} passes."
    told_you: You pass.

steps:
  deal_hands: Shuffle, and deal 3 cards to each player, then 2 more. Turn up the next card for everyone to see.
  bidding:
    label: The bidding
    text: Each player in turn either takes or passes. If everyone passes, go round a second time.
  turn_down:
    told: Nobody takes the turned-up suit. The other suits are now on offer.
  passed_out:
    text:
      by: dealer_must_take
      false: If everyone passes twice, nothing is scored, and the next player shuffles and deals again.
  finish_deal:
    label: The rest of the deal
    text: >-
      The taker picks up the turned-up card, whichever suit is trumps. Then deal until everyone holds 8 cards. Whoever
      took, the player after the dealer leads to the first trick.
    told: "{player} picks up {cards}."
    told_you: You pick up {cards}.
  declare:
    label: Declarations
    also: partnerships
    whatever: [fours, four_points, run_tops, run, run_points, sides_best]
    text: >-
      Before the first lead, each player looks for declarations, which are fours and runs within one hand. None may be
      kept back. The side with the best single declaration shows all those of both partners, and scores them all. The
      other side scores none. If the two sides' best are equal, neither side scores any.
    told: "{player} declares {cards}."
    told_you: You declare {cards}.
  note_royal:
    told: {by: value, 1: "", 2: "Belote-rebelote! {player} has played the king and the queen of trumps."}
    told_you: {by: value, 1: "", 2: "Belote-rebelote! You have played the king and the queen of trumps."}
  hold_over:
    whatever: tie
    text: ""
    told: {by: value, 0: "", else: "Points held over for the next round: {value}."}

scoring:
  card_points:
    whatever: worth
    text: The points of all the cards in your side's tricks.
  last_trick: 10 points for winning the last trick, or 100 instead if your side has won all 8 tricks, which is a capot.
  belote:
    also: note_royal
    text: >-
      20 points if one player of your side held both the king and the queen of trumps, and has played them. It does
      not matter who won those tricks, and nothing need be announced.
  declarations: The points of the declarations that your side has shown.

settling:
  dedans:
    label: The takers fail
    also: partnerships
    whatever: belote
    aim:
      - One side takes, by choosing trumps, and the other defends. Both play for the points that the cards carry.
      - by: tie
        takers_win: The takers must make at least as many points as the defenders.
        else: The takers must make more points than the defenders.
    text:
      - Compare the two sides' totals, with every item above counted.
      - by: tie
        litige: If the takers' is higher, each side scores its own. If it is lower, the takers are dedans.
        takers_win: If the takers' is higher or equal, each side scores its own. If it is lower, the takers are dedans.
        takers_lose: If the takers' is higher, each side scores its own. If it is lower or equal, the takers are dedans.
      - They then score only their belote-rebelote, if they have it.
  defeated_the_takers:
    label: The defenders succeed
    also: partnerships
    whatever: [dedans, belote]
    text:
      - >-
        If the takers are dedans, the defenders score 162 in place of their total, or 252 if they won all 8 tricks. They
        add their own belote-rebelote, if they have it.
      - {by: declarations, true: "They also add the declarations that were shown, whichever side showed them."}
  litige:
    also: [hold_over, partnerships]
    text:
      by: tie
      litige: >-
        If the totals are equal, the defenders score theirs, and the takers score 0. The takers' whole total is held
        over, even a belote-rebelote, and joins any points that are held over already.
      else: ""
  held_over:
    label: Points held over
    also: [hold_over, partnerships]
    text:
      by: tie
      litige: >-
        Any that are left from earlier rounds go to the side with the higher total in this one, whether it took or
        defended. They do not count when the totals are compared, and they are paid only once.
      else: ""
  rounding:
    label: Rounding
    text: Each side's score for the round goes to the nearest ten. A score that ends in 5 goes up.

match:
  first_player:
    also: bidding
    text: The player after the dealer speaks first.
  over:
    text:
      - >-
        The match ends after a round that leaves any score at {target} or more. If the best score is then shared, play
        on until it is not.
      - by: belote_must_wait
        true: >-
          But nobody wins on belote-rebelote alone. If that is all that carries a side to {target}, in a round in which
          it was dedans or won no trick, the side counts as still short until it wins a trick in a later round.
  rank_by:
    also: over
    whatever: [target, belote_must_wait]
    aim:
      by: lowest_wins
      true: Have the lowest score when somebody reaches {target|point|points}.
      false: The match is played to {target|point|points}.
    text: {by: lowest_wins, true: The lowest score wins., false: The highest score wins.}
