extends: felifuda
settling:
  cap:
    label: At most 15
    becomes: min(round_score, 15)
