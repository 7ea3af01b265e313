language: 1
name: Italian Scopa
about: Scopa as played in Italy, with the primiera and no scopa on the last card
extends: [families/scopa, decks/italian]
sources:
  - https://digitalmoka.com/game/regole-della-scopa
  - http://www.viniciocoletti.it/cards/scopa/regole.php
  - https://spazioinwind.libero.it/carte/scopa.htm
  - https://www.blackjack-baccarat.net/piglio/primiera.htm
  - https://it.scribd.com/document/577009809/Scopa
  - https://www.pagat.com/fishing/scopa.html (second-hand)

set:
  court_order: italian
  last_sweep: false
  primiera: all_suits
  primiera_courts: ten
  redeal_kings: true

change:
  scoring:
    diamonds: {label: Most coins}
    seven_of_diamonds: {label: Settebello}
