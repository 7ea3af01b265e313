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

counters:
  alone: {owner: player, start: false, label: Alone}

attributes:
  colour_mate: {by: suit, D: H, H: D, S: C, C: S}

rules:
  first_circuit: speeches < 4
  ordered_up: speeches <= 4
  upcard: first(drawn)
  lone_side: alone or partner.alone

moves:
  make_trumps:
    prompt: Make trumps, or pass?
    names:
      if first_circuit then suits where it == upcard.suit because "only that suit is on offer yet"
      else suits where it != upcard.suit because "that suit was turned down"
    risky: true
    do: [set bidder to player, set passes to 0, set trump to named]
  go_alone: {risky: true, do: set alone to true}
  with_partner:
    prompt: Alone, or with your partner?
    when:
      not (canadian_loner and ordered_up and player == taker and partner == dealer)
      because "the dealer's partner must go alone"
  # Any of the six may go, even the upcard (convention).
  discard: {prompt: Discard a card, card: hand, secret: true, do: move card under stock}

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
    auction_over: bidder != nobody or speeches == 8
    prospects:
      (sum(strength + 5 of hand where follows_as == trump) + 5 * count(hand where rank == A)
      - (if alone then 42 else 27)) * (if alone then 9 else 1)
  moves:
    pass:
      when: not (stick_the_dealer and speeches == 7) because "the dealer must name trumps"
  steps:
    speak: choose make_trumps or pass
    # The next player deals (convention).
    passed_out: end round when bidder == nobody

steps:
  turn_up: {after: deal_hands, do: deal 1 to drawn}
  # The order of these is a convention, as is that a dealer who sits out still discards.
  preparing:
    after: auction
    do:
      lone_maker: {each: player, when: player == taker, do: choose go_alone or with_partner}
      exchange:
        each: player
        when: ordered_up and player == dealer
        do: [move drawn to hand, choose discard]
      turn_down: move drawn under stock
      lone_defender:
        each: player
        when: defend_alone and taker.alone and not attacks and not lone_side
        do: choose go_alone or with_partner
      sit_out: {each: player, when: not plays, do: move hand under stock}

scoring:
  made: {when: attacks and tricks >= 3, best_of: tricks}
  march: {when: attacks and tricks == 5, points: if lone_side then 4 else 2, best_of: tricks}
  euchre: {when: not attacks and tricks >= 3, points: if lone_side then 4 else 2}

display: {sort_by: [follows_as, strength]}
