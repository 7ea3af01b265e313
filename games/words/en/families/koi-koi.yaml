counters:
  calls: {means: the number of your calls of koi-koi}
  last_caller: {label: Last to call koi-koi, means: the last player to have called koi-koi}
  lucky_win: {label: Won on the deal}

rules:
  opponent: {means: your opponent}
  may_play_on: {label: You may call koi-koi, text: ""}

moves:
  stop:
    label: Stop
    text: If you stop, the round ends at once, and you win it.
    told: "{player} stops, and wins the round."
    told_you: You stop, and win the round.
    prompt: Stop and score, or call koi-koi?
  koi_koi:
    label: Koi-koi
    aim: Or you can call koi-koi, and risk it for more.
    text: >-
      If you call koi-koi, play goes on. You may then score more, but you can stop only when your total rises again, and
      your opponent may stop first.
    told: Koi-koi! {player} plays on.
    told_you: Koi-koi! You play on.

steps:
  lucky_hand:
    text: >-
      If just one player is dealt four cards that match, or four pairs, that player shows the hand and wins the round
      at once.
    told: "{player} shows a lucky hand, and wins the round: {cards}."
    told_you: "You show a lucky hand, and win the round: {cards}."
  note_yaku: ""
  stop_or_go:
    also: note_yaku
    whatever: may_play_on
    aim: >-
      Pair cards to collect scoring sets, called yaku. When you make one, you can stop and score.
    text: >-
      Last, add up your yaku, the sets listed under Scoring. If their total is higher than when your turn began, you
      must stop, unless you call koi-koi. A card may count in several yaku.

settling:
  only_the_winner: Only the winner of the round scores. Anyone else scores 0, whatever their yaku.
  lucky_hand:
    also: steps.lucky_hand
    whatever: lucky_hand_wins
    text: {by: lucky_hand_wins, true: "A round that is won by the hand dealt scores {lucky_points|point|points}."}
