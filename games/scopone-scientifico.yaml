language: 1
name: Scopone scientifico
about: Italian Scopa for two partnerships, with the whole deck dealt at once
extends: scopa-italiana
sources:
  - https://www.ludopoli.us/scopone_scientifico_rules.aspx
  - https://magnojuegos.com/scopone-scientifico-online/reglas
  - https://www.pagat.com/fishing/scopone.html (second-hand)
  - https://www.ludopoli.it/scopone_scientifico_regolamento.aspx (second-hand)

options:
  hand_size: {default: 10, choices: [10, 9], about: With 9 each there are four cards on the table}

set:
  target: 21

change:
  options:
    players: {default: 4, choices: [4]}
  rules:
    cards_each: hand_size
    table_size: 40 - 4 * hand_size
