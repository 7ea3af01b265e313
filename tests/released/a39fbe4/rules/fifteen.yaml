extends: scopa
change:
  rules:
    captures(card): groups(value of table, 15 - card.value) because "a card and its catch make 15"
