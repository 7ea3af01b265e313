extends: escoba
options:
  sevens_bonus: {default: 2, min: 0, max: 10, about: Points for winning all four sevens}
scoring:
  four_sevens:
    when: count(won where rank == 7) == 4
    points: sevens_bonus
