language: 1
name: Hanafuda deck
about: 48 flower cards, four to a month

deck:
  ids: <suit><rank>
  label: <suit> <class>
  suits:
    jan: {label: Pine, drawing: hanafuda/pine}
    feb: {label: Plum, drawing: hanafuda/plum}
    mar: {label: Cherry, drawing: hanafuda/cherry}
    apr: {label: Wisteria, drawing: hanafuda/wisteria}
    may: {label: Iris, drawing: hanafuda/iris}
    jun: {label: Peony, drawing: hanafuda/peony}
    jul: {label: Bush clover, drawing: hanafuda/clover}
    aug: {label: Pampas, drawing: hanafuda/pampas}
    sep: {label: Chrysanthemum, drawing: hanafuda/chrysanthemum}
    oct: {label: Maple, drawing: hanafuda/maple}
    nov: {label: Willow, drawing: hanafuda/willow}
    dec: {label: Paulownia, drawing: hanafuda/paulownia}
  ranks: 1 2 3 4
  # A card that is not listed below is of the first class.
  classes:
    chaff: chaff
    ribbon: {label: ribbon, colour: red, drawing: hanafuda/ribbon}
    animal: {label: animal, colour: green, drawing: hanafuda/animal}
    bright: {label: bright, colour: yellow, drawing: hanafuda/bright}
  cards:
    jan1: {class: bright, name: crane, label: Crane}
    jan2: {class: ribbon, name: pine_ribbon, label: Poetry ribbon, colour: magenta}
    feb1: {class: animal, name: warbler, label: Warbler}
    feb2: {class: ribbon, name: plum_ribbon, label: Poetry ribbon, colour: magenta}
    mar1: {class: bright, name: curtain, label: Curtain}
    mar2: {class: ribbon, name: cherry_ribbon, label: Poetry ribbon, colour: magenta}
    apr1: {class: animal, name: cuckoo, label: Cuckoo}
    apr2: {class: ribbon, name: wisteria_ribbon, label: Red ribbon}
    may1: {class: animal, name: bridge, label: Bridge}
    may2: {class: ribbon, name: iris_ribbon, label: Red ribbon}
    jun1: {class: animal, name: butterflies, label: Butterflies}
    jun2: {class: ribbon, name: peony_ribbon, label: Blue ribbon, colour: blue}
    jul1: {class: animal, name: boar, label: Boar}
    jul2: {class: ribbon, name: clover_ribbon, label: Red ribbon}
    aug1: {class: bright, name: moon, label: Moon}
    aug2: {class: animal, name: geese, label: Geese}
    sep1: {class: animal, name: sake_cup, label: Sake Cup}
    sep2: {class: ribbon, name: chrysanthemum_ribbon, label: Blue ribbon, colour: blue}
    oct1: {class: animal, name: deer, label: Deer}
    oct2: {class: ribbon, name: maple_ribbon, label: Blue ribbon, colour: blue}
    nov1: {class: bright, name: rain_man, label: Rain Man}
    nov2: {class: animal, name: swallow, label: Swallow}
    nov3: {class: ribbon, name: willow_ribbon, label: Red ribbon}
    nov4: {class: chaff, name: lightning, label: Lightning}
    dec1: {class: bright, name: phoenix, label: Phoenix}
    dec2: {class: chaff, name: yellow_paulownia, label: Yellow Paulownia}

rules:
  poetry_ribbons: pine_ribbon + plum_ribbon + cherry_ribbon
  blue_ribbons: peony_ribbon + chrysanthemum_ribbon + maple_ribbon
