extends: koikoi
change:
  scoring:
    hanami_zake: {when: inherited and rain_man not in won}
    tsukimi_zake: {when: inherited and rain_man not in won}
