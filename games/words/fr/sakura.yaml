name: Sakura
about: Les cartes fleuries d'Hawaï, jouées jusqu'à la dernière. Un yaku coûte 50 points à chaque adversaire

deck:
  cards:
    nov4: {typed: [Gaji]}

options:
  teams: {label: Équipes, about: "À quatre ou à six, on joue par équipes de deux"}
  safe_hiki: {label: Hiki à l'abri du Gaji, about: Le Gaji ne peut pas prendre une carte du hiki d'un autre joueur}
  trade:
    label: Échange à trois cartes d'un mois
    about: Qui reçoit trois cartes d'un mois peut en échanger une contre une carte de la pioche
  count_rounds: {label: Compte en manches, about: "On compte les manches gagnées, et non les points"}

zones:
  table: {label: Rivière, means: la rivière}

attributes:
  worth:
    label: Points des cartes
    means: la valeur en points
    text: >-
      {crane + curtain + moon + phoenix} valent 20 points chacun. Chaque ruban en vaut 10, de même que {dec2}. Chaque
      animal en vaut 5, de même que {rain_man}. Les autres cartes ne valent rien, soit {sum(worth of all_cards)} points
      en tout. La valeur de {dec2} et celle de {rain_man} ne sont pas confirmées.

rules:
  playable: Le choix est libre, même si cette carte ne prend rien alors qu'une autre le pourrait.
  captures:
    text:
      - >-
        Si une carte du même mois est dans la rivière, votre carte la prend. S'il y en a deux, elle prend celle que vous
        choisissez. S'il y en a trois, elle les prend toutes.
      - >-
        {lightning}, qu'on appelle ici le Gaji, est un joker. Jouée ou retournée, elle prend dans la rivière une carte
        de votre choix.
      - {by: safe_hiki, true: "Elle ne peut toutefois pas toucher à un mois dont un autre joueur pourrait faire un hiki."}
      - >-
        Par convention, elle prend les cartes de {nov} comme toute autre carte de ce mois, et n'a aucun pouvoir tant
        qu'elle est dans la rivière.
  card_points: {means: le total des points de vos cartes, whatever: worth}
  has_hiki: {label: Hiki, text: ""}
  gaji_catches: {means: les cartes des autres mois que le Gaji peut prendre, whatever: safe_hiki}
  gaji_player: {means: le joueur qui a gagné le Gaji}
  willow_player: {means: "le joueur qui a apparié deux cartes de {nov} sans le Gaji"}

moves:
  capture:
    whatever: [playable, captures]
    aim: Gagnez des cartes en les appariant par mois.
    text: À votre tour, jouez d'abord une carte de votre main, s'il vous en reste.
  trail:
    whatever: [playable, captures]
    text: Une carte qui ne peut rien prendre reste dans la rivière. Une carte qui peut prendre doit le faire.
  hiki:
    label: Hiki
    text: >-
      Si les quatre cartes d'un mois sont réparties entre votre main et la rivière, avec au moins une de chaque côté,
      vous pouvez les ramasser toutes au lieu de jouer une carte. C'est un hiki.
    told: Hiki ! {player} montre {card} et ramasse tout le mois.
    told_you: Hiki ! Vous montrez {card} et ramassez tout le mois.
  trade:
    label: Échanger
    text: ""
    told: "{player} échange une carte contre une carte de la pioche."
    told_you: Vous échangez {card} contre une carte de la pioche.
  keep:
    label: Garder
    prompt: Échangez-vous une carte, ou gardez-vous votre main ?
    text: ""
    told: "{player} n'échange rien."
    told_you: Vous gardez votre main telle quelle.

steps:
  deal_hands: >-
    Chacun tire une carte : le premier mois dans l'ordre de l'année désigne le premier donneur.
    Mélangez, puis donnez
    {cards_each|carte|cartes} à chaque joueur.
  deal_table: >-
    Posez {table_size|carte|cartes} face visible entre les joueurs : c'est la rivière. Le reste, face cachée, forme la
    pioche.
  void_deal: Si les quatre cartes d'un mois sont dans la rivière, mélangez et redonnez.
  trading:
    also: [moves.trade, keep]
    text: >-
      Avant de jouer, tout joueur qui a reçu trois cartes d'un même mois peut en échanger une, sans la montrer, contre
      la première carte de la pioche. La carte rendue est glissée au hasard dans la pioche.
  turn: On joue à tour de rôle, jusqu'à épuisement de la pioche.
  play_card: ""
  draw: Retournez ensuite la première carte de la pioche, et jouez-la aussitôt comme une carte de votre main.
  leftovers:
    label: La fin de la manche
    text: >-
      Si le Gaji a pris une carte d'un autre mois, il reste des cartes dans la rivière. La carte dépareillée de ce mois
      va à celui qui a joué le Gaji. La dernière carte de {nov} va à celui qui a gagné les deux autres (règle non
      confirmée). S'il en reste trois, par convention, elles suivent le Gaji.
    told: "{player} récupère {cards} dans la rivière."
    told_you: Vous récupérez {cards} dans la rivière.
  next_dealer: >-
    Celui qui a marqué le plus dans une manche donne à la suivante. En cas d'égalité, c'est par convention celui des ex
    æquo qui a joué le premier.

