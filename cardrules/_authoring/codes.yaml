# One page for each diagnostic code. `wrong` must give that code, and `right` must give no diagnostic.
# `files` are further files that both examples may extend.

type-mismatch:
  title: a value of the wrong kind
  text: >
    Numbers, conditions, cards, sets of cards, suits and players are different kinds of value, and each place in
    the rules wants one of them. The diagnostic says what was found and what would fit.
  wrong: |
    extends: scopa
    scoring:
      kings:
        most: won where value == 10
  right: |
    extends: scopa
    scoring:
      kings:
        most: count(won where value == 10)
