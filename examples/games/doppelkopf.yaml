# Conventions: 48 cards, the normal game only (no declared solos, no announced marriage).
# A player with both club queens plays a silent solo. Of two equal cards the first wins, heart
# tens too. Re and Kontra add 2 points each. No further calls, and no Charlie.
name: Doppelkopf
about: The holders of the club queens are secret partners, and need 121 of the 240 card points
extends: families/tricks

options:
  rounds: {default: 4, min: 1, about: Rounds in a match}

deck:
  suits:
    D: {label: diamonds, symbol: ♦, colour: red, drawing: french/diamonds}
    H: {label: hearts, symbol: ♥, colour: red, drawing: french/hearts}
    S: {label: spades, symbol: ♠, drawing: french/spades}
    C: {label: clubs, symbol: ♣, drawing: french/clubs}
  ranks: 9 J Q K 10 A
  copies: 2

counters:
  # Whether you were dealt a queen of clubs.
  is_re: {owner: player, start: false, secret: true}
  re_called: {start: false, label: Re called}
  kontra_called: {start: false, label: Kontra called}

attributes:
  is_trump: suit == D or rank in [J, Q] or (rank == 10 and suit == H)
  is_club_queen: it in copies(QC)
  is_fox: it in copies(AD)

rules:
  re_team: seats where is_re
  solo: count(re_team) == 1
  team_cards: won of team
  team_points: sum(worth of team_cards)
  wins: if is_re then team_points >= 121 else team_points >= 120
  losers_points: if wins then 240 - team_points else team_points
  sign: if wins then 1 else -1
  played_foxes: all_cards where is_fox and played_by(it) != nobody
  foxes_caught: count(played_foxes where it in team_cards and played_by(it) not in team)
  foxes_lost: count(played_foxes where it not in team_cards and played_by(it) in team)
  in_time: count(hand) >= 11 because "you may call only while you hold at least 11 cards"

moves:
  # A Re player who holds at least 11 cards may call Re before playing. One call a team.
  re:
    when: (is_re because "only a holder of a club queen may call Re") and not re_called and in_time
    risky: true
    do: [set re_called to true, show is_re, repeat turn]
  # A Kontra player may call Kontra in the same way.
  kontra:
    when: (not is_re because "Re may not call Kontra") and not kontra_called and in_time
    risky: true
    do: [set kontra_called to true, show is_re, repeat turn]

steps:
  # Diamonds are trumps, with all the jacks and queens and the tens of hearts.
  set_trumps: {after: deal, do: set trump to D}
  # Whoever holds a queen of clubs is Re, in secret. The others are Kontra.
  find_teams: {after: deal, each: player, do: set is_re to any(hand where is_club_queen)}
  # Playing a queen of clubs shows that you are Re.
  queen_shows: {after: lay_card, when: card.is_club_queen, do: show is_re}

scoring:
  # Re wins with 121 card points, Kontra with 120. Winners score each item, and losers pay it.
  game: {points: sign}
  # 1 point more if Kontra wins.
  against_the_queens: {when: wins != is_re, points: sign}
  # 1 point if the losers have under 90 card points.
  no_90: {when: losers_points < 90, points: sign}
  # 1 more if they have under 60.
  no_60: {when: losers_points < 60, points: sign}
  # 1 more if they have under 30.
  no_30: {when: losers_points < 30, points: sign}
  # 1 more if they took no trick.
  schwarz: {when: empty(team_cards) or team_cards == all_cards, points: sign}
  # 2 points if Re was called.
  re_call: {when: re_called, points: 2 * sign}
  # 2 points if Kontra was called.
  kontra_call: {when: kontra_called, points: 2 * sign}
  # 1 point from the other team for each of its aces of diamonds that you take. Not in a solo.
  fox: {when: not solo, points: foxes_caught - foxes_lost}

settling:
  # A player alone wins from, or pays, each of the other three.
  solo: {when: solo and is_re, becomes: 3 * round_score}

change:
  attributes:
    worth: {by: rank, A: 11, 10: 10, K: 4, Q: 3, J: 2, 9: 0}
    # Every diamond, jack, queen and ten of hearts is a trump, and of no other suit.
    follows_as: if is_trump then D else suit
    # Trumps rank from the top: tens of hearts, queens, jacks, then ace, 10, king, 9 of diamonds.
    # Queens and jacks go clubs, spades, hearts, diamonds. Other suits rank ace, 10, king, 9.
    strength:
      by: rank
      Q: {by: suit, C: 12, S: 11, H: 10, D: 9}
      J: {by: suit, C: 8, S: 7, H: 6, D: 5}
      A: 4
      10: {by: suit, H: 13, else: 3}
      K: 2
      9: 1
  rules:
    partnerships: false
    # The highest trump wins, or else the highest card of the suit led; of two equals, the first.
    winning_card: highest(10 * power + depth(it, table) of table)
  steps:
    play_card: choose play or re or kontra
  match:
    # The Re players are one team, and the Kontra players the other.
    team_by: is_re
    over: round == rounds

remove:
  options: [target]

display:
  sort_by: follows_as strength
  rounds: rounds
  target: none

words:
  en:
    moves:
      re: {told: "{player} calls Re.", told_you: You call Re.}
      kontra: {told: "{player} calls Kontra.", told_you: You call Kontra.}

examples:
  a queen is a trump and does not follow its suit:
    given: {trump: D, table: AS, hand: [QS 9S KH]}
    moves: [9S]
  a trump lead is followed by any trump:
    given: {trump: D, table: JC, hand: [10H 9D AC]}
    moves: [10H, 9D]
  the first of two equal cards wins:
    given: {trump: D, hand: [AS.2 9C, AS 9H, 9S KC, KS KH]}
    play: [AS.2, AS, 9S, KS]
    then: count(won) == 4
  the second heart ten beats a club queen:
    given: {trump: D, hand: [10H.2 9C, QC 9H, 9D KC, KD KH]}
    play: [10H.2, QC, 9D, KD]
    then: count(won) == 4
  the club queens make the Re team:
    at: find_teams
    given: {hand: [QC, 9S, QC.2, KS]}
    then: is_re and player + 2 in team and count(team) == 2
  only Re may call Re:
    given:
      trump: D
      is_re: [true, false, true, false]
      table: AS
      hand: [9S QC 9D KD AD JD JH JS JC QD QH]
    moves: [9S, re]
  Re loses with 120:
    given:
      is_re: [true, false, true, false]
      won: [AS AS.2 AC AC.2 AH AH.2 10S 10S.2 10C 10C.2 10H KS, rest]
    points: [-2, 2, -2, 2]
  a silent solo with no 90 counts three times:
    given:
      is_re: [true, false, false, false]
      won: [rest, AS AS.2 AC AC.2 AH AH.2]
    points: [6, -2, -2, -2]
  schwarz after a call of Re:
    given: {is_re: [true, false, true, false], re_called: true, won: [rest]}
    points: [7, -7, 7, -7]
  a fox is caught:
    given: {trump: D, is_re: [true, false, true, false], hand: [QC, AD, 9D, KD]}
    play: [QC, AD, 9D, KD]
    items: {fox: [1, -1, 1, -1]}