scoring:
  drinking:
    label: Le saké
    text: "{curtain + moon + sake_cup}, pour {points|point|points}."
    told: Le saké ! Ce yaku de {player} coûte {value} points à chaque adversaire.
    told_you: Le saké ! Votre yaku coûte {value} points à chaque adversaire.
  spring:
    label: Le printemps
    text: "{crane + warbler + curtain}, pour {points|point|points}."
    told: Le printemps ! Ce yaku de {player} coûte {value} points à chaque adversaire.
    told_you: Le printemps ! Votre yaku coûte {value} points à chaque adversaire.
  poetry_ribbons:
    label: Rubans poèmes
    text: "Les rubans de {jan}, de {feb} et de {mar}, pour {points|point|points}."
    told: Rubans poèmes ! Ce yaku de {player} coûte {value} points à chaque adversaire.
    told_you: Rubans poèmes ! Votre yaku coûte {value} points à chaque adversaire.
  blue_ribbons:
    label: Rubans bleus
    text: "Les rubans de {jun}, de {sep} et de {oct}, pour {points|point|points}."
    told: Rubans bleus ! Ce yaku de {player} coûte {value} points à chaque adversaire.
    told_you: Rubans bleus ! Votre yaku coûte {value} points à chaque adversaire.
  plain_ribbons:
    label: Rubans unis
    text: "Les rubans de {apr}, de {may} et de {jul}, pour {points|point|points}."
    told: Rubans unis ! Ce yaku de {player} coûte {value} points à chaque adversaire.
    told_you: Rubans unis ! Votre yaku coûte {value} points à chaque adversaire.
  blue_animals:
    label: Animaux des mois bleus
    text: "{butterflies + sake_cup + deer}, pour {points|point|points}."
    told: Animaux des mois bleus ! Ce yaku de {player} coûte {value} points à chaque adversaire.
    told_you: Animaux des mois bleus ! Votre yaku coûte {value} points à chaque adversaire.
  plain_animals:
    label: Animaux des mois unis
    text: "{cuckoo + bridge + boar}, pour {points|point|points}."
    told: Animaux des mois unis ! Ce yaku de {player} coûte {value} points à chaque adversaire.
    told_you: Animaux des mois unis ! Votre yaku coûte {value} points à chaque adversaire.
  boar_geese_deer:
    label: "Sanglier, oies et cerf"
    text: "{boar + geese + deer}, pour {points|point|points}."
    told: Sanglier, oies et cerf ! Ce yaku de {player} coûte {value} points à chaque adversaire.
    told_you: Sanglier, oies et cerf ! Votre yaku coûte {value} points à chaque adversaire.

settling:
  yaku:
    label: Moins les yaku de tous
    aim: Réunissez des combinaisons de trois cartes, les yaku, qui font perdre des points à vos adversaires.
    text: >-
      Les combinaisons ci-dessus sont les yaku, et une même carte peut servir à plusieurs. Les vôtres ne vous rapportent
      rien : retranchez-les. Retranchez ensuite chaque yaku que détient un adversaire.
  card_points:
    label: Points des cartes
    whatever: worth
    text: Ajoutez les points de toutes les cartes que vous avez gagnées. Le résultat peut être négatif.
  round_won:
    label: Manche gagnée
    text: >-
      Le meilleur résultat gagne la manche et marque 1 point, les autres 0. Par convention, les ex æquo marquent tous 1
      point.

match:
  first_player: Le donneur joue en premier. Ni cette règle ni le sens du jeu ne sont confirmés.
  rank_by: Le score le plus haut l'emporte. Par convention, les ex æquo se partagent la victoire.

reasons:
  your hand and the field must hold the whole month: le mois entier doit être réparti entre votre main et la rivière
  four cards of a month lie on the field: les quatre cartes d'un mois sont dans la rivière
  the fourth card of a kind takes the other three: la quatrième carte d'un mois prend les trois autres
  a card takes one card that matches it: une carte prend une seule carte de son mois

examples:
  Five cards make 70 points and two yaku: Cinq cartes font 70 points et deux yaku
  Every yaku costs each opponent 50: Chaque yaku coûte 50 points à chaque adversaire
  The Gaji takes any one card: Le Gaji prend une carte au choix
  The odd card goes to whoever played the Gaji: La carte dépareillée va à celui qui a joué le Gaji
  A hiki takes the whole month: Un hiki ramasse le mois entier
