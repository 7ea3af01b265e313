language: 1
name: Koi-Koi
about: The Japanese flower-card game. Make a yaku, then stop or risk it for more
extends: [families/koi-koi, decks/hanafuda]
sources:
  - https://en.wikipedia.org/wiki/Koi-Koi
  - http://hanafubuki.org/koikoi.html
  - http://www.sloperama.com/hanafuda/rules.html
  - https://bugcafe.net/start/hanafuda/rules.php
  - https://scribd.com/doc/136764270/How-to-play-Hanafuda-Koi-Koi-pdf
  - https://ashitanojyo.cocolog-nifty.com/blog/2022/05/post-6f482c.html
  - https://www.nintendo.com/jp/others/hanafuda_kabufuda/howtoplay/index.html (second-hand)

# The dealer stays after a scoreless round (unconfirmed). Level totals are a draw (convention).

options:
  sake_yaku: {default: true, about: Hanami-zake and Tsukimi-zake score}
  sake_cup_is_chaff: {default: true, about: The Sake Cup counts as a chaff as well as an animal}
  oya_ken: {default: false, about: The dealer scores 6 when nobody makes a yaku}
  high_brights: {default: false, about: "The bright yaku are worth 15, 10, 8 and 6"}
  extra_cards:
    default: false
    about: Each further animal adds 1 to Ino-shika-chō, and each further ribbon to Akatan and Aotan
  multiplier:
    default: doubling
    choices: [doubling, calls]
    about: With calls, the score is multiplied by 1 plus the calls of both players

rules:
  brights: count(won where class == bright)
  # Brights other than the Rain Man.
  dry_brights: count(won - rain_man where class == bright)
  animals: count(won where class == animal)
  ribbons: count(won where class == ribbon)
  chaffs: count(won where class == chaff or it == sake_cup and sake_cup_is_chaff)
  sake_with(card): sake_yaku and sake_cup + card in won
  sake_points: 5
  set_of_three(held): 5 + (if extra_cards then held - 3 else 0)
  bright_points(usual, high): if high_brights then high else usual

change:
  zones:
    table: {label: Field}
  rules:
    # With no card left you must stop (unconfirmed).
    may_play_on: any(hand)

steps:
  # The field is checked before the hands (convention).
  void_deal:
    before: lucky_hand
    do: redeal when four_of_a_kind(table) because "four cards of a month lie on the field"

scoring:
  goko: {label: Gokō, when: brights >= 5, points: "bright_points(10, 15)", best_of: brights}
  shiko: {label: Shikō, when: dry_brights >= 4, points: "bright_points(8, 10)", best_of: brights}
  ame_shiko:
    label: Ame-shikō
    when: brights >= 4 and rain_man in won
    points: bright_points(7, 8)
    best_of: brights
  sanko: {label: Sankō, when: dry_brights >= 3, points: "bright_points(5, 6)", best_of: brights}
  hanami_zake: {label: Hanami-zake, when: sake_with(curtain), points: sake_points}
  tsukimi_zake: {label: Tsukimi-zake, when: sake_with(moon), points: sake_points}
  ino_shika_cho:
    label: Ino-shika-chō
    when: boar + deer + butterflies in won
    points: set_of_three(animals)
  akatan: {when: poetry_ribbons in won, points: set_of_three(ribbons)}
  aotan: {when: blue_ribbons in won, points: set_of_three(ribbons)}
  tane: {when: animals >= 5, points: animals - 4}
  tan: {when: ribbons >= 5, points: ribbons - 4}
  kasu: {when: chaffs >= 10, points: chaffs - 9}

settling:
  seven_or_more:
    label: Doubled at 7 or more
    when: multiplier == doubling and total >= 7
    becomes: 2 * round_score
  opponent_called:
    label: Doubled for the opponent's koi-koi
    when: multiplier == doubling and opponent.calls > 0
    becomes: 2 * round_score
  calls:
    label: Multiplied for koi-koi calls
    when: multiplier == calls
    becomes: round_score * (1 + calls + opponent.calls)
  oya_ken:
    label: Oya-ken
    when: oya_ken and player == dealer and winner == nobody and all(total == 0 of seats)
    becomes: 6

examples:
  Three brights with the Rain Man are no yaku:
    given: {won: [crane curtain rain_man], winner: 0}
    points: [0, 0]
  Ame-shikō is 7, and so is doubled:
    given: {won: [crane curtain rain_man], hand: [moon dec3, feb3], table: aug3}
    play: [aug1 x aug3, stop]
    items: {ame_shiko: 7, sanko: 0}
    points: [14, 0]
  Akatan, Aotan and Tan add up:
    given: {won: [jan2 feb2 mar2 jun2 sep2 oct2], winner: 0}
    items: {akatan: 5, aotan: 5, tan: 2}
    points: [24, 0]
  The opponent's koi-koi doubles again:
    given: {won: [jan2 feb2 mar2 jun2 sep2 oct2], winner: 0, calls: [0, 1]}
    points: [48, 0]
  The Sake Cup is also a chaff:
    given: {won: [moon sake_cup jan3 jan4 feb3 feb4 mar3 mar4 apr3 apr4 may3], winner: 0}
    items: {tsukimi_zake: 5, kasu: 1}
    points: [6, 0]
  The opponent's koi-koi doubles 6 just once:
    given:
      won: [moon sake_cup jan3 jan4 feb3 feb4 mar3 mar4 apr3 apr4 may3]
      winner: 0
      calls: [0, 1]
    points: [12, 0]
