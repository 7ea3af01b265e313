name: Partenaire appelé
about: Le preneur appelle une carte, et celui qui la détient est son partenaire secret tant qu'elle n'est pas jouée

counters:
  called: {label: Appel, means: la carte appelée}
  ally: {label: Carte appelée chez, means: le joueur qui a joué la carte appelée}

rules:
  alone: {label: Le preneur est seul, means: le preneur n'a pas de partenaire connu}
  defenders: {label: Défenseurs, means: le nombre de défenseurs, whatever: [plays, attacks]}
  attacks: {means: vous êtes le preneur ou avez joué la carte appelée}
  share:
    label: Part
    means: votre part de la valeur de la manche
    whatever: [plays, attacks]
    text: >-
      Chaque défenseur paie une fois la valeur de la manche. Le partenaire la reçoit une fois, et le preneur a le reste.

steps:
  ally_shows:
    whatever: called
    text: Dès que la carte appelée est jouée, tout le monde connaît les camps.
    told: C'est la carte appelée ! {player} est dans le camp de l'attaque.
    told_you: C'est la carte appelée ! Tout le monde connaît maintenant votre camp.

match:
  team_by: {whatever: [attacks, called], text: ""}
