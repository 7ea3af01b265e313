language: 1
name: Tricks
about: Everyone plays a card, and the best card takes the trick
family: tricks
extends: [families/base, decks/french]

counters:
  trump: {holds: suit, label: Trumps}
  last_taker: {holds: player}

attributes:
  # A card's place in its suit, from low to high.
  strength: order(rank, [2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A])
  # The card points that it carries.
  worth: 0
  # The suit that it belongs to in play.
  follows_as: suit
  # Any trump beats the suit led, and no other suit can win.
  power:
    if follows_as == trump then 200 + strength else if follows_as == led then 100 + strength else 0

rules:
  cards_each: count(all_cards) / players
  # The suit of the trick's first card.
  led: bottom(table).follows_as
  following: hand where follows_as == led because "you must follow suit"
  winning_card: highest(power of table)
  # Who played the winning card, counting back from the last card played.
  winning_player: to_move - 1 - depth(winning_card, table)
  # How many tricks your side has taken.
  tricks: count(won) / players
  # A card has been played in this round.
  under_way: any(table) or last_taker != nobody
  # How much a bot wants the trick that is on the table.
  trick_stake: 1 + sum(worth of table)

moves:
  play:
    card: playable
    do:
      lay_card: move card to table

round:
  deal:
    deal_hands: deal cards_each to each hand
  play:
    until: empty(hand of seats)
    do:
      turn:
        play_card: choose play when any(hand)
        next_player: set player to player + 1
      trick:
        when: count(table) == players
        do:
          winner_leads: set player to winning_player
          keep_trick: move table to won
          note_taker: set last_taker to player

change:
  options:
    players: {default: 4, choices: [4]}
  zones:
    table: {ordered: true, label: Trick, role: trick}
  rules:
    playable: following otherwise hand
  match:
    standing:
      if empty(table) then inherited
      else if winning_player.side == side then inherited + trick_stake
      else inherited - trick_stake

display: {sort_by: [suit, strength], figure: worth, fanfare: keep_trick}
