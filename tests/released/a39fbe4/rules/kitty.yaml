extends: whist
set:
  trumps: rota
zones:
  kitty: {seen_by: nobody}
change:
  rules:
    cards_each: 12
steps:
  deal_kitty:
    after: deal_hands
    do: deal 4 to kitty
  take_kitty:
    after: keep_trick
    do: move kitty to won
