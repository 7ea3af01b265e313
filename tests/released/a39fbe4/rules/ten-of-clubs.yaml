extends: hearts
settling:
  ten_of_clubs:
    when: 10C in won
    becomes: 2 * round_score
