name: Scopone scientifico
about: La Scopa italienne en deux équipes, où tout le jeu est distribué d'un coup

options:
  players: {about: "Toujours quatre, en deux équipes"}
  hand_size:
    label: Cartes en main
    about: À 10 cartes chacun, la table est vide au départ. À 9, on y pose quatre cartes

steps:
  kings_on_table:
    whatever: value
    text:
      by: table_size >= 3
      true: Si au moins trois de {all_cards where value == 10} s'y trouvent, mélangez et redonnez.

examples:
  Taking the first card is a scopa: Prendre la première carte posée, c'est faire une scopa
  The dealer's last card makes no scopa: La dernière carte du donneur ne fait pas scopa
  At 22 all another round is played: À 22 partout, on joue une manche de plus
  Three Re on the table are a redeal: Avec trois rois sur la table, on redonne
  Two Re stand, and a Re takes one of them: Avec deux rois, la donne est bonne, et un roi n'en prend qu'un
  The first card can make a scopa: La première carte peut faire scopa
  Twenty cards each score for nobody: À vingt cartes chacun, personne ne marque le point des cartes
