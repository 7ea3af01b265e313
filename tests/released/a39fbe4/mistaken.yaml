extends: scopa
scoring:
  kings: {points: count(wno)}
