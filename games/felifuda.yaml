language: 1
name: Feli-Fuda
about: Atelier Saduki's relative of Koi-Koi, in its simplified form
extends: [families/koi-koi, decks/felifuda]
sources:
  - https://saduki.fr/index.php/regles-simplifiees-feli-fuda/
  - https://saduki.fr/index.php/regles-du-feli-fuda

# Which cards are of class `ten` and which of class `twenty` is inferred: see decks/felifuda.yaml.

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
  tens: count(won where class == ten)
  twenties: count(won where class == twenty)
  void_deal: lucky(table) or count(lucky_seats) > (if lucky_hand == win then 1 else 0)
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
  refill_river:
    after: keep_catch
    do: deal 1 to table when empty(table) and any(stock)
  out_of_cards:
    after: play
    do: set winner to last_caller when caller_wins

scoring:
  sekai_no_suta: {label: Sekai no sutā, when: (all_cards where suit == superstar) in won, points: 20}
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
