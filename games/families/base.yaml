language: 1
name: Base
about: What the families share. Seats, the usual zones and a race to a target

options:
  players: {default: 2, choices: [2], about: Number of seats}
  target: {default: 11, min: 1, about: Points that end the match}

zones:
  stock: {seen_by: nobody, ordered: true, role: stock}
  table: {seen_by: all, role: spread}
  won: {owner: side, seen_by: all, role: won}
  hand: {owner: player, seen_by: owner, role: hand}

rules:
  eldest: dealer + 1
  # Four players make two sides, with partners sitting opposite.
  partnerships: players == 4
  # Whoever plays alone is their own partner.
  partner: if partnerships then player + 2 else player
  lowest_wins: false
  # The cards of your hand that you may play.
  playable: hand
  _outlook: 100 * round_score + progress
  _lead: _outlook - max(_outlook of opponents)

after_round:
  next_dealer: set dealer to dealer + 1

match:
  sides: if partnerships then 2 else players
  first_player: eldest
  # A side has reached the target, and one side leads alone.
  over: max(score of sides) >= target and count(leaders) == 1
  rank_by: if lowest_wins then -score else score
  standing: if lowest_wins then -_lead else _lead

display: {target: target}
