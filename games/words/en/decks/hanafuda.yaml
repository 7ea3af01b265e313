deck:
  text:
    - Use the 48 flower cards, or hanafuda. They make twelve months of four cards, and each month is known by its plant.
    - >-
      January is {jan}, February {feb}, March {mar}, April {apr}, May {may}, June {jun}, July {jul}, August {aug},
      September {sep}, October {oct}, November {nov} and December {dec}.
    - >-
      Each card also has a class: there are {count(all_cards where class == bright)|bright|brights},
      {count(all_cards where class == animal)|animal|animals}, {count(all_cards where class == ribbon)|ribbon|ribbons}
      and {count(all_cards where class == chaff)|chaff|chaffs}.
  suits:
    jan: {short: 1 Pine, typed: [January, matsu]}
    feb: {short: 2 Plum, typed: [February, ume]}
    mar: {short: 3 Cherry, typed: [March, sakura]}
    apr: {short: 4 Wist., typed: [April, fuji]}
    may: {short: 5 Iris, typed: [ayame]}
    jun: {short: 6 Peony, typed: [June, botan]}
    jul: {short: 7 Clover, typed: [July, clover, hagi]}
    aug: {short: 8 Pampas, typed: [August, susuki]}
    sep: {short: 9 Chrys., typed: [September, kiku]}
    oct: {short: 10 Maple, typed: [October, momiji]}
    nov: {short: 11 Will., typed: [November, yanagi]}
    dec: {short: 12 Paul., typed: [December, kiri]}
  classes:
    chaff: {one: chaff, all: the chaffs, card: "a chaff of {suit}"}
    ribbon: {one: ribbon, all: the ribbons}
    animal: {one: animal, all: the animals}
    bright: {one: bright, all: the brights}
  cards:
    jan1: the Crane
    jan2: {label: the Pine poetry ribbon, short: Poetry ribbon}
    feb1: the Warbler
    feb2: {label: the Plum poetry ribbon, short: Poetry ribbon}
    mar1: the Curtain
    mar2: {label: the Cherry poetry ribbon, short: Poetry ribbon}
    apr1: the Cuckoo
    apr2: {label: the Wisteria red ribbon, short: Red ribbon}
    may1: the Bridge
    may2: {label: the Iris red ribbon, short: Red ribbon}
    jun1: {label: the Butterflies, typed: [Butterfly]}
    jun2: {label: the Peony blue ribbon, short: Blue ribbon}
    jul1: the Boar
    jul2: {label: the Bush clover red ribbon, short: Red ribbon}
    aug1: the Moon
    aug2: the Geese
    sep1: {label: the Sake Cup, typed: [Sake, Cup]}
    sep2: {label: the Chrysanthemum blue ribbon, short: Blue ribbon}
    oct1: the Deer
    oct2: {label: the Maple blue ribbon, short: Blue ribbon}
    nov1: {label: the Rain Man, typed: [Rain]}
    nov2: the Swallow
    nov3: {label: the Willow red ribbon, short: Red ribbon}
    nov4: the Lightning
    dec1: the Phoenix
    dec2: {label: the yellow Paulownia chaff, short: Yellow chaff}

rules:
  poetry_ribbons: {means: the three poetry ribbons}
  blue_ribbons: {means: the three blue ribbons}
