extends: scopa
change:
  scoring:
    scope: {points: 2 * sweeps}
