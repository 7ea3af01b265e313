name: Hana-awase
about: Les cartes fleuries à trois, jouées jusqu'à la dernière, pour leurs points et pour les yaku

options:
  yaku: {label: Yaku, about: "Les combinaisons rapportent. Sans elles, seuls comptent les points des cartes"}
  fuke: {label: Fuke, about: La manche est annulée si les cartes gagnées par un joueur valent 20 points ou moins}
  wild_lightning: {label: Foudre joker, about: "La Foudre prend une carte au choix, sauf une carte de saule"}
  ame_shima_cancels:
    label: Ame-shima annule
    about: Les quatre cartes de saule annulent les yaku de tous, au lieu de rapporter

zones:
  table: {label: Rivière, means: la rivière}

attributes:
  worth:
    label: Points des cartes
    means: la valeur en points
    text: Les cartes valent les points suivants. {worth by card}

rules:
  playable: Le choix est libre, même si cette carte ne prend rien alors qu'une autre le pourrait.
  captures:
    text:
      - >-
        Si une carte du même mois est dans la rivière, votre carte la prend. S'il y en a deux, elle prend celle que vous
        choisissez. S'il y en a trois, elle les prend toutes.
      - by: wild_lightning
        true: >-
          {lightning} fait exception : elle prend une seule carte, de votre choix, mais jamais une carte de {nov}. Tant
          qu'elle est dans la rivière, c'est une carte de {nov} comme les autres.
  card_points: {means: le total des points de vos cartes, whatever: worth}
  dry_ribbons: {means: "le nombre de rubans de votre tas (sans compter {willow_ribbon})"}
  lightning_taker: {means: "le joueur qui a gagné {lightning}"}

moves:
  capture:
    whatever: [playable, captures]
    aim: Gagnez des cartes en les appariant par mois.
  trail:
    whatever: [playable, captures]
    text: Une carte qui ne peut rien prendre reste dans la rivière. Une carte qui peut prendre doit le faire.

steps:
  deal_table: >-
    Posez {table_size|carte|cartes} face visible entre les joueurs : c'est la rivière. Le reste, face cachée, forme la
    pioche.
  void_deal: Si les quatre cartes d'un mois sont dans la rivière, mélangez et redonnez.
  turn: On joue à tour de rôle, jusqu'à ce que toutes les mains soient vides.
  leftovers:
    label: La fin de la manche
    text: Les cartes restées dans la rivière vont au joueur qui a gagné {lightning} ou, à défaut, au donneur.
    told: "{player} ramasse le reste de la rivière : {cards}."
    told_you: "Vous ramassez le reste de la rivière : {cards}."
  fuke:
    label: La fin de la manche
    whatever: worth
    text: >-
      Si les cartes gagnées par un joueur valent 20 points ou moins, la manche est annulée (fuke). Personne ne marque,
      elle ne compte pas, et le même donneur redonne.
  next_dealer: >-
    Celui qui a marqué le plus dans une manche donne à la suivante. En cas d'égalité, c'est celui des ex æquo qui y a
    joué le premier.

