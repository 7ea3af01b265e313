language: 1
name: Whist
about: Two partnerships play for tricks, and the dealer's last card sets trumps
extends: families/tricks
sources:
  - http://www.whistportal.com/rules_classic.html
  - https://www.trapapps.com/web/044/site/game/whist
  - https://paloaltobridge.org/sivybridgedotorg/admin/games/whist.html
  - https://bitlit.ru/page/en/various/cassells-book-of-in-door-amusements-card-games-and-fireside-fun/141

options:
  honours: {default: false, about: A side dealt three or four of the top trumps scores 2 or 4}
  trumps:
    default: turned
    choices: [turned, rota, rota_with_no_trumps]
    about: The dealer's last card, or hearts, diamonds, spades and clubs in turn (convention)

set:
  target: 5

counters:
  honours_played: {owner: side}

rules:
  rota(turn): {by: turn, 1: H, 2: D, 3: S, 4: C, else: none}
  this_rounds_trump:
    by: trumps
    turned: bottom(stock).suit
    rota: rota((round - 1) mod 4 + 1)
    rota_with_no_trumps: rota(round mod 5)
  odd_tricks: max(tricks - 6, 0)
  # Honours count after tricks, and not for a side that began one short of the target.
  honours_count: score != target - 1 and all(score + odd_tricks < target of opponents)

steps:
  choose_trumps:
    before: deal_hands
    do:
      # The bottom card of the stock is the last one dealt, so it is the dealer's.
      - show bottom(stock) when trumps == turned
      - set trump to this_rounds_trump
  note_honour:
    after: lay_card
    when: honours
    do: add 1 to honours_played when card.suit == trump and card.rank in [A, K, Q, J]

scoring:
  tricks:
    label: Tricks beyond six
    points: odd_tricks
  honours:
    when: honours and honours_played >= 3 and honours_count
    points: if honours_played == 4 then 4 else 2
