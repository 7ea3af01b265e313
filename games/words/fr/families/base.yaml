options:
  players: {label: Joueurs, about: Nombre de places à la table}
  target: {label: Score à atteindre, about: Les points qui mettent fin à la partie}

zones:
  stock: {text: "", label: Pioche, means: la pioche}
  table: {text: "", label: Table, means: la table}
  won: {text: "", label: Gains}
  hand: {text: "", label: Main}

rules:
  eldest: {label: Qui commence, means: le joueur qui suit le donneur}
  partner: {means: votre partenaire, whatever: [partnerships]}
  playable: {text: "", label: Les cartes que vous pouvez jouer}

steps:
  next_dealer: Après chaque manche, la donne passe au joueur suivant.

match:
  first_player:
    text:
      by: players
      2: L'adversaire du donneur joue en premier.
      else: Le joueur qui suit le donneur joue en premier.
  over: >-
    La partie s'arrête à la fin d'une manche si un score est de {target} ou plus. Si le meilleur score est alors
    partagé, on continue jusqu'à ce qu'il ne le soit plus.
  rank_by:
    also: over
    whatever: target
    aim:
      by: lowest_wins
      true: Ayez le score le plus bas quand quelqu'un atteint {target|point|points}.
      false: La partie se joue en {target|point|points}.
    text: {by: lowest_wins, true: Le score le plus bas l'emporte., false: Le score le plus haut l'emporte.}
