deck:
  text:
    by: cards
    24: Use {count(all_cards)} cards. Take the twos to the eights out of an ordinary deck.
    32: Use {count(all_cards)} cards. Take the twos to the sixes out of an ordinary deck.

options:
  stick_the_dealer: {label: Stick the dealer, about: The dealer may not pass the second time round}
  defend_alone: {label: Defending alone, about: "A defender may face a lone maker alone, for 4 points (unconfirmed)"}
  canadian_loner: {label: Canadian loner}
  cards: {label: Cards in the deck, about: "With 32 cards, the eights and sevens are played too"}

zones:
  drawn: {text: "", means: the upcard}
  discarded: {text: "", label: Discard}

counters:
  taker: {label: Maker, means: the maker}
  refused: {means: the suit that was turned down}
  alone: {means: you are going alone}

attributes:
  colour_mate: {label: Other suit of its colour, means: the other suit of the same colour, text: ""}
  follows_as:
    whatever: trump
    text: >-
      Once trumps are made, the jack of that suit is called the right bower, and the other jack of the same colour the
      left bower. The left bower is then a trump in every way, and has left the suit that is printed on it.
  strength:
    whatever: [follows_as, trump]
    text:
      by: cards
      24: >-
        Trumps rank, from high to low: right bower, left bower, ace, king, queen, 10, 9. The other suits rank: ace,
        king, queen, jack, 10, 9.
      32: >-
        Trumps rank, from high to low: right bower, left bower, ace, king, queen, 10, 9, 8, 7. The other suits rank:
        ace, king, queen, jack, 10, 9, 8, 7.

rules:
  lone_side: {label: Your side plays with one hand, means: you or your partner is going alone}
  plays: {means: your partner is not going alone, text: ""}
  auction_over: {means: trumps are made or everyone has passed twice, text: ""}

moves:
  make_trumps:
    label: Make trumps
    also: [turn_down, partnerships]
    aim: One side makes trumps, and must then win at least three of the five tricks. The other side tries to stop it.
    text:
      - >-
        The first time round, only the suit of the upcard can be made trumps, which is called ordering it up. If all
        four pass, the upcard is turned down and is out of play. The second time round, any of the other three suits
        can be named.
      - >-
        The first player to make trumps ends the bidding, and is the maker. You need not hold a trump to do so. The
        maker and partner are the makers, and the other two the defenders.
    told: "{player} makes {named} trumps."
    told_you: You make {named} trumps.
  pass:
    text: {by: stick_the_dealer, true: "The dealer may not pass the second time round, and so must name a suit."}
    told: "{player} passes."
    told_you: You pass.
  go_alone:
    label: Go alone
    text: ""
    told: "{player} goes alone."
    told_you: You go alone.
  with_partner:
    label: Play with partner
    text:
      by: canadian_loner
      true: >-
        The dealer's partner, though, must go alone after ordering up. This is known as the Canadian loner (the name is
        unconfirmed).
    told: "{player} does not go alone."
    told_you: You play with your partner.
  discard:
    label: Discard
    text: By convention, any of the six cards may go, even the upcard, and a dealer who sits out discards all the same.
    told: "{player} discards {card}."
    told_you: You discard {card}.

steps:
  turn_up:
    text: Turn the next card face up. This is the upcard. The cards that remain stay hidden, and are not used.
    told: The upcard is {cards}.
  auction: {label: Making trumps}
  bidding: Each player in turn either makes trumps or passes, for at most two times round the table.
  turn_down:
    text: ""
    told: "Nobody orders up {cards}, so it is turned down. Any other suit may now be named."
  passed_out:
    text:
      by: stick_the_dealer
      false: If everyone passes twice, the round ends with no score. By convention, the next player then deals.
  close_auction: {text: "", told: ""}
  preparing:
    label: Before the play
    whatever: [canadian_loner, defend_alone]
    text: The next steps are taken in this order, which is a convention.
  lone_maker:
    whatever: canadian_loner
    text: First the maker says whether to go alone, that is, to play unaided. The maker's partner has no such choice.
  exchange:
    text: Next, if the upcard was ordered up, no matter by whom, the dealer picks it up and discards a card face down.
    told: "{player} picks up {cards}."
    told_you: You pick up {cards}.
  lone_defender:
    whatever: canadian_loner
    text: >-
      Then, if the maker is alone, one defender may go alone too. By convention they are asked in turn, starting after
      the dealer, and the first to say so settles it.
  sit_out:
    text: >-
      The partner of a lone player sits out: that hand is laid aside unseen, and each trick has one card fewer. The
      player after the dealer leads to the first trick. If that player sits out, by convention the lead passes to the
      next one who is playing.
    told: "{player} sits out."
    told_you: You sit out.

scoring:
  made:
    label: Three or four tricks
    text: "{points|point|points} to the makers if they won three or four tricks, whether or not the maker was alone."
  march:
    label: March
    text: 2 points to the makers if they won all five tricks, or 4 if the maker did it alone.
  euchre:
    label: Euchre
    text:
      - 2 points to the defenders if they won three tricks or more. The makers are then said to be euchred.
      - {by: defend_alone, true: A defender who does it alone scores 4 instead (unconfirmed).}
