name: Koi-Koi
about: Le jeu japonais des cartes fleuries. Formez un yaku, puis arrêtez, ou risquez-le pour gagner plus

options:
  sake_yaku: {label: Yaku du saké, about: La Coupe de saké rapporte avec le Rideau ou avec la Lune}
  sake_cup_is_chaff:
    label: Coupe en carte simple
    about: La Coupe de saké compte à la fois comme carte simple et comme animal
  oya_ken: {label: Oya-ken, about: Le donneur marque 6 points si les cartes s'épuisent sans que personne ait de yaku}
  high_brights:
    label: Lumières majorées
    about: Les yaku de lumières valent 15, 10, 8 et 6 points, au lieu de 10, 8, 7 et 5
  extra_cards:
    label: Cartes en plus
    about: Chaque animal en plus ajoute 1 point à Ino-shika-chō, et chaque ruban en plus à Akatan et à Aotan
  multiplier:
    label: Multiplicateur
    about: Le score double à 7 points et sur un koi-koi adverse, ou bien chaque koi-koi ajoute 1 au multiplicateur
    choices: {doubling: score doublé, calls: 1 de plus par koi-koi}

zones:
  table: {label: Rivière, means: la rivière}

rules:
  playable: Le choix est libre, même si cette carte ne prend rien alors qu'une autre le pourrait.
  captures: >-
    Si une carte du même mois est dans la rivière, votre carte la prend. S'il y en a deux, elle prend celle que vous
    choisissez. S'il y en a trois, elle les prend toutes.
  may_play_on: "Si votre main est vide, vous n'avez pas le choix : il faut arrêter."
  brights: {means: le nombre de lumières de votre tas}
  dry_brights: {means: "le nombre de lumières de votre tas (sans compter {rain_man})"}
  animals: {means: le nombre d'animaux de votre tas}
  ribbons: {means: le nombre de rubans de votre tas}
  chaffs:
    means:
      by: sake_cup_is_chaff
      true: le nombre de cartes simples de votre tas (y compris {sake_cup})
      false: le nombre de cartes simples de votre tas

moves:
  trail:
    whatever: [playable, captures]
    text: Une carte qui ne peut rien prendre reste dans la rivière. Une carte qui peut prendre doit le faire.

steps:
  deal_table: >-
    Posez {table_size|carte|cartes} face visible entre les joueurs : c'est la rivière. Le reste, face cachée, forme la
    pioche.
  void_deal: Si les quatre cartes d'un mois sont dans la rivière, mélangez et redonnez.
  lucky_hand:
    text: >-
      Une main est gagnante si elle réunit les quatre cartes d'un mois, ou quatre paires de mois différents. Si un seul
      joueur en a une, il la montre et gagne aussitôt la manche. Si les deux en ont une, on joue normalement.
  turn: On joue à tour de rôle, jusqu'à ce qu'un joueur arrête ou que les deux mains soient vides.
  stop_or_go:
    also: note_yaku
    whatever: may_play_on
    text: >-
      Enfin, additionnez les yaku que forment vos cartes gagnées. Le décompte en donne la liste, et une même carte peut
      servir à plusieurs. Si leur total est plus haut qu'au début de votre tour, vous devez arrêter, sauf si
      vous annoncez koi-koi.
  forced_stop:
    told: "{player} doit arrêter et gagne la manche."
    told_you: Vous devez arrêter et gagnez la manche.

scoring:
  goko: {label: Gokō, text: "{points|point|points} pour cinq lumières."}
  shiko: {label: Shikō, text: "{points|point|points} pour quatre lumières, sans {rain_man}."}
  ame_shiko: {label: Ame-shikō, text: "{points|point|points} pour quatre lumières, dont {rain_man}."}
  sanko: {label: Sankō, text: "{points|point|points} pour trois lumières, sans compter {rain_man}."}
  hanami_zake: {label: Hanami-zake, text: "{points|point|points} pour {curtain + sake_cup}."}
  tsukimi_zake: {label: Tsukimi-zake, text: "{points|point|points} pour {moon + sake_cup}."}
  ino_shika_cho:
    label: Ino-shika-chō
    text:
      - 5 points pour {boar}, {deer} et {butterflies}.
      - {by: extra_cards, true: Tout autre animal ajoute 1 point.}
  akatan:
    label: Akatan
    text:
      - 5 points pour les trois rubans poèmes.
      - {by: extra_cards, true: "Tout autre ruban, quel qu'il soit, ajoute 1 point."}
  aotan:
    label: Aotan
    text:
      - 5 points pour les trois rubans bleus.
      - {by: extra_cards, true: "Tout autre ruban, quel qu'il soit, ajoute 1 point."}
  tane: {label: Tane, text: "1 point pour cinq animaux quelconques, puis 1 point par animal en plus."}
  tan: {label: Tan, text: "1 point pour cinq rubans quelconques, puis 1 point par ruban en plus."}
  kasu:
    label: Kasu
    text:
      - 1 point pour dix cartes simples, puis 1 point par carte simple en plus.
      - {by: sake_cup_is_chaff, true: "{sake_cup} compte à la fois comme carte simple et comme animal."}

settling:
  only_the_winner: >-
    Si vous n'avez pas gagné la manche, vous marquez 0, quels que soient vos yaku. Quand les cartes s'épuisent sans
    vainqueur, cela vaut pour les deux joueurs.
  lucky_hand:
    also: steps.lucky_hand
    whatever: lucky_hand_wins
    text: {by: lucky_hand_wins, true: "Si vous l'emportez dès la donne, vous marquez {lucky_points|point|points}."}
  seven_or_more:
    label: Doublé à partir de 7
    text: Si vos yaku font 7 points ou plus, doublez votre score.
  opponent_called:
    label: Doublé par le koi-koi adverse
    text: >-
      Si votre adversaire a annoncé koi-koi dans la manche, doublez votre score. Plusieurs annonces ne le doublent
      qu'une fois.
  calls:
    label: Multiplié par les koi-koi
    text: >-
      Comptez les koi-koi annoncés par les deux joueurs dans la manche, ajoutez 1, et multipliez votre score par ce
      nombre. Un koi-koi le double, deux le triplent, et ainsi de suite.
  oya_ken:
    label: Oya-ken
    text: Si personne n'a gagné la manche et qu'aucun joueur n'a de yaku, le donneur marque 6 points.

reasons:
  four cards of a month lie on the field: les quatre cartes d'un mois sont dans la rivière
  the fourth card of a kind takes the other three: la quatrième carte d'un mois prend les trois autres
  a card takes one card that matches it: une carte prend une seule carte de son mois

examples:
  Three brights with the Rain Man are no yaku: Trois lumières, dont l'Homme sous la pluie, ne font pas un yaku
  Ame-shikō is 7, and so is doubled: Ame-shikō vaut 7 points, et compte donc double
  Akatan, Aotan and Tan add up: Akatan, Aotan et Tan se cumulent
  The opponent's koi-koi doubles again: Le koi-koi adverse double encore le score
  The Sake Cup is also a chaff: La Coupe de saké est aussi une carte simple
  The opponent's koi-koi doubles 6 just once: Après un koi-koi adverse, 6 points ne sont doublés qu'une fois
