rules:
  meld_sets: {label: Brelans et carrés, text: "Un brelan réunit trois cartes de même hauteur, et un carré les quatre."}
  suit_runs: {label: Suites dans une couleur}
  meld_runs:
    label: Suites
    text: >-
      Une suite réunit au moins trois cartes qui se suivent dans une même couleur. L'as se place avant le 2, et jamais
      après le roi.
  layouts:
    label: Façons de combiner
    whatever: [meld_sets, meld_runs]
    text: Les combinaisons sont les brelans, les carrés et les suites. Une carte ne peut servir que dans une seule.
  deadwood:
    label: Points morts
    whatever: [layouts, value]
    text: Vos points morts sont la valeur totale des cartes qui vous restent une fois votre main combinée au mieux.
