language: 1
name: French Tarot
about: 78 cards and 21 trumps. The taker needs fewer points for each of the three bouts
extends: [families/called-partner, decks/tarot]
sources:
  - https://github.com/vareversat/carg
  - https://tarometre.fr/es/official-rules
  - http://www.pagat.com/tarot/frtarot.html
  - https://regles2jeux.fr/lexcuse-au-tarot
  - http://bric-a-brac.org/tarot/bouts.php?print=1

# The length of the match is a convention, and so is that tied leaders share the win.

options:
  last_excuse_to_winner: {default: false, about: An Excuse in the last trick goes to its winner}
  dealer_sits_out: {default: false, about: "Of five players the dealer sits out, and four play"}
  misere: {default: false, about: "No trumps, or no courts and bouts, earns 10 each (unconfirmed)"}
  with_pousse: {default: false, about: "A pousse counts 2, and higher bids double (convention)"}

zones:
  chien: {seen_by: nobody, role: aside}

counters:
  contract: {choices: [prise, pousse, garde, garde_sans, garde_contre], label: Contract}
  slam_announced: {start: false, label: Chelem}
  trumps_discarded: {owner: player}
  handful: {owner: player, label: Poignée}
  shown: {owner: player, holds: cards}
  miseres: {owner: player, label: Misère}
  tricks_won: {owner: player}
  # The half point that stands for the low card given in exchange for the Excuse.
  exchanged: {owner: player}
  petit_just_fell: {start: false}
  petit_au_bout: {start: false}
  goal: {label: To make}
  made: {start: -1, label: Made}

rules:
  bouts: 1T + 21T + excuse
  trumps: hand where suit == T because "you must play a trump"
  trumps_and_excuse: hand where suit == T or it == excuse
  overtrumps: trumps where power > winning_card.power because "you must beat the best trump"
  chien_size: if trick_size == 5 then 3 else 6
  multiplier: {by: contract, prise: 1, pousse: 2, garde: 2, garde_sans: 4, garde_contre: 6}
  scale: if with_pousse and contract not in [prise, pousse] then 2 * multiplier else multiplier
  level(c): order(c, choices(contract))
  holds_all(card): count(hand where rank == card.rank) == 4
  callable_ranks:
    if not holds_all(KS) then [K] else if not holds_all(QS) then [K, Q]
    else if not holds_all(NS) then [K, Q, N] else [K, Q, N, J]
  discardable:
    (hand - bouts where rank != K and suit != T
    otherwise hand - bouts where rank != K) because "no king or bout, and a trump only if you must"
  handful_sizes: {by: trick_size, 3: "[13, 15, 18]", 4: "[10, 13, 15]", 5: "[8, 10, 13]"}
  showable: if count(trumps) + trumps_discarded < handful then trumps_and_excuse else trumps

  has_every_trick: attack_tricks == (if attacks then sum(tricks of seats) else 0)
  excuser: played_by(excuse)
  # This holds for an unannounced chelem too, and for the defence (convention).
  excuse_wins: bottom(table) == excuse and empty(excuser.hand) and excuser.has_every_trick
  # In the last trick it changes sides, whoever wins (convention).
  excuse_keeper:
    if any(hand) or excuser.has_every_trick then excuser else if last_excuse_to_winner then player
    else first(seats where plays and attacks != excuser.attacks)

  attack_cards: (won of seats where attacks) + (if contract == garde_contre then none else chien)
  # Card points are counted in halves.
  surplus: sum(worth of attack_cards) + sum(exchanged of seats where attacks) - 2 * needed
  needed: {by: count(attack_cards where it in bouts), 0: 56, 1: 51, 2: 41, 3: 36}
  sign: if surplus >= 0 then 1 else -1
  margin: (abs(surplus) + 1) / 2
  handful_points: if handful == 0 then 0 else 10 + 10 * order(handful, handful_sizes)

  # For bots: the strength of a hand as players count it, and what each contract needs.
  hand_points:
    9 * count(hand where it in bouts) + 2 * count(trumps) + 2 * count(trumps where strength >= 17)
    + sum(worth * 2 / 3 of hand - bouts where worth > 1)
  hand_needs: {by: contract, prise: 0, pousse: 4, garde: 8, garde_sans: 24, garde_contre: 32}

moves:
  bid:
    prompt: Bid, or pass?
    names:
      choices(contract) where level(it) > level(contract) and (it != pousse or with_pousse)
      because "you must bid higher"
    risky: true
    do: [set contract to named, set bidder to player, set passes to 0]
  call:
    prompt: Which card do you call?
    names: all_cards where rank in callable_ranks because "you must call a king"
    do: set called to named
  discard:
    prompt: Discard
    card: discardable
    secret: true
    reveals: true
    do:
      - move card to chien
      - {when: card.suit == T, do: [show card, add 1 to trumps_discarded]}
  # Only the taker may announce it (convention).
  slam: {prompt: "Do you announce a chelem?", risky: true, do: set slam_announced to true}
  no_slam: {}
  # Discarded trumps count, a smaller size may be chosen, and poignées add up (all convention).
  handful:
    names: handful_sizes where it <= count(trumps_and_excuse) + trumps_discarded
    when: count(hand) == cards_each and handful == 0
    do: [set handful to named, repeat turn]
  show_trump: {prompt: Show your poignée, card: showable - shown, do: add card to shown}

