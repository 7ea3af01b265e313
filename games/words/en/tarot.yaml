options:
  last_excuse_to_winner: {label: Last Excuse to the winner}
  dealer_sits_out: {label: Dealer sits out, about: "With five at the table, the dealer sits out and four play"}
  misere:
    label: Misère
    about: A hand with no trump or Excuse, or no court card or bout, collects 10 from each player (unconfirmed)
  with_pousse:
    label: Pousse
    about: A contract between prise and garde. It counts twice, and the higher ones are doubled (a convention)

zones:
  chien: {text: "", means: the chien}

counters:
  goal: {means: the card points that the attack needed}
  made: {means: the card points that the attack made}
  trump: {means: the trump suit}
  contract:
    means: the contract
    choices: {garde_sans: garde sans, garde_contre: garde contre}
  slam_announced: {label: Chelem announced, means: a chelem has been announced}
  trumps_discarded: {means: the number of trumps that you discarded}
  handful: {means: the number of trumps in your poignée}
  shown: {label: Poignée shown, means: the cards that you have shown in a poignée}
  miseres: {means: the number of your misères}
  tricks_won: {means: the number of tricks that you have won}
  exchanged: {label: Half points for the Excuse, means: the half points that you got in exchange for the Excuse}
  petit_just_fell: {means: the petit was in the latest trick}
  petit_au_bout: {means: the petit was played at the very end}

attributes:
  strength:
    text: >-
      In each suit the cards rank, from high to low: king, queen, knight, jack, then 10 down to 2, and last the ace. The
      trumps rank from 21 down to 1.
  worth:
    means: the card points, counted in halves
    text: >-
      Three cards are called bouts: {21T}, the Excuse, and {1T}, known as the petit. Each bout and each king is worth 4½
      points, a queen 3½, a knight 2½, a jack 1½, and every other card ½. That makes 91 in all.

rules:
  bouts: {means: the bouts}
  trumps: {means: your trumps}
  trumps_and_excuse: {means: your trumps and Excuse}
  overtrumps: {means: your trumps that beat every card in the trick, whatever: strength}
  chien_size: {label: Cards in the chien}
  discardable: {label: The cards that you may discard}
  handful_sizes: {label: Trumps needed for a poignée, text: "", whatever: trick_size}
  cards_each: {text: "", whatever: trick_size}
  needed: {label: Card points needed, means: the card points that the attack needs}
  attack_cards: {means: the cards that count for the attack}
  trick_size: {text: "", whatever: [players, dealer_sits_out]}
  plays: {text: "", whatever: [trick_size, players]}
  auction_over: {text: "", whatever: players}
  share: {text: "", whatever: [plays, attacks]}
  scale: {label: Multiplier, text: "", whatever: with_pousse}
  playable:
    whatever: [strength, trick_size, excuse_wins]
    text:
      - by: trick_size == 5
        true: >-
          You may lead any card, except that the first trick may be led in the called suit only with the called card.
        false: You may lead any card.
      - >-
        The others must follow suit if they can, but need not play higher. If you cannot follow, you must play a trump.
        If you have no trump either, play any card.
      - >-
        Whenever you play a trump to a trick, it must be higher than every trump already there, even a partner's. If you
        have none so high, you must still play a trump, and any will do.
      - >-
        You may play the Excuse at any turn, whatever else you hold. If it is led, the next player plays any card, and
        the rest follow that one.
  excuse_wins: {text: ""}

