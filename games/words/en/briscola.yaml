deck:
  text:
    - >-
      Use an Italian deck of 40 cards. Its suits are {D} (♦), {H} (♥), {S} (♠) and {C} (♣). Each has an ace, the numbers
      2 to 7, and three courts: the Fante (jack), the Cavallo (knight) and the Re (king).
    - {by: players == 3, true: "Take out the 2 of {C}, which leaves {count(all_cards)}."}

options:
  target: {label: Rounds to win}
  trump_swap: {label: Swap for the turned-up card}
  open_partners:
    label: Partners show their hands
    about: With four players, partners see each other's hands once the stock is gone

rules:
  turned_up: {means: the turned-up card}
  time_to_swap: {means: you are to lead and the stock is not empty}
  swappable: {label: The card that you may swap}
  playable: You may play any card of your hand. You need not follow suit, nor play a trump.

moves:
  swap:
    label: Swap
    text: >-
      When you are about to lead, even to the first trick, and the turned-up card has not been drawn, you may swap the 7
      of trumps for it. If that card is the 7, you may swap the 2 of trumps for it instead. If it is the 2, it stays.
      The card that you give becomes the turned-up card, and it is still your turn, so you may swap again before you
      lead.
    told: "{player} swaps {card} for the turned-up card."
    told_you: You swap {card} for the turned-up card.

steps:
  turn_up:
    text: >-
      Turn up the next card: its suit is trumps. Lay the rest face down across it, as the stock. The turned-up card is
      the last card of the stock.
    told: Trumps are {value}.
  turn: ""
  play_card: ""
  draw:
    whatever: players
    text: >-
      After each trick, as long as the stock can go round, each player draws one card from it: the winner first, then
      the others in turn.
  draw_cards:
    told: "{player} draws {cards}."
    told_you: You draw {cards}.
  show_partners:
    whatever: players
    text: When the last card has been drawn, partners show each other their hands, once.
    told: "{player} shows their partner {cards}."
    told_you: You show your partner {cards}.

scoring:
  card_points:
    whatever: worth
    aim: Win tricks for the points that their cards carry. Whoever has the most card points wins the round.
    text:
      - "{points|point|points} for winning the round, by having the most card points in your tricks."
      - by: players == 3
        false: There are {sum(worth of all_cards)} in all, so it takes {sum(worth of all_cards) / 2 + 1}.
        true: There are {sum(worth of all_cards)} in all, and you need only have more than each opponent.

match:
  first_player:
    text:
      by: players
      2: The dealer's opponent leads to the first trick.
      else: The player after the dealer leads to the first trick.
  over:
    also: card_points
    whatever: worth
    text: The match ends as soon as a score reaches {target}, counting 1 for each round won.
  rank_by:
    also: [over, card_points]
    whatever: [target, worth]
    aim: Win {target|round|rounds} to win the match.
    text: The highest score wins.
