language: 1
name: Feli-Fuda deck
about: 48 cards, four to a character
sources:
  - https://saduki.fr/index.php/regles-du-feli-fuda

deck:
  ids: <suit><rank>
  label: <class>
  suits:
    superstar: Felicya super star
    felicya: Felicya
    clementine: Clémentine
    amelya: Amélya
    ashanty: Ashanty
    kitsune: Kitsune
    kirin: Kirin
    komainu: Komainu
    hoo: Hoo
    yatagarasu: Yatagarasu
    ryu: Ryu
    odokuro: Odokuro
  ranks: 1 2 3 4
  # A card that is not listed below is of the first class.
  classes:
    plain: plain
    ribbon: {label: ribbon, colour: red}
    ten: {label: 10 pts, colour: green}
    twenty: {label: 20 pts, colour: yellow}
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
