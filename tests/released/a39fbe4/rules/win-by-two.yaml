extends: escoba
rules:
  clear_lead: any(sides where score >= max(score of opponents) + 2)
change:
  match:
    over: inherited and clear_lead
