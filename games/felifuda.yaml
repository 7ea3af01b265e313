language: 1
name: Feli-Fuda
about: Atelier Saduki's relative of Koi-Koi, in its simplified form
extends: [families/koi-koi, decks/felifuda]
sources:
  - https://saduki.fr/index.php/regles-simplifiees-feli-fuda/
  - https://saduki.fr/index.php/regles-du-feli-fuda

options:
  must_capture:
    default: hand
    choices: [hand, card]
    about: With card, you may play any card, and it pairs if it can
  three_in_river:
    default: one
    choices: [one, all]
    about: With all, the fourth card of a character takes the other three
  lucky_hand:
    default: void
    choices: [void, win]
    about: With win, a hand with four of a character or four pairs wins the round for 6
  out_of_cards:
    default: as_written
    choices: [as_written, caller_wins, nobody]
    about: Who wins when the cards run out after a koi-koi

rules:
  plains: count(won where class == plain)
  ribbons: count(won where class == ribbon)
  # Which cards are tens and which are twenties is inferred: see decks/felifuda.yaml.
  tens: count(won where class == ten)
  twenties: count(won where class == twenty)
  void_deal: lucky(table) or count(lucky_seats) > (if lucky_hand == win then 1 else 0)
  # As written, the last koi-koi wins only if the player who is out of cards did not call it.
  caller_wins:
    by: out_of_cards
    as_written: last_caller == opponent
    caller_wins: last_caller != nobody
    nobody: false

change:
  zones:
    table: {label: River}
  rules:
    playable:
      if must_capture == card then hand
      else hand where any(matching(it)) because "you must pair when a card of your hand can"
      otherwise hand
    captures(card):
      if three_in_river == all then inherited(card)
      else singles(matching(card)) because "a card pairs with one card of its character"
    lucky_hand_wins: lucky_hand == win

steps:
  void_deal:
    before: lucky_hand
    do: redeal when void_deal because "four of a character or four pairs were dealt together"
  # An empty river gets the top card of the stock at once.
  refill_river:
    after: keep_catch
    do: deal 1 to table when empty(table) and any(stock)
  out_of_cards:
    after: play
    do: set winner to last_caller when caller_wins

scoring:
  sekai_no_suta:
    label: Sekai no sutā
    when: count(won where suit == superstar) == 4
    points: 20
  screaming_cats:
    label: Screaming Cats
    when: micro + guitare + guitare_basse + tambour + synthe in won
    points: 10
  nihon_isshu: {label: Nihon'isshū, when: tokyo + kyoto + osaka in won, points: 8}
  ongaku_no_joou: {when: micro + chateau in won, points: 5}
  kasu: {when: plains >= 10, points: plains - 9}
  tan: {when: ribbons >= 5, points: ribbons - 4}
  tane: {when: tens >= 5, points: tens - 4}
  akatan: {when: poetry_ribbons in won, points: 5 + (ribbons - 3), best_of: ribbon_sets}
  aotan: {when: blue_ribbons in won, points: 5 + (ribbons - 3), best_of: ribbon_sets}
  chofuku:
    label: Akatan, Aotan no Chōfuku
    when: poetry_ribbons + blue_ribbons in won
    points: 10 + (ribbons - 6)
    best_of: ribbon_sets
  tsukimi_zake: {label: Tsukimi-zake, when: sake_cup + lune_blanche in won, points: 5}
  hanami_zake: {label: Hanami-zake, when: sake_cup + rideau in won, points: 5}
  sanko: {when: twenties >= 3, points: 5, best_of: twenties}
  ame_shiko: {when: twenties >= 4 and parapluie in won, points: 7, best_of: twenties}
  shiko: {when: count(won - parapluie where class == twenty) >= 4, points: 8, best_of: twenties}
  goko: {when: twenties >= 5, points: 10, best_of: twenties}

examples:
  Sekai no sutā and Ongaku no joou share the micro:
    given: {won: [superstar1 superstar2 superstar3 superstar4 odokuro1], winner: 0}
    items: {sekai_no_suta: 20, ongaku_no_joou: 5}
    points: [25, 0]
  The five Instruments are also a Tane:
    given: {won: [superstar1 felicya1 clementine1 amelya1 ashanty1], winner: 0}
    items: {screaming_cats: 10, tane: 1}
    points: [11, 0]
  The Parapluie counts in a Sanko:
    given: {won: [kitsune1 kirin1 yatagarasu1], winner: 0}
    items: {sanko: 5}
    points: [5, 0]
  Ame shiko replaces Sanko:
    given: {won: [kitsune1 kirin1 yatagarasu1 odokuro2 komainu1], winner: 0}
    items: {ame_shiko: 7, sanko: 0, tsukimi_zake: 5, hanami_zake: 5}
    points: [17, 0]
  Any further ribbon adds to Akatan:
    given: {won: [superstar2 amelya2 kitsune2 felicya2 hoo2], winner: 0}
    items: {akatan: 7, tan: 1}
    points: [8, 0]
  Chōfuku replaces Akatan and Aotan:
    given: {won: [superstar2 amelya2 kitsune2 ashanty2 komainu2 ryu2 hoo2], winner: 0}
    items: {chofuku: 11, tan: 3}
    points: [14, 0]
  The Coupe de Saké is not a plain card:
    given:
      won: [hoo3 hoo4 ryu3 ryu4 kirin3 kirin4 amelya3 amelya4 felicya3 komainu1]
      winner: 0
    points: [0, 0]
