language: 1
name: Skat
about: The German game. One declarer plays a suit, grand or null against two defenders
extends: families/contracts
sources:
  - http://www.weddslist.com/skat/ordnung/skatordnung3.html
  - http://www.britannica.com/topic/skat/Auction-bidding
  - http://rama.nu/rules-for-skat.php
  - https://www.rasche-software.de/kd/manual/contentskate/reg9abr.htm
  - https://koelln-reisiek.de/index.php/spielregeln

# Nobody may concede or claim, and tied leaders share the win (both convention).

options:
  rounds: {default: 36, min: 1, about: Length of the match}
  tournament: {default: false, about: "Seeger-Fabian: 50 more won or lost, 40 to each defender"}
  kontra: {default: false, about: "A defender may double the round, and the declarer redouble"}
  ramsch: {default: false, about: "After three passes most card points lose (details: convention)"}

zones:
  skat: {seen_by: nobody, role: aside}

counters:
  bid: {label: Bid}
  caller: {holds: player}
  listener: {holds: player}
  from_hand: {start: false, label: Hand}
  game: {choices: [diamonds, hearts, spades, clubs, grand, "null"], label: Game}
  announced: {choices: [plain, schneider, schwarz, ouvert], start: plain, label: Announced}
  matadors: {label: Matadors}
  points: {}
  doubling: {start: 1, label: Doubled}

rules:
  is_bid(n):
    n in [23, 35, 46, 59] or n mod 24 == 0
    or any(n mod b == 0 and n <= 18 * b for each b in (9 to 12))
  suit_of(g): {by: g, diamonds: D, hearts: H, spades: S, clubs: C, else: none}
  base(g): {by: g, diamonds: 9, hearts: 10, spades: 11, clubs: 12, else: 24}
  null_value(level):
    if level == ouvert then (if from_hand then 59 else 46) else if from_hand then 35 else 23

  trumps: all_cards where follows_as == trump
  declarers_cards: skat + (all_cards where played_by(it) == taker)
  unlike_the_top: trumps where (it in declarers_cards) != (JC in declarers_cards)
  pledges: order(announced, choices(announced)) - 1
  schneider: pledges >= 1 or points <= 30 or points >= 90
  schwarz: pledges >= 2 or attack_tricks in [0, 10]
  one_for(holds): if holds then 1 else 0
  value:
    if game == null then null_value(announced)
    else base(game) * (matadors + 1 + pledges
    + one_for(from_hand) + one_for(schneider) + one_for(schwarz))
  made:
    if game == null then attack_tricks == 0
    else points >= (if pledges >= 1 then 90 else 61) and (pledges < 2 or attack_tricks == 10)
  finished: played_out or (game == null and attack_tricks > 0)
  wins: made and value >= bid
  least_value: (bid + base(game) - 1) / base(game) * base(game)
  ramsch_points: sum(worth of won)

  # For bots: how far a hand is above what a game needs, and what it is sure to be worth.
  jacks: hand where rank == J
  to_come:
    seats where count(hand) > count(winning_player.hand) and attacks != winning_player.attacks
  beaters: (playable of to_come) where power > winning_card.power
  sure_factor: 2 + one_for(from_hand) + one_for((JC in hand) == (JS in hand))
  margin(g):
    if g == null then 12 - sum(order(rank, ranks) - 1 of hand)
    else if base(g) * sure_factor < bid then -50
    else 6 * count(hand where rank == A) + 2 * count(hand where rank == 10)
    + (if g == grand then 10 * count(jacks) - 47
    else 9 * count(jacks) + 6 * count(hand - jacks where suit == suit_of(g)) - 44)

moves:
  bid:
    names: (18 to 264) where it > bid because "you must bid higher"
    when:
      (player == caller because "you are not the caller")
      and (is_bid(named) because "no game has that value")
    risky: true
    do: [set bid to named, set bidder to player]
  hold: {when: player == listener because "you are calling", risky: true, do: set bidder to player}
  take: {risky: true, do: [set bid to 18, set bidder to player, set passes to 0]}
  pick_up: {do: {take_skat: move skat to hand}}
  play_hand: {risky: true, do: set from_hand to true}
  discard: {cards: "sets(hand, 2)", secret: true, do: move cards to skat}
  declare:
    names:
      kind: choices(game)
      level:
        if kind == null then choices(announced) where it in [plain, ouvert]
        because "null has no schneider or schwarz"
        else choices(announced) where from_hand or it == plain
        because "only a hand game can have an announcement"
    when: kind != null or null_value(level) >= bid because "that null is worth less than the bid"
    risky: true
    do:
      name_game: [set game to kind, set trump to suit_of(kind)]
      announce: [set announced to level, show hand when level == ouvert]
  kontra: {risky: true, do: set doubling to 2}
  re: {risky: true, do: set doubling to 4}

