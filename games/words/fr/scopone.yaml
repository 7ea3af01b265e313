name: Scopone
about: La Scopa en deux équipes, où la primiera remplace le point des 7

options:
  hand_size:
    label: Cartes en main
    about: Cartes données à chacun. À 9 ou 10, quatre joueurs n'ont qu'une donne ; à 10, la table est vide au départ

examples:
  The four best cards may share a suit: Les quatre meilleures cartes peuvent être de la même couleur
  By suit, a court counts 11: Par couleur, une figure compte 11
  The four best cards need not cover the suits: Les quatre meilleures cartes n'ont pas à couvrir les quatre couleurs
  By suit, a missing suit counts 0: Par couleur, une couleur qui manque compte 0
  With all suits needed, 44 beats a pile that lacks one: S'il faut les quatre couleurs, 44 bat un tas où il en manque une
