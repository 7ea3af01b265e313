extends: koikoi
change:
  rules:
    may_play_on: inherited and calls == 0
