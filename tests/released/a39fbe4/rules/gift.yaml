extends: whist
zones:
  gift: {owner: player, seen_by: owner}
moves:
  give: {card: hand, secret: true, prompt: Give your partner a card, do: move card to gift}
steps:
  gifts:
    before: play
    do:
      pick_gift: {each: player, do: choose give}
      hand_over: {each: player, do: move gift to partner.hand}
