deck:
  text: >-
    On joue avec un jeu italien de {count(all_cards)} cartes. Ses couleurs sont les {D} (♦), les {H} (♥), les {S} (♠) et
    les {C} (♣). Chacune a un as, les cartes du 2 au 7 et trois figures : le valet, le cavalier et le roi.
  card: "{rank} de {suit}"
  suits:
    D: {label: deniers, all: les deniers, typed: [denier, carreau]}
    H: {label: coupes, all: les coupes, typed: [coupe, cœur]}
    S: {label: épées, all: les épées, typed: [épée, E, pique]}
    C: {label: bâtons, all: les bâtons, typed: [bâton, trèfle]}
  ranks:
    A: {label: l'as, short: A, all: les as}
    2: {label: le 2, all: les 2, typed: [deux]}
    3: {label: le 3, all: les 3, typed: [trois]}
    4: {label: le 4, all: les 4, typed: [quatre]}
    5: {label: le 5, all: les 5, typed: [cinq]}
    6: {label: le 6, all: les 6, typed: [six]}
    7: {label: le 7, all: les 7, typed: [sept]}
    J: {label: le valet, short: V, all: les valets}
    Q: {label: le cavalier, short: C, all: les cavaliers, typed: [cheval, dame]}
    K: {label: le roi, short: R, all: les rois}