moves:
  bid:
    label: Bid
    whatever: [with_pousse, scale]
    also: multiplier
    aim: The highest bidder is the taker, and plays against the others to win enough card points in tricks.
    text:
      by: with_pousse
      false: >-
        From low to high, the contracts are prise, garde, garde sans and garde contre. They multiply the score by 1, 2,
        4 and 6.
      true: >-
        From low to high, the contracts are prise, pousse, garde, garde sans and garde contre. They multiply the score
        by 1, 2, 4, 8 and 12. These figures are a convention, as tables differ over the pousse.
    told: "{player} bids {named}."
    told_you: You bid {named}.
  call:
    label: Call
    text: >-
      Before anyone sees the chien, the taker calls a king by naming it aloud. A taker who has all four kings may call a
      queen; with the four queens as well, a knight; and with the four knights too, a jack. Whoever holds the called
      card is the taker's partner, and must not say so. If it is in the taker's own hand or in the chien, the taker
      plays alone.
    told: "{player} calls {named}."
    told_you: You call {named}.
  discard:
    label: Discard
    prompt: Choose {count|card|cards} to discard.
    text: >-
      Kings and bouts may never be discarded. Trumps go only when no other card may, and they are shown to everyone.
    told: "{player} discards {card}."
    told_you: You discard {card}.
  slam:
    label: Chelem
    text: ""
    told: "{player} announces a chelem!"
    told_you: You announce a chelem!
  no_slam: {label: No chelem, text: "", told: ""}
  handful:
    label: Poignée
    prompt: Play a card, or first announce a poignée.
    whatever: [trick_size, cards_each]
    also: [show_trump, show_handful]
    text:
      - Just before your first card, you may show a poignée, which is a set number of your trumps.
      - by: trick_size
        3: A single poignée is exactly 13 trumps, a double 15 and a triple 18.
        4: A single poignée is exactly 10 trumps, a double 13 and a triple 15.
        5: A single poignée is exactly 8 trumps, a double 10 and a triple 13.
      - >-
        The Excuse may make up a poignée, but only if you are hiding no trump. By convention, any trumps that the taker
        discarded count towards the number, and you may show a smaller poignée than you hold.
    told: "{player} announces a poignée of {named} trumps."
    told_you: You announce a poignée of {named} trumps.
  show_trump:
    label: Show
    prompt: Choose {count|card|cards} to show in your poignée.
    told: "{player} shows {card}."
    told_you: You show {card}.

steps:
  count_up: ""
  count_bouts:
    told:
      by: value
      56: With no bout, the attack needs 56 points.
      51: With one bout, the attack needs 51 points.
      41: With two bouts, the attack needs 41 points.
      else: With all three bouts, the attack needs 36 points.
  count_points: {told: "It has {value}."}
  deal_hands:
    whatever: plays
    text:
      - by: trick_size < players
        true: The dealer takes no cards and scores nothing. The other four play as in the game for four.
      - Shuffle, and deal {cards_each|card|cards} to each player.
  deal_chien:
    text: The other {chien_size} stay face down, and are called the chien.
    told: "{count|card|cards} are dealt face down to the chien."
  petit_sec:
    text: >-
      A player whose only trump is the petit, and who does not have the Excuse, must show that hand at once. This is the
      petit sec: nothing is scored, and the next player shuffles and deals again.
    told: "{player} has the petit sec, and shows {cards}."
    told_you: You have the petit sec, and show your hand.
  bidding:
    whatever: [speak, auction_over]
    text: Each player speaks just once, to pass or to bid a higher contract than any so far.
  speak: {text: "", whatever: plays}
  close_auction:
    whatever: bidder
    text: The highest bidder is the taker. The taker's side is called the attack, and everyone else is the defence.
  preparing: {label: Before the play, text: ""}
  call_partner: {text: "", whatever: trick_size}
  take_chien:
    also: attack_cards
    whatever: trick_size
    text:
      - >-
        In a garde sans or a garde contre, nobody looks at the chien. It counts for the attack in a garde sans, and for
        the defence in a garde contre.
      - >-
        In a lower contract, the taker turns it up for all to see, takes it in hand, and then discards
        {chien_size|card|cards} face down. These count for the attack.
  pick_up_chien:
    told: "{player} turns up the chien, and takes it: {cards}."
    told_you: "You turn up the chien, and take it: {cards}."
  announce_slam:
    text: >-
      The taker may then announce a chelem, which is a promise that the attack will win every trick. By convention
      nobody else may.
  declare_misere:
    whatever: [plays, worth]
    text: >-
      A hand that now has no trump and no Excuse is a misère. So is one with no court card and no bout. It is always
      declared, and counts only once (a convention).
    told: "{player} declares a misère."
    told_you: You declare a misère.
  slam_leads: The player after the dealer leads to the first trick. If a chelem was announced, the taker leads instead.
  play_card: ""
  ally_shows:
    text: {by: trick_size == 5, true: Playing the called card shows everyone what the sides are.}
  trick:
    whatever: [strength, worth, trick_size, excuse_wins]
    text: >-
      The highest trump wins the trick. If nobody played one, the highest card of the suit led wins. The winner keeps
      the trick, and leads to the next.
  count_trick: {text: "", told: ""}
  keep_excuse:
    also: excuse_wins
    whatever: [last_excuse_to_winner, plays]
    text:
      - >-
        The Excuse does not win a trick, but it is not lost either: its player's side keeps it. If the other side won
        the trick, they get ½ point in its place, as if given a low card, and the Excuse counts 4. This is so even for a
        side that never wins a trick.
      - by: last_excuse_to_winner
        false: >-
          In the last trick, though, the Excuse goes to the opposing side, whoever wins that trick (a convention). Here
          too, ½ point goes to the trick's winners if they do not get the Excuse.
        true: In the last trick, though, the Excuse goes to whoever wins that trick, even a partner.
      - >-
        A side that wins every trick always keeps its Excuse. If it has won all but the last and then leads the Excuse,
        the Excuse wins. By convention this needs no announcement, and holds for the defence too.
  give_half_point: {told: ""}
  take_excuse:
    told: The Excuse goes to {player}.
    told_you: The Excuse goes to you.

