# Conventions: 52 cards, no jokers, 3 low and 2 high. A play must be strictly higher than the
# last. Passing does not bar you from playing later in the trick. No revolutions, no skipping
# on equal ranks, and no penalty for going out on a 2.
language: 1
name: Président
about: Climb with sets of one rank, and be the first to run out of cards
extends: decks/french

options:
  players: {default: 4, choices: [4, 5, 6], about: Number of seats}
  rounds: {default: 5, min: 1, about: Rounds in a match}

zones:
  stock: {seen_by: nobody, ordered: true}
  hand: {owner: player, seen_by: owner}
  table: {seen_by: all, label: To beat}
  discards: {seen_by: all, role: stock}

counters:
  last_to_play: {holds: player, label: Played by}
  # 1 for the first player out, 2 for the second, and so on. It is 0 until you are out.
  place: {owner: player, label: Place}
  president: {holds: player, lasts: match, label: Président}
  vice_president: {holds: player, lasts: match, label: Vice-président}
  vice_trou: {holds: player, lasts: match, label: Vice-trou}
  trou: {holds: player, lasts: match, label: Trou du cul}

attributes:
  strength: order(rank, [3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A, 2])

rules:
  still_in: seats where any(hand)
  next_place: max(place of seats) + 1
  best(n): highest(strength of hand, n)
  finisher(n): first(seats where place == n)
  same_size(set): count(set) == count(table) because "you must play as many cards as were led"
  higher(set):
    max(strength of set) > max(strength of table) because "you must play a higher rank"

moves:
  # Play one to four cards of one rank. After the lead, play as many cards, of a higher rank.
  play:
    cards: sets(rank of hand, 1 to 4) because "the cards must be of one rank"
    when: empty(table) or (same_size(cards) and higher(cards))
    do:
      cover: move table to discards
      lay_cards: move cards to table
      note_player: set last_to_play to player
      go_out: set place to next_place when empty(hand)
  # You may pass even if you could play, and still play later in the same trick.
  pass:
    when: any(table) because "the leader must play"
  # The Président gives any two cards back.
  give_two:
    cards: sets(hand, 2)
    secret: true
    prompt: Give two cards to the Trou du cul
    do: move cards to trou.hand
  # The Vice-président gives any one card back.
  give_one:
    card: hand
    secret: true
    prompt: Give a card to the Vice-trou
    do: move card to vice_trou.hand

round:
  # All the cards are dealt, one at a time. Some players may get one more than others.
  deal:
    until: empty(stock)
    do:
      - deal 1 to hand
      - set player to player + 1
  exchange:
    when: round > 1
    do:
      # The Trou du cul gives their two best cards to the Président, who gives back any two.
      big_exchange:
        - move trou.best(2) to president.hand
        - set player to president
        - choose give_two
      # The Vice-trou gives their best card to the Vice-président, who gives back any one.
      small_exchange:
        - move vice_trou.best(1) to vice_president.hand
        - set player to vice_president
        - choose give_one
  # The Trou du cul leads. In the first round, the player after the dealer does.
  first_lead: set player to trou otherwise dealer + 1
  # Play goes round until only one player has cards.
  play:
    until: count(still_in) <= 1
    do:
      turn:
        play_cards: choose play or pass when any(hand)
        next_player: set player to player + 1
      # When everyone else has passed, the trick is cleared and whoever played last leads.
      # If that player is out, the next player leads.
      clear_trick:
        when: player == last_to_play
        do:
          - move table to discards
          - set last_to_play to nobody
  # Whoever is left with cards comes last.
  last_place: {each: player, when: any(hand), do: set place to players}

after_round:
  # The first two out are Président and Vice-président, the last two Vice-trou and Trou du cul.
  titles:
    - set president to finisher(1)
    - set vice_president to finisher(2)
    - set vice_trou to finisher(players - 1)
    - set trou to finisher(players)
  # The Trou du cul deals the next round.
  next_dealer: set dealer to trou

scoring:
  # You score a point for each player who goes out after you.
  finishing_order: {when: place > 0, points: players - place}

match:
  over: round == rounds
  # For the bots: go out early, and until then keep few ranks, and high ones.
  standing: 1000 * total - sum(20 - strength of hand)

display:
  sort_by: strength suit
  rounds: rounds

words:
  en:
    moves:
      play: {told: "{player} plays {cards}.", told_you: "You play {cards}."}
      pass: {told: "{player} passes.", told_you: You pass.}
    steps:
      go_out: {told: "{player} is out (place {value}).", told_you: "You are out (place {value})."}
      clear_trick: {told: The trick is cleared.}

examples:
  any set of one rank may be led:
    given: {hand: [7D 7H KS, 3C, 4C, 5C]}
    moves: [7D, 7H, KS, 7D 7H]
  a pair is beaten only by a higher pair:
    given: {table: 9D 9H, last_to_play: 3, hand: [7D 7H 9S 9C KS KH AS, 3C, 4C, 5C]}
    moves: [KH KS, pass]
  the 2 beats the ace:
    given: {table: AD, last_to_play: 3, hand: [2D AS 3S, 3C, 4C, 5C]}
    moves: [2D, pass]
  when all pass the trick is cleared:
    given: {hand: [KS 3D, 3C, 4C, 5C]}
    play: [KS, pass, pass, pass]
    moves: [3D]
    then: empty(table)
  if the winner is out the next player leads:
    given: {hand: [KS, 3C 3H, 4C, 5C]}
    play: [KS, pass, pass, pass]
    moves: [3C, 3H, 3H 3C]
  the finishing order scores and gives the titles:
    given: {hand: [3S, 4S, 5S, 6S]}
    play: [3S, 4S, 5S]
    points: [3, 2, 1, 0]
    then: president == player and trou == player + 3
  the best cards go up and any go back:
    at: exchange
    given:
      round: 2
      president: 0
      vice_president: 1
      vice_trou: 2
      trou: 3
      hand: [3S 4S, 5S, KH 6S, 2D AD 7S]
    play: [3S 4S, 5S]
    then: hand == 2D + AD and vice_president.hand == KH and trou.hand == 3S + 4S + 7S
