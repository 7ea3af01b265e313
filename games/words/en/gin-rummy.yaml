options:
  oklahoma: {label: Oklahoma}
  big_gin: {label: Big gin}
  older_scoring: {label: Older scoring}
  settlement: {label: Final settlement}

counters:
  upcard: {means: the upcard}
  refusals: {means: the number of players who have refused the upcard}
  turns: {means: the number of turns played}
  just_taken: {means: the card that you have just taken from the discard pile}
  knocker: {means: the knocker}
  unmatched: {means: your deadwood at the showdown}
  rounds_won: {means: the number of rounds that you have won}
  champion: {means: the winner of the match}

rules:
  opponent: {means: your opponent}
  defender: {means: the defender}
  own_deadwood: {label: Your deadwood}
  knock_limit: {means: the most deadwood with which you may knock}
  playable: You may not discard a card that you took from the pile in the same turn.

moves:
  draw:
    text: ""
    told: ""
  take:
    label: Take the discard
    prompt: Draw from the stock, or take the top discard?
    text: ""
    told: ""
  refuse:
    label: Refuse
    prompt: Refuse the upcard, or take it?
    text: >-
      The very first turn is different. The non-dealer may only take the upcard or refuse it. If it is refused, the
      dealer has the same choice. Whoever takes it plays the first turn with it; if neither does, the non-dealer begins
      by drawing from the stock.
    told: "{player} refuses the upcard."
    told_you: You refuse the upcard.
  discard:
    whatever: playable
    text: End your turn by laying one card face up on the discard pile.
    told: "{player} discards {card}."
    told_you: You discard {card}.
  knock:
    label: Knock
    whatever: [deadwood, playable]
    text:
      - by: oklahoma
        false: As you discard you may knock, if the cards that you keep have no more than {knock_limit} in deadwood.
        true: >-
          As you discard you may knock, if the deadwood of the cards that you keep is no more than the value of the
          round's upcard. If that was an ace, you must have none at all.
      - A knock ends the play. You may knock on any turn, and you never have to.
    told: "{player} discards {card}, and knocks."
    told_you: You discard {card}, and knock.
  big_gin:
    label: Big gin
    whatever: deadwood
    text: >-
      If the card that you pick up leaves all eleven of your cards melded, you may end the play without discarding. That
      is big gin, and counts as a knock with no deadwood.
    told: "{player} melds all eleven cards: big gin!"
    told_you: "You meld all eleven cards: big gin!"

steps:
  turn_up: Turn up its top card, the upcard, to start the discard pile.
  play:
    label: The play
    text: >-
      Take turns until somebody knocks. If a turn without a knock leaves only two cards in the stock, the round is dead,
      and nobody scores. By convention it is also dead after 100 turns in all, so that it cannot go on for ever.
  draw_card: >-
    Start your turn either by drawing the top card of the stock, which you do not show, or by taking the top card of the
    discard pile.
  pick_up:
    told: "{player} takes {cards} from the discard pile."
    told_you: You take {cards} from the discard pile.
  play_card: ""
  showdown:
    label: The showdown
    whatever: [deadwood, value, meld_sets, meld_runs, layouts]
    text:
      - >-
        After a knock, both hands are shown. The knocker's is melded so as to leave the least deadwood. To have none is
        gin.
      - >-
        The other player, the defender, melds too. Except against gin, the defender may also lay off cards on the
        knocker's melds, so that they do not count: the fourth card on a set, and as many as will fit at either end of a
        run. The knocker lays off nothing.
      - >-
        By convention, all this is done for you, and in the best way. Where the knocker can reach the same deadwood with
        different melds, those that leave the defender the most are used.
  lay_down:
    told: "{player} has {value} in deadwood."
    told_you: You have {value} in deadwood.
  against_gin:
    told: "Gin! {player} cannot lay off, and is left with {value} in deadwood."
    told_you: Gin! You cannot lay off, and are left with {value} in deadwood.
  lay_off:
    told: "{player} is left with {value} in deadwood, after any lay-offs."
    told_you: You are left with {value} in deadwood, after any lay-offs.
  count_round: {whatever: [target, oklahoma], text: ""}
  next_dealer:
    text:
      - by: older_scoring
        false: By convention, the players take turns to deal.
        true: The winner of a round deals the next.
      - After a dead round, the same player deals again.

scoring:
  gin:
    label: Gin
    text:
      - by: older_scoring
        false: 25 points if you knocked with no deadwood, even if the defender has none either.
        true: 20 points if you knocked with no deadwood, even if the defender has none either.
      - {by: big_gin, true: Big gin scores 31 instead.}
  undercut:
    label: Undercut
    text:
      - by: older_scoring
        false: 25 points if you are the defender, and are left with no more deadwood than the knocker.
        true: 10 points if you are the defender, and are left with no more deadwood than the knocker.
      - Gin cannot be undercut.
  deadwood:
    aim: Gather your cards into sets and runs, and knock when those left over are worth less than your opponent's.
    text: Whoever has less deadwood, knocker or defender, scores the difference.

settling:
  spade:
    whatever: oklahoma
    text: If the upcard was a spade, the round counts double. Oklahoma is usually played to 150.
  rounds_won: When the match ends, each player adds 25 points for each round that they won.
  game: The player who reached the target adds 100 points, or 200 if the other never scored.

match:
  outright:
    text:
      by: settlement
      true: The points of the final settlement change only the margin. The player who reached the target has won.
  over: The match ends after the round in which a player reaches {target|point|points}.
  rank_by:
    also: over
    whatever: target
    aim: The match is played to {target|point|points}.
    text: {by: settlement, false: That player wins.}
