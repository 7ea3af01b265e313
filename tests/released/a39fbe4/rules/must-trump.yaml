extends: whist
rules:
  ruffs: hand where suit == trump and any(table) because "you must trump when you cannot follow"
change:
  rules:
    playable: following otherwise ruffs otherwise hand
