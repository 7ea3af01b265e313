deck:
  text:
    - >-
      On joue avec les 48 cartes fleuries, ou hanafuda. Elles forment douze mois de quatre cartes, et chaque mois se
      reconnaît à sa plante.
    - >-
      Dans l'ordre : {jan} en janvier, {feb} en février, {mar} en mars, {apr} en avril, {may} en mai, {jun} en juin,
      {jul} en juillet, {aug} en août, {sep} en septembre, {oct} en octobre, {nov} en novembre et {dec} en décembre.
    - >-
      Chaque carte a aussi sa classe : on compte {count(all_cards where class == bright)|lumière|lumières},
      {count(all_cards where class == animal)|animal|animaux}, {count(all_cards where class == ribbon)|ruban|rubans} et
      {count(all_cards where class == chaff)|carte simple|cartes simples}.
  suits:
    jan: {label: pin, short: 1 Pin, all: les cartes de pin, typed: [janvier]}
    feb: {label: prunier, short: 2 Prun., all: les cartes de prunier, typed: [février]}
    mar: {label: cerisier, short: 3 Ceris., all: les cartes de cerisier, typed: [mars]}
    apr: {label: glycine, short: 4 Glyc., all: les cartes de glycine, typed: [avril]}
    may: {label: iris, short: 5 Iris, all: les cartes d'iris, typed: [mai]}
    jun: {label: pivoine, short: 6 Piv., all: les cartes de pivoine, typed: [juin]}
    jul: {label: lespédèze, short: 7 Lesp., all: les cartes de lespédèze, typed: [juillet]}
    aug: {label: susuki, short: 8 Susuki, all: les cartes de susuki, typed: [août, miscanthus]}
    sep: {label: chrysanthème, short: 9 Chrys., all: les cartes de chrysanthème, typed: [septembre]}
    oct: {label: érable, short: 10 Érab., all: les cartes d'érable, typed: [octobre]}
    nov: {label: saule, short: 11 Saule, all: les cartes de saule, typed: [novembre]}
    dec: {label: paulownia, short: 12 Paul., all: les cartes de paulownia, typed: [décembre]}
  classes:
    chaff: {label: simple, one: carte simple, all: les cartes simples, card: "une carte simple de {suit}"}
    ribbon: {label: ruban, one: ruban, all: les rubans}
    animal: {label: animal, one: animal, all: les animaux}
    bright: {label: lumière, one: lumière, all: les lumières}
  cards:
    jan1: la Grue
    jan2: {label: le ruban poème de pin, short: Ruban poème}
    feb1: {label: la Fauvette, typed: [Rossignol]}
    feb2: {label: le ruban poème de prunier, short: Ruban poème}
    mar1: le Rideau
    mar2: {label: le ruban poème de cerisier, short: Ruban poème}
    apr1: le Coucou
    apr2: {label: le ruban rouge de glycine, short: Ruban rouge}
    may1: le Pont
    may2: {label: le ruban rouge d'iris, short: Ruban rouge}
    jun1: {label: les Papillons, typed: [Papillon]}
    jun2: {label: le ruban bleu de pivoine, short: Ruban bleu}
    jul1: le Sanglier
    jul2: {label: le ruban rouge de lespédèze, short: Ruban rouge}
    aug1: la Lune
    aug2: les Oies
    sep1: {label: la Coupe de saké, short: Coupe, typed: [Saké]}
    sep2: {label: le ruban bleu de chrysanthème, short: Ruban bleu}
    oct1: le Cerf
    oct2: {label: le ruban bleu d'érable, short: Ruban bleu}
    nov1: {label: l'Homme sous la pluie, short: Pluie, typed: [Homme]}
    nov2: l'Hirondelle
    nov3: {label: le ruban rouge de saule, short: Ruban rouge}
    nov4: {label: la Foudre, typed: [Éclair]}
    dec1: le Phénix
    dec2: {label: la carte simple jaune de paulownia, short: Simple jaune, typed: [Paulownia jaune]}

rules:
  poetry_ribbons: {means: les trois rubans poèmes}
  blue_ribbons: {means: les trois rubans bleus}
