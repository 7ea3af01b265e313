language: 1
name: Feli-Fuda deck
about: 48 cards, four to a character
sources:
  - https://saduki.fr/index.php/regles-du-feli-fuda

deck:
  ids: <suit><rank>
  label: <class>
  suits:
    superstar: {label: Felicya super star, drawing: felifuda/superstar}
    felicya: {label: Felicya, drawing: felifuda/felicya}
    clementine: {label: Clémentine, drawing: felifuda/clementine}
    amelya: {label: Amélya, drawing: felifuda/amelya}
    ashanty: {label: Ashanty, drawing: felifuda/ashanty}
    kitsune: {label: Kitsune, drawing: felifuda/kitsune}
    kirin: {label: Kirin, drawing: felifuda/kirin}
    komainu: {label: Komainu, drawing: felifuda/komainu}
    hoo: {label: Hoo, drawing: felifuda/hoo}
    yatagarasu: {label: Yatagarasu, drawing: felifuda/yatagarasu}
    ryu: {label: Ryu, drawing: felifuda/ryu}
    odokuro: {label: Odokuro, drawing: felifuda/odokuro}
  ranks: 1 2 3 4
  # A card that is not listed below is of the first class.
  classes:
    plain: plain
    ribbon: {label: ribbon, colour: red, drawing: felifuda/ribbon}
    ten: {label: 10 pts, colour: green, drawing: felifuda/ten}
    twenty: {label: 20 pts, colour: yellow, drawing: felifuda/twenty}
  # The classes `ten` and `twenty` are inferred. The rules say only that there are five
  # 20-point cards and that the Parapluie is one of them.
  cards:
    superstar1: {class: ten, name: micro, label: Instrument micro}
    superstar2: {class: ribbon, name: superstar_ribbon, label: Poetry ribbon, colour: magenta}
    felicya1: {class: ten, name: guitare, label: Instrument guitare}
    felicya2: {class: ribbon, label: Red ribbon}
    clementine1: {class: ten, name: guitare_basse, label: Instrument guitare basse}
    clementine2: {class: ribbon, label: Red ribbon}
    amelya1: {class: ten, name: tambour, label: Instrument tambour}
    amelya2: {class: ribbon, name: amelya_ribbon, label: Poetry ribbon, colour: magenta}
    ashanty1: {class: ten, name: synthe, label: Instrument synthé}
    ashanty2: {class: ribbon, name: ashanty_ribbon, label: Blue ribbon, colour: blue}
    kitsune1: {class: twenty, name: rideau, label: Rideau}
    kitsune2: {class: ribbon, name: kitsune_ribbon, label: Poetry ribbon, colour: magenta}
    kirin1: {class: twenty, name: lune_blanche, label: Lune blanche}
    kirin2: {class: ten, name: tokyo, label: Panorama Tokyo}
    komainu1: {class: ten, name: sake_cup, label: Coupe de Saké}
    komainu2: {class: ribbon, name: komainu_ribbon, label: Blue ribbon, colour: blue}
    hoo1: {class: ten, name: pont, label: Pont}
    hoo2: {class: ribbon, label: Red ribbon}
    yatagarasu1: {class: twenty, name: parapluie, label: Parapluie}
    yatagarasu2: {class: ten, name: kyoto, label: Panorama Kyoto}
    ryu1: {class: ten, name: osaka, label: Panorama Osaka}
    ryu2: {class: ribbon, name: ryu_ribbon, label: Blue ribbon, colour: blue}
    odokuro1: {class: twenty, name: chateau, label: Château d'Osaka}
    odokuro2: {class: twenty, name: lune_jaune, label: Lune jaune}

rules:
  poetry_ribbons: superstar_ribbon + amelya_ribbon + kitsune_ribbon
  blue_ribbons: ashanty_ribbon + komainu_ribbon + ryu_ribbon
