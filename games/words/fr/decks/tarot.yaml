deck:
  text: >-
    On joue avec un jeu de tarot de {count(all_cards)} cartes. Chacune des quatre couleurs en a 14, avec un cavalier (C)
    entre le valet et la dame. S'y ajoutent 21 atouts numérotés (✷) et l'Excuse, qui n'est ni d'une couleur ni un atout.
  suits:
    D: {label: carreau, all: les carreaux, typed: [carreaux, Ca]}
    H: {label: cœur, all: les cœurs, typed: [cœurs, Co]}
    S: {label: pique, all: les piques, typed: [piques, P]}
    C: {label: trèfle, all: les trèfles, typed: [trèfles, Tr]}
    T: {label: atout, all: les atouts, typed: [atouts]}
  ranks:
    N: {label: le cavalier, short: C, all: les cavaliers}
  cards:
    1T: {typed: [petit, le petit]}
    excuse: {label: l'Excuse}
