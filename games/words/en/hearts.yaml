deck:
  text:
    by: players
    4: Use the usual {count(all_cards)} cards, with no jokers.
    3: Use {count(all_cards)} cards. Take the 2 of diamonds out of an ordinary deck.

options:
  jack_of_diamonds: {label: Jack of diamonds, about: The jack of diamonds takes 10 points off}
  moon:
    label: Shooting the moon
    about: What happens when one player takes every heart and the queen of spades
    choices: {add: the others add 26, subtract: the shooter subtracts 26, choice: the shooter chooses}
  queen_breaks_hearts: {label: Queen breaks hearts}
  first_trick_penalties:
    label: Penalties on the first trick
    about: Hearts and the queen of spades may be discarded on the first trick

zones:
  passed: ""

counters:
  subtracting: {means: the shooter of the moon subtracts}

rules:
  pass_distance:
    label: Places that the cards are passed on
    text:
      by: players
      4: >-
        Pass to the next player in the first round, to the previous player in the second, and across the table in the
        third. In the fourth, nobody passes. Then begin the cycle again.
      3: >-
        Pass to the next player in the first round, and to the previous player in the second. In the third, nobody
        passes. Then begin the cycle again.
  first_trick: {means: this is the first trick}
  hearts_broken:
    means: hearts are broken
    text:
      by: queen_breaks_hearts
      false: Hearts are broken once a heart has been played to an earlier trick of the round.
      true: Hearts are broken once a heart or {QS} has been played to an earlier trick of the round.
  leads: {label: The cards that you may lead}
  discards: {label: The cards that you may discard}
  shot_the_moon: {means: you have shot the moon}
  playable:
    whatever: hearts_broken
    text:
      - You must follow suit if you can, by playing a card of the suit led. If you cannot, play any card.
      - by: first_trick_penalties
        false: On the first trick, though, you may not discard a heart or {QS}, unless you hold nothing else.
      - >-
        The first lead must be {2C}. After that you may lead any card, but not a heart until hearts are broken, unless
        you hold nothing else.

moves:
  pass:
    label: Pass
    prompt: Choose {count|card|cards} to pass.
    text: You may choose any cards. The others do not see which.
    told: "{player} passes {card}."
    told_you: You pass {card}.
  add:
    label: Add
    prompt: Add 26 to the others, or subtract 26 from your own score?
    text: ""
    told: "{player} chooses to add 26 to the others."
    told_you: You choose to add 26 to the others.
  subtract:
    label: Subtract
    whatever: moon
    text: ""
    told: "{player} chooses to subtract 26."
    told_you: You choose to subtract 26.

steps:
  passing:
    label: Passing
    whatever: pass_distance
    text: >-
      Before play, each player passes 3 cards face down to another. You pick up those that come to you only when
      everyone has chosen.
  hand_over:
    told: ""
    told_you: You receive {cards} from {giver}.
  first_lead:
    label: The play
    text: Whoever now holds {2C} leads to the first trick.
  trick:
    whatever: [strength, players]
    text: >-
      There are no trumps: the highest card of the suit led wins the trick. The winner keeps it, and leads to the next.
  shooters_choice:
    also: [settling.shot_the_moon, under_the_moon]
    whatever: moon
    label: Shooting the moon
    text: >-
      If you have taken every heart and {QS}, you now choose: either add 26 to each other player's score, or subtract
      26 from your own.

scoring:
  hearts:
    aim: Points count against you. Avoid winning tricks that hold hearts.
    also: lowest_wins
    text: 1 point for each heart in your tricks.
  queen_of_spades:
    aim: Beware of {QS}.
    also: lowest_wins
    text: "{points|point|points} if {QS} is in your tricks."
  jack_of_diamonds: "{points|point|points} if {JD} is in your tricks."

settling:
  shot_the_moon:
    label: Shooting the moon
    also: [scoring.hearts, queen_of_spades]
    aim: {by: moon, else: "Or else take them all, which is called shooting the moon, and turn them to your profit."}
    text:
      - by: moon
        add: If you have taken every heart and {QS}, they count 0 for you instead of 26.
        subtract: If you have taken every heart and {QS}, they count −26 for you instead of 26.
        choice: >-
          If you have taken every heart and {QS}, they count 0 for you instead of 26 if you chose to add, and −26 if
          you chose to subtract.
      - {by: jack_of_diamonds, true: "You do not need {JD} for this, and it still counts for whoever took it."}
  under_the_moon:
    text:
      by: moon
      add: If another player has taken every heart and {QS}, you add 26.
      subtract: ""
      choice: If another player has taken every heart and {QS}, and chose to add, you add 26.

match:
  first_player: {also: first_lead, text: ""}