change:
  options:
    players: {default: 3, choices: [3]}
  deck:
    ranks: 7 8 9 10 J Q K A
  counters:
    taker: {label: Declarer}
  attributes:
    worth: {by: rank, A: 11, 10: 10, K: 4, Q: 3, J: 2, else: 0}
    # In grand the jacks are the only trumps, and so a suit of their own.
    follows_as: if rank == J and game != null then trump else suit
    strength:
      if game == null then order(rank, ranks)
      else if rank == J then 10 + order(suit, [D, H, S, C]) else order(rank, [7, 8, 9, Q, K, 10, A])
  rules:
    playable: if empty(table) then hand else inherited
    prospects:
      (if game == none then max(margin(it) of choices(game)) else margin(game))
      - 20 * pledges - 10 * one_for(from_hand) + sum(worth of skat) * one_for(taker != nobody) / 4
    haul: if game == null or taker == nobody then -inherited else inherited
    trick_stake: if game == null or taker == nobody or any(beaters) then -inherited else inherited
  steps:
    deal_hands: [deal 3 to each hand, deal 2 to skat, deal 4 to each hand, deal 3 to each hand]
    bidding:
      duels:
        each: player
        when: player != eldest
        do:
          - set caller to player
          - set listener to bidder otherwise eldest
          - set passes to 0
          - until: passes > 0
            do:
              - choose bid or hold or pass
              - set player to if player == caller then listener else caller
      last_word: choose take or pass when bidder == nobody
    passed_out: {when: bidder == nobody, do: [end round when not ramsch, set game to grand]}
    play: {until: empty(hand of seats) or finished}
  match:
    over: round >= rounds
    team_by: if taker == nobody then player else if attacks then taker else nobody
    standing: inherited - doubling

remove:
  options: [target]
  counters: [speeches]

steps:
  declaring:
    after: auction
    each: player
    when: player == taker
    do: [choose pick_up or play_hand, choose discard when not from_hand, choose declare]
  doubling:
    before: play_card
    when: kontra and taker != nobody and not attacks and doubling == 1 and count(hand) == 10
    do:
      - choose kontra or pass
      - {each: player, when: doubling == 2 and attacks, do: choose re or pass}
  counting:
    after: play
    when: taker != nobody and game != null
    do:
      show_skat: show skat
      count_points: set points to attack_points + sum(worth of skat)
      count_matadors: set matadors to count(trumps where strength > max(strength of unlike_the_top))
  last_trick_takes_skat: {after: play, do: move skat to won when taker == nobody}

scoring:
  game: {when: finished and attacks and value >= bid, points: if made then value else -2 * value}
  overbid: {when: finished and attacks and value < bid, points: -2 * least_value}
  ramsch:
    when: ramsch and taker == nobody and empty(hand of seats)
    points:
      if tricks == 10 then 120
      else if ramsch_points < max(ramsch_points of seats) or ramsch_points == 40 then 0
      else -ramsch_points * (if any(seats where tricks == 0) then 2 else 1)

settling:
  # Overbidding is judged before doubling (convention).
  kontra: {when: kontra, becomes: round_score * doubling}
  tournament:
    when: tournament and finished
    becomes: round_score + (if attacks then (if wins then 50 else -50) else if wins then 0 else 40)

display: {sort_by: [follows_as, strength], target: none, rounds: rounds}

examples:
  The lowest jack beats the ace of trumps:
    given: {game: hearts, trump: H, taker: 0, hand: [AH 7C, JD 8C, 10H 9C]}
    play: [AH, JD, 10H]
    then: last_taker == eldest + 1 and sum(worth of last_taker.won) == 23
  In null a jack is an ordinary card:
    given: {game: "null", taker: 1, hand: [AH 7C, JD 8C, 10H 9C]}
    play: [AH, JD, 10H]
    then: last_taker == eldest
  Hearts with 2, won with 61 card points:
    given:
      {game: hearts, trump: H, bid: 20, taker: 0, skat: JC JS, hand: [AH, 7H, JH],
      won: [AS AD AC 10S 10D KD, rest]}
    play: [AH, 7H, JH]
    points: [30, 0, 0]
  The jack of clubs in the skat makes a bid of 40 an overbid:
    given:
      {game: clubs, trump: C, from_hand: true, bid: 40, taker: 0, skat: JC 8H, hand: [AC, 7C, 7D],
      won: [AS AD AH 10S 10D QD QS QH 7S, rest]}
    play: [AC, 7C, 7D]
    points: [-96, 0, 0]
  Null hand is enough for a bid of 35:
    given: {game: "null", from_hand: true, bid: 35, taker: 0, hand: [7H, 8H, 9H]}
    play: [7H, 8H, 9H]
    points: [35, 0, 0]
  One trick loses a null at once:
    given: {game: "null", from_hand: true, bid: 35, taker: 0, hand: [AH 7C, 8H 8C, 9H 9C]}
    play: [AH, 8H, 9H]
    points: [-70, 0, 0]
