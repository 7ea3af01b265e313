steps:
  void_deal: If the field or either hand holds all four cards of a month, shuffle and deal again.

scoring:
  hanami_zake: 1 point for {curtain + sake_cup}, or 3 once you have called koi-koi in this round.
  tsukimi_zake: 1 point for {moon + sake_cup}, or 3 once you have called koi-koi in this round.
  both_ribbon_sets: "{points|point|points} more for the three poetry ribbons and the three blue ribbons together."

settling:
  calls: >-
    If you won the round, count your own calls of koi-koi in it. Up to three calls add 1 point each. Four calls double
    your score instead, five treble it, and so on.
  oya_ken:
    label: Dealer's point
    text: If nobody won the round, the dealer scores 1 point, whatever yaku either player has.
  payment:
    aim: Whatever you score, your opponent pays.
    text: Whatever one player scores, the other loses.

match:
  starting_score: Each player starts the match with 30 points.
  over:
    aim: The match lasts {rounds|round|rounds}, unless a player runs out of points first.
    text: The match ends after {rounds|round|rounds}, or as soon as a round leaves a player with 0 points or fewer.
