# A round to start from: in turn, each player lays a card and takes any others of its rank.
moves:
  play:
    card: playable
    do:
      lay_card: move card to table
      take: move table where rank == card.rank to won when count(table where rank == card.rank) > 1
round:
  deal: deal 5 to each hand
  play:
    while: any(hand)
    do:
      turn:
        play_card: choose play
        next_player: set player to player + 1
