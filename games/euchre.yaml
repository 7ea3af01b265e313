language: 1
name: Euchre
about: Five tricks with 24 cards, in which both jacks of the trump colour rule
extends: families/contracts
sources:
  - https://www.reference.com/hobbies-games/rules-card-game-euchre-161dd3dfe81fd98e
  - https://fedest.com/question/20061125123714AAQBSg6
  - https://9game.cn/accelerate/euchremf
  - https://grimsbycurling.ca/customPage.php/euchre
  - https://forums.hardwoodgames.com/phpBB3/viewtopic.php?p=3440512

options:
  stick_the_dealer: {default: false, about: The dealer may not pass in the second circuit}
  defend_alone: {default: false, about: "A lone defender may face a loner, for 4 (unconfirmed)"}
  canadian_loner:
    {default: false, about: A dealer's partner who orders up must go alone (name unconfirmed)}
  cards: {default: 24, choices: [24, 32], about: With 32 the 8s and 7s are in the deck}

set:
  target: 10

zones:
  drawn: {seen_by: all, label: Upcard, role: aside}
  discarded: {owner: player, seen_by: owner, role: aside}

counters:
  refused: {holds: suit, label: Turned down}
  alone: {owner: player, start: false, label: Alone}

attributes:
  colour_mate: {by: suit, D: H, H: D, S: C, C: S}

rules:
  lone_side: alone or partner.alone
  # For bots: what these cards should do in play.
  might(held): sum(strength + 5 of held where follows_as == trump) + 5 * count(held where rank == A)

moves:
  make_trumps:
    prompt: Make trumps, or pass?
    names:
      if any(drawn) then suits where it == first(drawn).suit because "the upcard's suit comes first"
      else suits where it != refused because "that suit was turned down"
    risky: true
    do: [set bidder to player, set passes to 0, set trump to named]
  go_alone: {risky: true, do: set alone to true}
  with_partner:
    prompt: Alone, or with your partner?
    when:
      not (canadian_loner and any(drawn) and player == taker and partner == dealer)
      because "the dealer's partner must go alone"
  # Any of the six may go, even the upcard (convention).
  discard: {prompt: Discard a card., card: hand, secret: true, do: move card to discarded}

change:
  deck:
    ranks: 7 8 9 10 J Q K A
    use: cards == 32 or rank not in [7, 8]
  counters:
    taker: {label: Maker}
  attributes:
    # The left bower is a trump.
    follows_as: if rank == J and colour_mate == trump then trump else suit
    strength:
      if rank == J and follows_as == trump then (if suit == trump then 8 else 7)
      else order(rank, [7, 8, 9, 10, J, Q, K, A]) - 2
  rules:
    cards_each: 5
    plays: not partner.alone
    auction_over: bidder != nobody or passes == 8
    prospects: if alone then 9 * (might(hand) - 42) else might(hand) - 27
  moves:
    pass:
      when: not (stick_the_dealer and passes == 7) because "the dealer must name trumps"
  steps:
    speak: choose make_trumps or pass
    # The next player deals (convention).
    passed_out: end round when bidder == nobody
  match:
    standing: inherited - might(discarded of team)

steps:
  turn_up: {after: deal_hands, do: deal 1 to drawn}
  turn_down:
    after: speak
    when: passes == 4
    do: [set refused to first(drawn).suit, move drawn under stock]
  # The order of these is a convention, as is that a dealer who sits out still discards.
  preparing:
    after: auction
    do:
      lone_maker: {each: player, when: player == taker, do: choose go_alone or with_partner}
      exchange:
        each: player
        when: any(drawn) and player == dealer
        do: [move drawn to hand, choose discard]
      # The defenders are asked in turn, and only one may go alone (convention).
      lone_defender:
        each: player
        when: defend_alone and taker.alone and not attacks and not lone_side
        do: choose go_alone or with_partner
      # If the eldest sits out, the next player who does not leads (convention).
      sit_out: {each: player, when: not plays, do: move hand under stock}

scoring:
  made: {when: "attacks and tricks in [3, 4]"}
  march: {when: attacks and tricks == 5, points: if lone_side then 4 else 2}
  # The 4 of a lone defender is unconfirmed.
  euchre: {when: not attacks and tricks >= 3, points: if defend_alone and lone_side then 4 else 2}

display: {sort_by: [follows_as, strength]}

examples:
  The left bower follows trumps, and beats the ace:
    given: {trump: H, taker: 0, hand: [AH 9C, JD 10C, KH QC, 9H KC]}
    play: [AH, JD, KH, 9H]
    then: last_taker == eldest + 1
  The left bower no longer belongs to its printed suit:
    given: {trump: H, table: AD, hand: [JD 9H KS QC 10C]}
    moves: [JD, 9H, KS, QC, 10C]
  When trumps are led, the left bower is one of them:
    given: {trump: H, table: AH, hand: [JD 9H KS QC 10C]}
    moves: [JD, 9H]
  A jack of the other colour is an ordinary card:
    given: {trump: H, taker: 0, hand: [10C 9S, AD 10S, JC QS, QC KS]}
    play: [10C, AD, JC, QC]
    then: last_taker == eldest + 3
  With two tricks the makers are euchred:
    given:
      trump: H
      taker: 0
      won: [JH 9H 10H QH JD KH 9C 10C, AS 9S 10S JS AD 9D 10D QD AC JC QC KC]
    points: [0, 2]
