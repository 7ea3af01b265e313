language: 1
name: Sakura
about: Hawaiian flower cards, played to the last card. A yaku costs each opponent 50
extends: [families/hanafuda, decks/hanafuda]
sources:
  - https://fudawiki.org/en/hanafuda/games/sakura
  - https://en.wikipedia.org/wiki/Sakura_(card_game)
  - https://en.boardgamearena.com/doc/Gamehelpsakura
  - http://digidemon.com/HanafudaRules.htm
  - https://github.com/xkay/hanafuda-game-java

# That the dealer starts and play is clockwise is unconfirmed.
# Tied leaders share the win (convention).

options:
  teams: {default: false, about: Four or six players play in pairs}
  safe_hiki: {default: false, about: The Gaji may not take a card from another player's hiki}
  trade: {default: false, about: A player dealt three of a month may trade one for a stock card}
  count_rounds: {default: false, about: The match goes by rounds won and not by points}

set:
  rounds: 4

attributes:
  # The values of the Yellow Paulownia and the Rain Man are unconfirmed.
  worth:
    by: it
    dec2: 10
    rain_man: 5
    else: {by: class, bright: 20, ribbon: 10, animal: 5, chaff: 0}

rules:
  card_points: sum(worth of won)
  has_hiki(card): any(matching(card)) and count(hand + table where suit == card.suit) == 4
  # The Lightning is the Gaji. On the field it is an ordinary Willow (convention).
  gaji_catches: table where suit != nov and not (safe_hiki and in_others_hiki(it))
  in_others_hiki(card): any(other != player and other.has_hiki(card) for each other in seats)
  gaji_player: first(seats where lightning in won)
  willow_player: first(seats where count(won - lightning where suit == nov) == 2)

moves:
  hiki:
    card: hand where has_hiki(it) because "your hand and the field must hold the whole month"
    takes: matching(card)
    do: {reveals: true, do: move hand + table where suit == card.suit to won}
  trade:
    card: it of sets(suit of hand, 3)
    secret: true
    do: [deal 1 to hand, move card into stock]
  keep: {prompt: "Trade a card, or keep your hand?"}

change:
  options:
    players: {default: 3, choices: [2, 3, 4, 5, 6, 7]}
  zones:
    table: {label: Field}
  rules:
    cards_each: {by: players, 2: 8, 3: 7, 4: 5, 5: 4, else: 3}
    table_size: {by: players, 3 7: 6, 6: 12, else: 8}
    captures(card): inherited(card) + singles(if card == lightning then gaji_catches else none)
  # A hiki that is safe from the Gaji has to be owned up to.
  moves:
    capture: {reveals: true}
    trail: {reveals: true}
  steps:
    turn: {while: any(stock)}
    play_card: choose capture or trail or hiki when any(hand)
    # Of tied top scorers, the one who played first deals (convention).
    next_dealer: set dealer to highest(round_score of around(dealer))
  match:
    sides: if teams and players in [4, 6] then players / 2 else players
    standing: inherited + 100 * (card_points - max(card_points of opponents))

remove:
  counters: [winner]

steps:
  void_deal:
    after: deal
    do: redeal when four_of_a_kind(table) because "four cards of a month lie on the field"
  trading: {before: play, each: player, when: trade, do: choose trade or keep}
  # The odd Willow goes to whoever took the other two (unconfirmed), and three go with the Gaji
  # (convention).
  leftovers:
    after: play
    when: any(table)
    do:
      - move table where suit != nov to gaji_player.won
      - move table to (willow_player otherwise gaji_player).won

scoring:
  drinking: {when: curtain + moon + sake_cup in won, points: 50}
  spring: {when: crane + warbler + curtain in won, points: 50}
  poetry_ribbons: {when: poetry_ribbons in won, points: 50}
  blue_ribbons: {when: blue_ribbons in won, points: 50}
  plain_ribbons: {when: wisteria_ribbon + iris_ribbon + clover_ribbon in won, points: 50}
  blue_animals: {when: butterflies + sake_cup + deer in won, points: 50}
  plain_animals: {when: cuckoo + bridge + boar in won, points: 50}
  boar_geese_deer: {label: "Boar, geese and deer", when: boar + geese + deer in won, points: 50}

settling:
  yaku: {label: Less everyone's yaku, becomes: -sum(round_score of opponents)}
  card_points: {becomes: round_score + card_points}
  # Tied top scorers each win the round (convention).
  round_won:
    when: count_rounds
    becomes: if round_score >= max(round_score of opponents) then 1 else 0

display: {direction: clockwise, figure: worth, round_winner: none}

examples:
  Five cards make 70 points and two yaku:
    given: {won: [crane warbler curtain moon sake_cup]}
    points: [70, -100, -100]
  Every yaku costs each opponent 50:
    given:
      won:
        - crane warbler curtain moon sake_cup phoenix apr2 may2
        - jan2 feb2 mar2 jun2 sep2 oct1 cuckoo bridge geese swallow rain_man
        - rest
    items: {card_points: [110, 80, 50]}
    points: [60, -20, -100]
  The Gaji takes any one card:
    given: {hand: [lightning], table: moon crane swallow, stock: dec3}
    moves: [lightning x moon, lightning x crane, lightning x swallow]
  The odd card goes to whoever played the Gaji:
    given: {hand: [lightning], table: moon geese aug3, stock: aug4}
    play: [lightning x moon, aug4 x aug3]
    points: [25, 0, 0]
  A hiki takes the whole month:
    given: {hand: [moon geese aug3 jan3], table: aug4 feb3, stock: dec3}
    play: [hiki moon x aug4]
    then: moon + geese + aug3 + aug4 in won
