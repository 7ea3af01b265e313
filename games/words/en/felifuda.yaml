options:
  must_capture:
    label: Duty to pair
    about: Whether you must choose a card that pairs, or may play any card
    choices: {hand: for the whole hand, card: for the card played}
  three_in_river:
    label: Three in the river
    about: What the fourth card of a character takes, if the other three lie in the river
    choices: {one: it takes one, all: it takes all}
  lucky_hand:
    about: What comes of a hand with four cards of a character, or four pairs
    choices: {void: deal again, win: it wins the round}
  out_of_cards:
    label: When the cards run out
    choices: {as_written: as the publisher says, caller_wins: the last caller wins, nobody: nobody wins}

zones:
  table: {means: the river}

rules:
  playable:
    text:
      by: must_capture
      hand: If any card of your hand can take one from the river, you must play one that does.
      card: You may choose any card, even one that takes nothing when another could.
  captures:
    text:
      - If a card of the same character lies in the river, your card takes it.
      - by: three_in_river
        one: If two or three lie there, it takes just one, which you choose.
        all: Of two, it takes the one that you choose. If three lie there, it takes all three.
  plains: {means: the number of plain cards that you have won}
  ribbons: {means: the number of ribbons that you have won}
  tens: {means: the number of 10-point cards that you have won}
  twenties: {means: the number of 20-point cards that you have won}

moves:
  trail:
    whatever: [playable, captures]
    text: A card that can take nothing goes into the river. A card that can take something must do so.
  stop:
    text: If you stop (yame), the round ends at once, and you win it.

steps:
  deal_table: Lay {table_size|card|cards} face up between the players. They are the river. The rest, face down, is the stock.
  void_deal:
    text:
      by: lucky_hand
      void: If the river or either hand holds four cards of one character, or four pairs, shuffle and deal again.
      win: If the river holds four cards of one character, or four pairs, or if both hands do, shuffle and deal again.
  lucky_hand:
    text: If just one hand holds four cards of one character, or four pairs, its player shows it and wins the round at once.
  refill_river:
    text: If that leaves the river empty, turn the top card of the stock into it at once.
    told: The river is empty, and gets {cards}.
  out_of_cards:
    label: When the cards run out
    text:
      by: out_of_cards
      as_written: >-
        If nobody has stopped, the player who had the last turn wins the round, provided that the last koi-koi was
        theirs. Otherwise nobody does.
      caller_wins: If nobody has stopped, the last player to have called koi-koi wins the round. If nobody called, nobody wins.
      nobody: If nobody has stopped, nobody wins the round.

scoring:
  sekai_no_suta: "{points|point|points} for the four cards of {superstar}."
  screaming_cats: "{points|point|points} for the five Instruments."
  nihon_isshu: "{points|point|points} for the three Panoramas."
  ongaku_no_joou: "{points|point|points} for {micro + chateau}."
  kasu: {whatever: deck, text: "1 point for 10 plain cards, and 1 more for each further one."}
  tan: {whatever: deck, text: "1 point for any 5 ribbons, and 1 more for each further one."}
  tane: {whatever: deck, text: "1 point for five 10-point cards, and 1 more for each further one."}
  akatan: 5 points for the three poetry ribbons, and 1 more for each further ribbon of any kind.
  aotan: 5 points for the three blue ribbons, and 1 more for each further ribbon of any kind.
  chofuku: 10 points for the three poetry and the three blue ribbons, and 1 more for each further ribbon.
  tsukimi_zake: "{points|point|points} for {sake_cup + lune_blanche}."
  hanami_zake: "{points|point|points} for {sake_cup + rideau}."
  sanko: "{points|point|points} for any three 20-point cards."
  ame_shiko: "{points|point|points} for four 20-point cards that include {parapluie}."
  shiko: "{points|point|points} for four 20-point cards without {parapluie}."
  goko: "{points|point|points} for five 20-point cards."
