options:
  honours: {label: Honours}
  trumps:
    label: Trumps
    about: Whether the dealer's last card sets trumps, or the suits take turns
    choices: {turned: the dealer's last card, rota: each suit in turn, rota_with_no_trumps: "each suit, then none"}
  rubber: {label: Rubber, about: The match is the best of three games}

counters:
  honours_played: {means: the number of honours that your side has played}
  games: {means: the number of games that your side has won}

rules:
  this_rounds_trump: {label: This round's trumps}
  odd_tricks:
    label: Tricks that score
    means: your side's points for tricks
    whatever: rules.tricks
  honours_count:
    label: Your honours count
    whatever: odd_tricks
    text: >-
      Your side scores no honours if it began the round on exactly {target - 1|point|points}, or if the other side
      reaches {target} with this round's tricks alone.
  game_winners: {label: The side that has won the game}

steps:
  deal_hands:
    also: choose_trumps
    text:
      - Shuffle, and deal {cards_each|card|cards} to each player.
      - by: trumps
        turned: The last card, which is the dealer's, is shown to everyone and then picked up. Its suit is trumps.
        rota: Trumps are {H} in the first round, then {D}, {S} and {C}. Then the cycle begins again.
        rota_with_no_trumps: >-
          Trumps are {H} in the first round, then {D}, {S} and {C}. The fifth round has no trumps. Then the cycle begins
          again.
  choose_trumps:
    told:
      by: trumps
      turned: "The dealer's last card is {cards}: {value} are trumps."
      else: "Trumps for this round: {value}."
  note_honour: {told: ""}
  count_game:
    told: "A game is won. Games to that side: {value}."

scoring:
  tricks:
    aim: With your partner, win more tricks than the other side.
    text: 1 point for each trick that your side has won beyond the first six.
  honours:
    also: note_honour
    whatever: honours_count
    text: >-
      The honours are the {A}, {K}, {Q} and {J} of trumps. 2 points if you and your partner held three of them between
      you, or 4 points for all four, whoever won them in play.

settling:
  new_game:
    label: New game
    also: count_game
    text: >-
      A side whose score now reaches {target} wins a game. Unless it is that side's second, both scores go back to 0
      for the next game.

match:
  first_player: The player after the dealer leads to the first trick.
  over:
    also: [count_game, new_game]
    text:
      by: rubber
      true: The match ends as soon as a side has won two games.
      false: >-
        The match ends after a round that leaves any score at {target} or more. If the best score is then shared, play
        on until it is not.
  rank_by:
    also: [over, count_game, new_game]
    whatever: target
    aim:
      by: rubber
      true: "The match is a rubber: the best of three games, each played to {target|point|points}."
      false: The match is played to {target|point|points}.
    text: {by: rubber, true: That side wins the rubber., false: The highest score wins.}
