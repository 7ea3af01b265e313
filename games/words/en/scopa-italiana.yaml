options:
  court_order:
    about: In Italy the Fante is 8 and the Cavallo 9. The French order is the other way round
  napola: {about: "The ace, 2 and 3 of coins score 3, and each further coin in unbroken order 1"}
  napola_cap: {about: "The most that a napola scores. At 10, all ten coins win the match"}
  re_bello: {about: The Re of coins scores 1}
  redeal_kings: {label: Redeal for three Re, about: Deal again if three or four Re lie on the table at the start}

reasons:
  three kings lie on the table: at least three Re lie on the table
