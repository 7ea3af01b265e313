counters:
  called: {means: the called card}
  ally: {means: the player who has played the called card}

rules:
  alone: {label: The taker is alone, means: the taker has no known partner}
  defenders: {means: the number of defenders, whatever: [plays, attacks]}
  attacks: {means: you are the taker or have played the called card}
  share:
    means: your share of the round's value
    whatever: [plays, attacks]
    text: Each defender pays the round's value once. A partner receives it once, and the taker receives all the rest.

steps:
  ally_shows:
    whatever: called
    text: Playing the called card shows everyone what the sides are.
    told: That is the called card! {player} is on the attacking side.
    told_you: That is the called card! Now everyone knows your side.

match:
  team_by: {whatever: [attacks, called], text: ""}
