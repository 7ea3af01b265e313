deck:
  text:
    by: sixty_six
    true: "Use {count(all_cards)} cards: the ace, 10, king, queen, jack and 9 of each suit."
    false: "Use {count(all_cards)} cards: the ace, 10, king, queen and jack of each suit."

options:
  target: {label: Game points to win, about: Game points that end the match}
  automatic_claims: {label: Automatic claims}
  sharp: {label: Sharp Schnapsen}
  sixty_six: {label: Sixty-six}

zones:
  stock: {means: the talon}

counters:
  marriages: {means: the points of your marriages}
  just_married: {label: Marriage just declared, means: a marriage has just been declared}
  claimant: {label: Claimed by, means: the player who has claimed}
  closer: {means: the player who closed the talon}
  tricks_at_closing: {means: the number of tricks that the closer's opponent had at the closing}
  points_at_closing: {means: the points that the closer's opponent had at the closing}

rules:
  opponent: {means: your opponent}
  open: {means: the talon is open}
  on_lead: {means: you are to lead}
  lowest_trump: {means: the lowest trump, whatever: strength}
  took_last: {means: you have won the last trick}
  points: {means: your points in tricks and marriages, whatever: [worth, sixty_six]}
  claims_truly: {means: you have claimed with 66 or more, whatever: [worth, sixty_six]}
  claims_falsely: {means: you have claimed with less than 66, whatever: [worth, sixty_six]}
  playable:
    whatever: strength
    text: >-
      While the talon is open, you may play any card. Once it is closed or used up, the second player must follow suit,
      and with a higher card if possible. A player who cannot follow must play a trump, and only with no trump either
      may play any card.

moves:
  play:
    whatever: playable
    text: The leader plays a card, and the opponent answers with one. The two cards are a trick.
  marry:
    label: Marriage
    text:
      - >-
        When you are to lead and hold the king and queen of a suit, you may show them as a marriage, and must then lead
        one of the two. It is worth 20 points, or 40 in trumps.
      - by: sharp
        true: You must have won a trick first (this rule is unconfirmed).
        false: You may do so even at the first trick, but the points count only once you have won a trick.
      - {by: sixty_six, true: "There are no marriages once the talon is closed or used up."}
    told: "{player} leads {card}."
    told_you: You lead {card}.
  exchange:
    label: Exchange
    text:
      - by: sixty_six
        true: Before you lead, and while the talon is open, you may exchange the 9 of trumps for the turned-up card.
        false: Before you lead, and while the talon is open, you may exchange the jack of trumps for the turned-up card.
      - {by: sharp, true: "For this too you must have won a trick."}
    told: "{player} exchanges {card} for the turned-up card."
    told_you: You exchange {card} for the turned-up card.
  close:
    label: Close
    whatever: [worth, sixty_six]
    text: >-
      Before you lead, you may also close an open talon. Nobody draws from it again, and you undertake to reach 66 with
      the cards in your hand. Note how many tricks and points your opponent has at that moment.
    told: "{player} closes the talon."
    told_you: You close the talon.
  claim:
    label: Claim
    text:
      by: automatic_claims
      false: >-
        When you have just won a trick or declared a marriage, you may claim to have 66 points or more in tricks and
        marriages. Right or wrong, the claim ends the round.
    told: "{player} claims 66."
    told_you: You claim 66.
  play_on:
    label: No claim
    text: ""
    told: ""

steps:
  deal_hands:
    text: >-
      Shuffle, and deal 3 cards to each player. Turn up the next card: its suit is trumps. Deal {cards_each - 3} more to
      each player, and lay the rest face down across the turned-up card. That pile is the talon, and the turned-up card
      is the last to be drawn from it.
  turn_up:
    told: "The dealer turns up {cards}: {value} are trumps."
  play:
    label: The play
    text: Play tricks until the round is claimed, or the hands are empty.
  turn: ""
  play_card: ""
  twenty:
    told: Twenty! {player} shows a marriage of {cards}.
    told_you: Twenty! You show a marriage of {cards}.
  forty:
    told: Forty! {player} shows the marriage in trumps, {cards}.
    told_you: Forty! You show the marriage in trumps, {cards}.
  claim_marriage: {whatever: automatic_claims, text: "", told: ""}
  draw:
    text: While the talon is open, the winner then draws its top card, and the loser the next.
    told: "{player} draws {cards}."
    told_you: You draw {cards}.
  reach_66:
    whatever: [worth, sixty_six]
    text: >-
      As soon as you have 66 points or more in tricks and marriages, the claim is made for you, and the round ends.
    told: "{player} reaches 66."
    told_you: You reach 66.
  last_claim: The winner of the last trick may still claim.

scoring:
  claim:
    whatever: [worth, sixty_six]
    aim: Be the first to gather 66 points, from the cards in your tricks and from marriages of a king and queen.
    text:
      - >-
        If you claim rightly, you score 3 game points if your opponent has no trick, 2 if your opponent has fewer than
        33 points, and otherwise 1. If you closed the talon, go by what your opponent had at the closing. If your
        opponent closed it, you score for the failed closing instead.
      - by: sixty_six
        true: The last trick adds 10 towards the 66, unless the talon was closed.
  failed_closing:
    label: Opponent's closing failed
    whatever: [worth, sixty_six]
    text:
      - >-
        If your opponent closed the talon and makes no rightful claim, or you make one first, you score 2 game points,
        or 3 if you had no trick at the closing.
  false_claim:
    label: Opponent's wrong claim
    whatever: [worth, sixty_six]
    text:
      by: automatic_claims
      false: >-
        If your opponent claims with fewer than 66 points, and is not the one who closed, you score 2 game points, or 3
        if you have no trick. Your opponent scores nothing.
  last_trick: >-
    If nobody closed and nobody claimed, the winner of the last trick scores {points|game point|game points}, whatever
    the cards are worth.

match:
  first_player: The dealer's opponent leads to the first trick.
  over: The match ends as soon as a player has {target|game point|game points}. By tradition they are counted down to 0.
  rank_by:
    also: over
    whatever: target
    aim: The match is played to {target|game point|game points}.
    text: Whoever gets there wins.
