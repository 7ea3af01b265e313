language: 1
name: Hana-awase
about: Flower cards for three, played to the last card for card points and yaku
extends: [families/hanafuda, decks/hanafuda]
sources:
  - https://cardgamebattle.com/hanafuda/hanaawase/rule_hanaawase.html
  - Japanese Wikipedia, 花合わせ

# That play is anticlockwise is unconfirmed. Tied leaders share the win (convention).

options:
  yaku: {default: true, about: Yaku score. Without them only card points count}
  fuke: {default: false, about: The round is void if anyone ends with 20 card points or fewer}
  wild_lightning: {default: false, about: The Lightning takes any one card that is not a Willow}
  ame_shima_cancels: {default: false, about: Ame-shima cancels all yaku instead of scoring}

attributes:
  worth: {by: class, bright: 20, animal: 10, ribbon: 5, chaff: 1}

rules:
  card_points: sum(worth of won)
  # Ribbons other than the Willow's.
  dry_ribbons: count(won - willow_ribbon where class == ribbon)
  whole(month): count(won where suit == month) == 4
  cancelled: not yaku or (ame_shima_cancels and any(seats where whole(nov)))
  lightning_taker: first(seats where lightning in won)

change:
  options:
    players: {default: 3, choices: [2, 3, 4]}
  zones:
    table: {label: Field}
  rules:
    cards_each: {by: players, 2: 10, 3: 7, 4: 5}
    table_size: {by: players, 3: 6, else: 8}
    captures(card):
      if wild_lightning and card == lightning
      then singles(table where suit != nov) because "the Lightning takes any card but a Willow"
      else inherited(card)
  steps:
    # The top scorer deals (unconfirmed), or of several the one who played first (convention).
    next_dealer: set dealer to highest(round_score of around(dealer))

steps:
  # Four of a month on the field are a redeal (unconfirmed).
  void_deal:
    after: deal
    do: redeal when four_of_a_kind(table) because "four cards of a month lie on the field"
  # A wild Lightning leaves odd cards over. They go to its taker, or else the dealer (convention).
  leftovers:
    after: play
    when: wild_lightning
    do: move table to (lightning_taker otherwise dealer).won
  fuke:
    after: leftovers
    when: fuke
    do: redeal when min(card_points of seats) <= 20 because "a player has 20 card points or fewer"

# Within a `best_of` group only the best yaku counts (convention).
scoring:
  goko: {label: Gokō, when: count(won where class == bright) == 5, points: 200, best_of: brights}
  shiko: {label: Shikō, when: crane + curtain + moon + phoenix in won, points: 60, best_of: brights}
  matsu_kiri_bozu:
    {label: Matsu-kiri-bōzu, when: crane + moon + phoenix in won, points: 20, best_of: brights}
  nanatan: {when: dry_ribbons >= 7, points: 40, best_of: ribbons}
  rokutan: {when: dry_ribbons >= 6, points: 30, best_of: ribbons}
  nomi: {when: curtain + moon + sake_cup in won, points: 30, best_of: sake}
  hanami_zake: {label: Hanami-zake, when: curtain + sake_cup in won, points: 20, best_of: sake}
  tsukimi_zake: {label: Tsukimi-zake, when: moon + sake_cup in won, points: 20, best_of: sake}
  akatan: {when: poetry_ribbons in won, points: 40}
  aotan: {when: blue_ribbons in won, points: 40}
  kusa: {when: wisteria_ribbon + iris_ribbon + clover_ribbon in won, points: 20}
  omote_sugawara: {label: Omote-Sugawara, when: crane + warbler + curtain in won, points: 30}
  ino_shika_cho: {label: Ino-shika-chō, when: boar + deer + butterflies in won, points: 20}
  fuji_shima: {label: Fuji-shima, when: whole(apr), points: 20}
  kiri_shima: {label: Kiri-shima, when: whole(dec), points: 20}
  ame_shima: {label: Ame-shima, when: whole(nov), points: 20}

settling:
  no_yaku: {label: Yaku do not count, when: cancelled, becomes: 0}
  payments:
    label: Yaku paid by and to the others
    becomes: (players - 1) * round_score - sum(round_score of opponents)
  card_points: {becomes: round_score + card_points}
  par: {becomes: round_score - 264 / players}

examples:
  97 card points are 9 over par:
    given:
      won: [crane moon cuckoo bridge boar jan2 apr2 jun2 nov3 jan3 jan4 feb3 feb4 mar3 mar4 may3]
    points: 9
    then: card_points == 97
  Each yaku is paid by both opponents:
    given:
      won:
        - crane moon rain_man jan2 feb2 mar2 cuckoo bridge geese jan3 jan4 feb3 feb4 mar3
        - phoenix boar deer butterflies sake_cup warbler apr2 jun2 mar4 may3 may4 jun3 jun4
          jul3 jul4 aug3 aug4 dec3
        - rest
    items: {akatan: [40, 0, 0], ino_shika_cho: [0, 20, 0], card_points: [110, 90, 64]}
    points: [82, 2, -84]
  Only the best of a family counts:
    given: {won: [crane curtain moon phoenix sake_cup]}
    items: {shiko: 60, nomi: 30}
    then: total == 90
