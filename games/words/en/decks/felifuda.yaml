deck:
  text: >-
    Use the 48 cards of Feli-Fuda: twelve characters, with four cards each. A card is a 20-point card, a 10-point card,
    a ribbon or a plain card. Those figures only name its class, and score nothing by themselves.
  suits:
    superstar: {short: Superstar}
  classes:
    plain: {one: plain card, all: the plain cards, card: "a plain {suit}"}
    ribbon: {one: ribbon, all: the ribbons}
    ten: {one: 10-point card, all: the 10-point cards}
    twenty: {one: 20-point card, all: the 20-point cards}
  cards:
    superstar1: {label: the Instrument micro, short: Micro}
    superstar2: {label: the Felicya super star poetry ribbon, short: Poetry ribbon}
    felicya1: {label: the Instrument guitare, short: Guitare}
    felicya2: {label: the Felicya red ribbon, short: Red ribbon}
    clementine1: {label: the Instrument guitare basse, short: Guitare basse}
    clementine2: {label: the Clémentine red ribbon, short: Red ribbon}
    amelya1: {label: the Instrument tambour, short: Tambour}
    amelya2: {label: the Amélya poetry ribbon, short: Poetry ribbon}
    ashanty1: {label: the Instrument synthé, short: Synthé}
    ashanty2: {label: the Ashanty blue ribbon, short: Blue ribbon}
    kitsune1: the Rideau
    kitsune2: {label: the Kitsune poetry ribbon, short: Poetry ribbon}
    kirin1: the Lune blanche
    kirin2: {label: the Panorama Tokyo, short: Tokyo}
    komainu1: {label: the Coupe de Saké, typed: [Saké]}
    komainu2: {label: the Komainu blue ribbon, short: Blue ribbon}
    hoo1: the Pont
    hoo2: {label: the Hoo red ribbon, short: Red ribbon}
    yatagarasu1: the Parapluie
    yatagarasu2: {label: the Panorama Kyoto, short: Kyoto}
    ryu1: {label: the Panorama Osaka, short: Osaka}
    ryu2: {label: the Ryu blue ribbon, short: Blue ribbon}
    odokuro1: {label: the Château d'Osaka, short: Château}
    odokuro2: the Lune jaune

rules:
  poetry_ribbons: {means: the three poetry ribbons}
  blue_ribbons: {means: the three blue ribbons}
