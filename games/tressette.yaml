language: 1
name: Tressette
about: The Italian partnership trick game without trumps, where the 3 is high
extends: [families/tricks, decks/italian]
sources:
  - https://vipgames.com/tressette/
  - https://www.tresette.it/regole-tresette.cfm
  - http://en.biska.com/tressette-rules.html
  - https://gambiter.com/cards/tressette/mediatore.html
  - D. Parlett, The Penguin Book of Card Games
  - https://www.pagat.com/tressette/tressette.html (second-hand)

options:
  declarations:
    default: false
    about: A-2-3 of a suit scores 3. Three or four aces, 2s or 3s score 3 or 4
  four_leads: {default: false, about: The holder of the 4 of coins makes the first lead}
  poor_hand_redeal: {default: false, about: A hand worth under 1 point may demand a redeal}
  claims: {default: false, about: A side that reaches the target mid-round wins (unconfirmed)}

set:
  # Playing on when the lead is shared is a convention.
  target: 21

counters:
  declared: {owner: side, label: Declared}

rules:
  top_cards: hand where rank in [A, 2, 3]
  in_suit(card): count(top_cards where suit == card.suit)
  in_rank(card): count(top_cards where rank == card.rank)
  # The ace, 2 and 3 of one suit.
  napoletanas: top_cards where in_suit(it) == 3
  # Three or four aces, 2s or 3s.
  sets: top_cards where in_rank(it) >= 3
  can_claim: score + total >= target and score + total > max(score + total of opponents)

moves:
  keep:
    prompt: Keep your hand?
  throw_in:
    when: sum(worth of hand) < 3 because "only a hand worth under 1 point may be thrown in"
    do: redeal because "a poor hand was thrown in"

change:
  attributes:
    strength: order(rank, [4, 5, 6, 7, J, Q, K, A, 2, 3])
    # In thirds of a point.
    worth: {by: rank, A: 3, 2 3 K Q J: 1, else: 0}
  steps:
    deal_hands:
      - deal 5 to each hand
      - deal 5 to each hand

steps:
  # Everyone is asked, so that the question gives no hand away.
  poor_hands:
    after: deal
    when: poor_hand_redeal
    each: player
    do: choose keep or throw_in
  # Declarations are automatic, and shown before the first lead (convention).
  declare:
    before: play
    when: declarations
    each: player
    do:
      - show napoletanas + sets
      # Either kind scores a point for each of its cards.
      - add count(napoletanas) + count(sets) to declared
  first_lead:
    before: play
    reveals: true
    do: set player to first(seats where 4D in hand) when four_leads
  # The claim is automatic, on taking a trick at the target and in the lead (convention).
  claim: {after: note_taker, when: claims and can_claim, do: end round}

scoring:
  # Thirds that are left over score nothing.
  card_points: {points: sum(worth of won) / 3}
  last_trick: {when: empty(hand of seats) and last_taker.side == side}
  declarations: {when: declarations, points: declared}

display: {direction: anticlockwise}

examples:
  The 2 beats the ace, and a 3 of another suit wins nothing:
    given: {hand: [AH 4C, 2H 5C, 3S 6C, KH 7C]}
    play: [AH, 2H, 3S, KH]
    then: sum(worth of last_taker.won) == 6 and last_taker == eldest + 1
  Seventeen thirds and the last trick make 6:
    given: {won: [AD AH 2D 2H 2S 2C 3D 3H 3S 3C KD KH KS, rest], last_taker: 0}
    points: [6, 5]
  One ace serves in two declarations:
    set: {declarations: true}
    given: {hand: [AD 2D 3D AH AS, 4C, 5C, 6C]}
    at: declare
    items: {declarations: [6, 0]}
