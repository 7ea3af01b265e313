deck:
  text: >-
    On joue avec les 48 cartes du Feli-Fuda : douze personnages de quatre cartes. Il y a quatre classes : les cartes
    à 20 points, les cartes à 10 points, les rubans et les cartes simples. Ces chiffres ne font que nommer une classe,
    et ne rapportent rien par eux-mêmes.
  suits:
    superstar: {short: Superstar}
  classes:
    plain: {label: simple, one: carte simple, all: les cartes simples, card: "une carte simple {suit}"}
    ribbon: {label: ruban, one: ruban, all: les rubans}
    ten: {label: 10 pts, one: carte à 10 points, all: les cartes à 10 points}
    twenty: {label: 20 pts, one: carte à 20 points, all: les cartes à 20 points}
  cards:
    superstar1: {label: l'Instrument micro, short: Micro}
    superstar2: {label: le ruban poème de Felicya super star, short: Ruban poème}
    felicya1: {label: l'Instrument guitare, short: Guitare}
    felicya2: {label: le ruban rouge de Felicya, short: Ruban rouge}
    clementine1: {label: l'Instrument guitare basse, short: Guitare basse}
    clementine2: {label: le ruban rouge de Clémentine, short: Ruban rouge}
    amelya1: {label: l'Instrument tambour, short: Tambour}
    amelya2: {label: le ruban poème d'Amélya, short: Ruban poème}
    ashanty1: {label: l'Instrument synthé, short: Synthé}
    ashanty2: {label: le ruban bleu d'Ashanty, short: Ruban bleu}
    kitsune1: le Rideau
    kitsune2: {label: le ruban poème de Kitsune, short: Ruban poème}
    kirin1: la Lune blanche
    kirin2: {label: le Panorama Tokyo, short: Tokyo}
    komainu1: {label: la Coupe de Saké, typed: [Saké]}
    komainu2: {label: le ruban bleu de Komainu, short: Ruban bleu}
    hoo1: le Pont
    hoo2: {label: le ruban rouge de Hoo, short: Ruban rouge}
    yatagarasu1: le Parapluie
    yatagarasu2: {label: le Panorama Kyoto, short: Kyoto}
    ryu1: {label: le Panorama Osaka, short: Osaka}
    ryu2: {label: le ruban bleu de Ryu, short: Ruban bleu}
    odokuro1: {label: le Château d'Osaka, short: Château}
    odokuro2: la Lune jaune

rules:
  poetry_ribbons: {means: les trois rubans poèmes}
  blue_ribbons: {means: les trois rubans bleus}
