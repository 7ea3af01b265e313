deck:
  text: On joue avec les {count(all_cards)} cartes habituelles, sans joker.
  card: "{rank} de {suit}"
  suits:
    D: {label: carreau, all: les carreaux, typed: [carreaux, Ca]}
    H: {label: cœur, all: les cœurs, typed: [cœurs, Co]}
    S: {label: pique, all: les piques, typed: [piques, P]}
    C: {label: trèfle, all: les trèfles, typed: [trèfles, T]}
  ranks:
    2: {typed: [deux]}
    3: {typed: [trois]}
    4: {typed: [quatre]}
    5: {typed: [cinq]}
    6: {typed: [six]}
    7: {typed: [sept]}
    8: {typed: [huit]}
    9: {typed: [neuf]}
    10: {typed: [dix]}
    J: {label: le valet, short: V, all: les valets}
    Q: {label: la dame, short: D, all: les dames, typed: [reine]}
    K: {label: le roi, short: R, all: les rois}
    A: {label: l'as, all: les as}