change:
  options:
    players: {choices: [3, 4, 5]}
  counters:
    trump: {start: T}
  attributes:
    strength:
      order(rank, [A, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
      J, N, Q, K])
    worth:
      by: it in bouts
      true: 9
      false: {by: rank, K: 9, Q: 7, N: 5, J: 3, else: 1}
    power: if it != excuse then inherited else if excuse_wins then 300 else 0
  rules:
    trick_size: if dealer_sits_out and players == 5 then 4 else players
    plays: trick_size == players or player != dealer
    cards_each: (78 - chien_size) / trick_size
    auction_over: speeches == players
    tricks: tricks_won
    led: highest(depth(it, table) of table - excuse).suit
    playable:
      if not under_way
      then hand where called == none or suit != called.suit or it == called
      because "the first lead may not be of the called suit"
      else if led == none then hand
      else (hand where it == excuse)
      + (following where suit != T otherwise overtrumps otherwise trumps otherwise hand)
    prospects:
      if slam_announced then -100 else (hand_points - hand_needs - 2 * count(hand) - 8) * multiplier
  steps:
    deal_hands: {each: player, when: plays, do: deal cards_each to hand}
    speak: choose bid or pass when plays
    play_card: choose play or handful when any(hand)
  match:
    over: round >= players

remove:
  options: [target]

steps:
  deal_chien: {after: deal_hands, do: deal chien_size to chien}
  petit_sec:
    after: deal
    each: player
    when: trumps == 1T and excuse not in hand
    reveals: true
    do: [show hand, set dealer to dealer + 1, redeal because "the petit is a hand's only trump"]
  preparing:
    after: auction
    each: player
    when: player == taker
    do:
      call_partner: choose call when trick_size == 5
      take_chien:
        when: contract not in [garde_sans, garde_contre]
        do:
          pick_up_chien: [show chien, move chien to hand]
          make_discard: {until: count(chien) == chien_size, do: choose discard}
      announce_slam: choose slam or no_slam
  # Unconfirmed. It is declared unasked, after the discard, and counts once (convention).
  declare_misere:
    after: preparing
    each: player
    when: misere and plays and (empty(trumps_and_excuse) or empty(hand where worth > 1))
    reveals: true
    do: add 1 to miseres
  slam_leads: {after: declare_misere, do: set player to taker when slam_announced}
  show_handful:
    before: play_card
    when: count(hand) == cards_each
    while: count(shown) + trumps_discarded < handful
    do: choose show_trump
  count_trick:
    after: winner_leads
    do:
      - set petit_au_bout to empty(hand)
        and (1T in table or (winning_card == excuse and petit_just_fell))
      - set petit_just_fell to 1T in table
      - add 1 to tricks_won
  keep_excuse:
    before: keep_trick
    when: excuse in table
    do:
      give_half_point: [add 1 to exchanged, add -1 to excuse_keeper.exchanged]
      take_excuse: move excuse to excuse_keeper.won
  count_up:
    after: play
    reveals: true
    do: {count_bouts: set goal to needed, count_points: set made to needed + sign * margin}

scoring:
  contract: {when: played_out, points: share * sign * (25 + margin) * scale}
  handful: {label: Poignée, when: played_out, points: share * sign * sum(handful_points of seats)}
  petit_au_bout:
    {when: petit_au_bout, points: share * scale * (if 1T in attack_cards then 10 else -10)}
  # A missed announcement and a chelem by the defence add up (convention).
  slam:
    label: Chelem
    when: played_out
    points:
      share * (if attack_tricks == cards_each then (if slam_announced then 400 else 200)
      else (if slam_announced then -200 else 0) + (if attack_tricks == 0 then -200 else 0))
  misere:
    label: Misère
    when: misere and plays
    points: 10 * (trick_size * miseres - sum(miseres of seats))

display:
  {target: none, rounds: players, figure: none, gather: [discard, show_trump], fanfare: handful}

examples:
  You must overtrump, or play the Excuse:
    given: {table: 5T KH, hand: [3T 9T QS excuse]}
    moves: [9T, excuse]
  The Excuse stays with its player:
    given: {taker: 2, contract: garde, hand: [KH 2C, 5T 3C, excuse 9T, ND 4C]}
    play: [KH, 5T, excuse, ND]
    then: taker.won == excuse and sum(worth of last_taker.won) + last_taker.exchanged == 2 * 8
  A garde with two bouts, 49 points, a poignée and the petit au bout:
    given:
      taker: 0
      contract: garde
      handful: [10]
      won: [21T KD KH KS KC QD QH QS QC ND NH JD, rest]
      hand: [1T, 2D, 3D, 4D]
    play: [1T, 2D, 3D, 4D]
    points: [318, -106, -106, -106]
  A prise with two bouts fails by half a point:
    set: {players: 3}
    given:
      taker: 0
      contract: prise
      tricks_won: [4, 20]
      won: [1T 21T KD KH KS KC QD QH QS ND 2D, rest]
    points: [-52, 26, 26]
  A garde sans fails by 4, with a poignée and the petit au bout:
    set: {players: 5}
    given:
      taker: 0
      ally: 1
      called: KH
      contract: garde_sans
      handful: [0, 0, 8]
      chien: 2C 3C 4C
      won: [KD KS KC QD QH QS QC, KH ND NH JD 6D, rest]
      hand: [1T, 2D, 3D, 4D, 5D]
    play: [1T, 2D, 3D, 4D, 5D]
    points: [-192, -96, 96, 96, 96]
  A garde with an announced chelem and the petit au bout:
    given:
      taker: 0
      contract: garde
      slam_announced: true
      tricks_won: [17]
      exchanged: [1, -1]
      won: [rest, excuse]
      hand: [1T, 2D, 3D, 4D]
    play: [1T, 2D, 3D, 4D]
    points: [1686, -562, -562, -562]