scoring:
  contract:
    whatever: [share, scale, worth, attack_cards]
    aim: The more of the three bouts the taker wins, the fewer points are needed.
    text: >-
      The attack needs 56 card points if it ends with no bout, 51 with one, 41 with two and 36 with all three. Half a
      point short is a loss. Take the number of points over or under, rounding a half up, add 25, and apply the
      contract's multiplier. The result counts for the attack if it made its points, and against it if not.
  handful:
    whatever: [share, worth, attack_cards, handful_sizes]
    text: >-
      20 for a single, 30 for a double and 40 for a triple, whatever the contract. It counts for the side that wins the
      round, no matter who showed it. Several poignées add up (a convention).
  petit_au_bout:
    also: count_trick
    whatever: [share, scale, attack_cards, strength, excuse_wins]
    text: >-
      If the petit is in the last trick, 10 times the multiplier for the side that wins that trick, even if it loses the
      round. When the Excuse wins the last trick, the petit may be in the one before.
  slam:
    whatever: [share, cards_each]
    text: >-
      If the attack wins every trick, 400 for it if that was announced, and 200 if not. An announced chelem that fails
      counts 200 against it. A chelem by the defence counts 200 against it too, and by convention these two add up.
  misere:
    whatever: [plays, trick_size]
    text: >-
      This is paid apart from the round's value. Whoever declared one collects 10 from each other player in the round.
      The rule is unconfirmed.

match:
  team_by:
    also: share
    whatever: [attacks, plays]
    text:
      - The round has one value, which may be negative. Each defender loses that many points.
      - by: trick_size
        3: The taker gains twice the value.
        4: The taker gains three times the value.
        5: The partner gains the value and the taker twice the value, or four times when alone.
  over:
    aim: The match lasts {players|round|rounds}.
    text: By convention, the match ends after {players|round|rounds}. A deal that is thrown in does not count.
  rank_by:
    text:
      by: lowest_wins
      true: The lowest score wins. Players who are level on it share the win (a convention).
      false: The highest score wins. Players who are level on it share the win (a convention).