scoring:
  goko:
    label: Gokō
    text: {by: yaku, true: "{points|point|points} pour cinq lumières."}
  shiko:
    label: Shikō
    text: {by: yaku, true: "{points|point|points} pour {crane + curtain + moon + phoenix}."}
  matsu_kiri_bozu:
    label: Matsu-kiri-bōzu
    text: {by: yaku, true: "{points|point|points} pour {crane + moon + phoenix}."}
  nanatan:
    label: Nanatan
    text: {by: yaku, true: "{points|point|points} pour sept rubans ou plus, sans compter {willow_ribbon}."}
  rokutan:
    label: Rokutan
    text: {by: yaku, true: "{points|point|points} pour six rubans, sans compter {willow_ribbon}."}
  nomi:
    label: Nomi
    text: {by: yaku, true: "{points|point|points} pour {curtain + moon + sake_cup}."}
  hanami_zake:
    label: Hanami-zake
    text: {by: yaku, true: "{points|point|points} pour {curtain + sake_cup}."}
  tsukimi_zake:
    label: Tsukimi-zake
    text: {by: yaku, true: "{points|point|points} pour {moon + sake_cup}."}
  akatan:
    label: Akatan
    text: {by: yaku, true: "{points|point|points} pour les trois rubans poèmes."}
  aotan:
    label: Aotan
    text: {by: yaku, true: "{points|point|points} pour les trois rubans bleus."}
  kusa:
    label: Kusa
    text: {by: yaku, true: "{points|point|points} pour {wisteria_ribbon + iris_ribbon + clover_ribbon}."}
  omote_sugawara:
    label: Omote-Sugawara
    text: {by: yaku, true: "{points|point|points} pour {crane + warbler + curtain}."}
  ino_shika_cho:
    label: Ino-shika-chō
    text: {by: yaku, true: "{points|point|points} pour {boar}, {deer} et {butterflies}."}
  fuji_shima:
    label: Fuji-shima
    text: {by: yaku, true: "{points|point|points} pour les quatre cartes de {apr}."}
  kiri_shima:
    label: Kiri-shima
    text: {by: yaku, true: "{points|point|points} pour les quatre cartes de {dec}."}
  ame_shima:
    label: Ame-shima
    text:
      by: yaku
      true:
        by: ame_shima_cancels
        true: Les quatre cartes de {nov}. Elles ne rapportent rien, et annulent tous les yaku.
        false: "{points|point|points} pour les quatre cartes de {nov}."

settling:
  no_yaku:
    label: Yaku annulés
    text:
      by: yaku
      true:
        by: ame_shima_cancels
        true: Si un joueur a gagné les quatre cartes de {nov}, les yaku de tous les joueurs comptent 0.
  payments:
    label: Paiement des yaku
    whatever: players
    aim: {by: yaku, true: "Réunissez des combinaisons, les yaku, qui vous seront payées."}
    text:
      by: yaku
      true:
        - Les combinaisons ci-dessus sont les yaku, et une même carte peut servir à plusieurs.
        - by: players
          2: Votre adversaire vous paie les vôtres, et vous lui payez les siens. Comptez donc vos yaku, moins les siens.
          else: >-
            Chaque adversaire vous paie les vôtres, et vous lui payez les siens. Comptez donc {players - 1} fois vos
            yaku, moins ceux de tous vos adversaires.
  card_points:
    label: Points des cartes
    whatever: worth
    text: Ajoutez les points de toutes les cartes que vous avez gagnées.
  par:
    label: Moyenne
    aim: "Chaque carte vaut des points : tâchez d'en faire plus que la moyenne, qui est de {264 / players}."
    text: Retirez {264 / players|point|points}, votre part des points des cartes dans un partage égal.

match:
  rank_by:
    text:
      by: lowest_wins
      true: Le score le plus bas l'emporte. S'il est partagé, la partie est nulle entre ces joueurs.
      false: Le score le plus haut l'emporte. S'il est partagé, la partie est nulle entre ces joueurs.

reasons:
  the Lightning takes any card but a Willow: la Foudre prend n'importe quelle carte, sauf une carte de saule
  four cards of a month lie on the field: les quatre cartes d'un mois sont dans la rivière
  a player has 20 card points or fewer: les cartes d'un joueur valent 20 points ou moins
  the fourth card of a kind takes the other three: la quatrième carte d'un mois prend les trois autres
  a card takes one card that matches it: une carte prend une seule carte de son mois

examples:
  97 card points are 9 over par: 97 points de cartes, c'est 9 de plus que la moyenne
  Each yaku is paid by both opponents: Chaque yaku est payé par les deux adversaires
  Only the best of a family counts: Entre yaku d'un même groupe, seul le meilleur compte
