extends: oh-hell
set:
  missed_bid_scores: false
scoring:
  missed_bid: {points: -abs(tricks - bid)}
