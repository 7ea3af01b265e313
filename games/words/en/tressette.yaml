options:
  declarations:
    label: Declarations
    about: The ace, 2 and 3 of a suit score 3. Three or four aces, twos or threes score 3 or 4
  four_leads: {label: The 4 of coins leads}
  poor_hand_redeal: {label: Redeal for a poor hand}
  claims: {label: Win in mid-round, about: A side that takes a trick wins at once if it is at the target and ahead}

counters:
  declared: {means: the points that your side has declared}

attributes:
  worth:
    means: the worth in thirds of a point
    choices: {3: "1", 1: ⅓, 0: "0"}
    text: The cards carry these points. {worth by card}

rules:
  top_cards: {label: Your three top ranks}
  napoletanas: {means: your cards that make a napoletana}
  sets: {means: your cards that make three or four of a kind}
  can_claim: {means: your side has reached the target and is ahead}

moves:
  keep:
    label: Keep
    text: ""
    told: "{player} keeps the hand."
    told_you: You keep your hand.
  throw_in:
    label: Throw in
    whatever: worth
    text: >-
      You may throw it in only if its cards carry less than 1 point in all, and you never have to. Nothing is then
      scored, and the same dealer shuffles and deals again.
    told: "{player} throws in a poor hand."
    told_you: You throw in your hand.

steps:
  deal_hands: Shuffle, and deal 10 cards to each player, 5 at a time.
  poor_hands:
    label: Poor hands
    text: Each player in turn either keeps the hand or throws it in.
  declare:
    label: Declarations
    text: >-
      Before the first lead, every player shows all the declarations in their own hand. The {A}, 2 and 3 of one suit are
      a napoletana, and score 3. Three cards of one of those ranks score 3, and all four score 4 instead. A card may
      serve both in a napoletana and with others of its rank. Both sides score all that they show.
    told: "{player} declares {cards}."
    told_you: You declare {cards}.
  first_lead:
    label: The play
    text:
      by: four_leads
      true: In every round, whoever holds {4D} leads to the first trick, with any card.
  trick:
    whatever: [strength, players]
    text: >-
      There are no trumps: the highest card of the suit led wins the trick. The winner keeps it, and leads to the next.
  claim:
    text: >-
      Whenever your side wins a trick, add to each side's score what it would score if the round ended there. If yours
      then has {target} or more, and more than the other, the round does end there, and is scored as it stands. The
      cards left in hand count for nobody.

scoring:
  card_points:
    whatever: worth
    aim: With your partner, win tricks for the points that their cards carry.
    text: The points of all the cards in your side's tricks, rounded down. Thirds that are left over are lost.
  last_trick:
    text:
      - "{points|point|points} for winning the last trick."
      - {by: claims, true: "Nobody scores it if the round ends with cards still in hand."}
  declarations: The points of the declarations that your side has shown.

match:
  first_player:
    also: [poor_hands, first_lead]
    text:
      by: poor_hand_redeal
      false: {by: four_leads, false: The player after the dealer leads to the first trick.}
      true:
        by: four_leads
        false: The player after the dealer speaks first, and will lead to the first trick.
        true: The player after the dealer speaks first.
