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
  rubber: {default: false, about: The match is the best of three games to the target}

set:
  target: 5

counters:
  honours_played: {owner: side}
  games: {owner: side, lasts: match, label: Games won}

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
  game_winners: sides where score + total >= target

change:
  match:
    # To a bot, a game of the rubber outweighs the points that it wipes out.
    standing: inherited + 5000 * (games - max(games of opponents))

steps:
  # The bottom card of the stock is the last one dealt, so it is the dealer's.
  choose_trumps:
    before: deal_hands
    do:
      - show bottom(stock) when trumps == turned
      - set trump to this_rounds_trump
  note_honour:
    after: lay_card
    when: honours
    do: add 1 to honours_played when card.suit == trump and card.rank in [A, K, Q, J]
  count_game:
    after: play
    when: rubber and any(game_winners)
    do: add 1 to first(game_winners).games

scoring:
  tricks: {label: Tricks beyond six, points: odd_tricks}
  honours:
    when: honours and honours_played >= 3 and honours_count
    points: if honours_played == 4 then 4 else 2

settling:
  # Both scores go back to 0 between the games of a rubber.
  new_game: {when: rubber and any(game_winners) and max(games of sides) < 2, becomes: -score}

examples:
  Even the lowest trump beats an ace:
    given: {trump: H, hand: [KS 2C, AS 3C, 2H 4C, AD 5C]}
    play: [KS, AS, 2H, AD]
    then: last_taker == eldest + 2
  Nine tricks score 3:
    given: {won: [rest, 2D 2H 2S 2C 3D 3H 3S 3C 4D 4H 4S 4C 5D 5H 5S 5C]}
    points: [3, 0]
  Three honours score 2:
    set: {honours: true}
    given: {trump: H, hand: [AH KH, 2C 3C, QH 4C, JH 5C]}
    play: [AH, 2C, QH, JH, KH, 3C, 4C, 5C]
    items: {honours: [2, 0]}
