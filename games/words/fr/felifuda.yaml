name: Feli-Fuda
about: Le cousin du Koi-Koi créé par l'Atelier Saduki, dans ses règles simplifiées

options:
  must_capture:
    label: Obligation d'apparier
    about: Il faut choisir une carte qui forme une paire, ou bien le choix est libre
    choices: {hand: pour toute la main, card: pour la carte jouée}
  three_in_river:
    label: Trois dans la rivière
    about: Ce que prend la quatrième carte d'un personnage, si les trois autres sont dans la rivière
    choices: {one: elle en prend une, all: elle prend tout}
  lucky_hand:
    label: Main gagnante
    about: Ce qu'il advient d'une main qui a quatre cartes d'un personnage, ou quatre paires
    choices: {void: on redonne, win: elle gagne la manche}
  out_of_cards:
    label: À court de cartes
    about: Qui gagne quand les cartes s'épuisent après un koi-koi
    choices: {as_written: selon l'éditeur, caller_wins: le dernier koi-koi, nobody: personne}

zones:
  table: {label: Rivière, means: la rivière}

rules:
  playable:
    text:
      by: must_capture
      hand: Si une carte de votre main peut prendre, vous devez en jouer une qui prend.
      card: Le choix est libre, même si cette carte ne prend rien alors qu'une autre le pourrait.
  captures:
    text:
      - Si une carte du même personnage est dans la rivière, votre carte la prend.
      - by: three_in_river
        one: S'il y en a deux ou trois, elle ne prend que celle que vous choisissez.
        all: S'il y en a deux, elle prend celle que vous choisissez. S'il y en a trois, elle les prend toutes.
  plains: {means: le nombre de cartes simples de votre tas}
  ribbons: {means: le nombre de rubans de votre tas}
  tens: {means: le nombre de cartes à 10 points de votre tas}
  twenties: {means: le nombre de cartes à 20 points de votre tas}

moves:
  trail:
    whatever: [playable, captures]
    text: Une carte qui ne peut rien prendre va dans la rivière. Une carte qui peut prendre doit le faire.
  stop:
    text: Si vous arrêtez (yame), la manche prend fin aussitôt et vous la gagnez.

steps:
  deal_table: >-
    Posez {table_size|carte|cartes} face visible entre les joueurs : c'est la rivière. Le reste, face cachée, forme la
    pioche.
  void_deal:
    text:
      by: lucky_hand
      void: Si la rivière ou l'une des mains a quatre cartes d'un personnage, ou quatre paires, mélangez et redonnez.
      win: >-
        Si la rivière a quatre cartes d'un personnage, ou quatre paires, ou si c'est le cas des deux mains, mélangez et
        redonnez.
  lucky_hand:
    text: Si une seule main a quatre cartes d'un personnage, ou quatre paires, son joueur la montre et gagne aussitôt la manche.
  refill_river:
    text: Si la rivière se trouve alors vide, retournez-y aussitôt la première carte de la pioche.
    told: La rivière est vide et reçoit {cards}.
  out_of_cards:
    label: À court de cartes
    text:
      by: out_of_cards
      as_written: >-
        Si personne n'a arrêté, le joueur qui a joué le dernier tour gagne la manche, à condition que le dernier koi-koi
        vienne de lui. Sinon, personne ne la gagne.
      caller_wins: >-
        Si personne n'a arrêté, le dernier joueur à avoir annoncé koi-koi gagne la manche. Sans koi-koi, personne ne la
        gagne.
      nobody: Si personne n'a arrêté, personne ne gagne la manche.

scoring:
  sekai_no_suta: {label: Sekai no sutā, text: "{points|point|points} pour les quatre cartes de {superstar}."}
  screaming_cats: {label: Screaming Cats, text: "{points|point|points} pour les cinq Instruments."}
  nihon_isshu: {label: Nihon'isshū, text: "{points|point|points} pour les trois Panoramas."}
  ongaku_no_joou: {label: Ongaku no joou, text: "{points|point|points} pour {micro + chateau}."}
  kasu: {label: Kasu, whatever: deck, text: "1 point pour 10 cartes simples, et 1 de plus par carte simple en plus."}
  tan: {label: Tan, whatever: deck, text: "1 point pour 5 rubans quelconques, et 1 de plus par ruban en plus."}
  tane: {label: Tane, whatever: deck, text: "1 point pour cinq cartes à 10 points, et 1 de plus pour chacune des suivantes."}
  akatan: {label: Akatan, text: "5 points pour les trois rubans poèmes, et 1 de plus par autre ruban, quel qu'il soit."}
  aotan: {label: Aotan, text: "5 points pour les trois rubans bleus, et 1 de plus par autre ruban, quel qu'il soit."}
  chofuku:
    label: Akatan, Aotan no Chōfuku
    text: 10 points pour les trois rubans poèmes et les trois rubans bleus, et 1 de plus par autre ruban.
  tsukimi_zake: {label: Tsukimi-zake, text: "{points|point|points} pour {sake_cup + lune_blanche}."}
  hanami_zake: {label: Hanami-zake, text: "{points|point|points} pour {sake_cup + rideau}."}
  sanko: {label: Sanko, text: "{points|point|points} pour trois cartes à 20 points, quelles qu'elles soient."}
  ame_shiko: {label: Ame shiko, text: "{points|point|points} pour quatre cartes à 20 points, dont {parapluie}."}
  shiko: {label: Shiko, text: "{points|point|points} pour quatre cartes à 20 points, sans {parapluie}."}
  goko: {label: Goko, text: "{points|point|points} pour cinq cartes à 20 points."}

reasons:
  you must pair when a card of your hand can: vous devez former une paire dès qu'une carte de votre main le peut
  a card pairs with one card of its character: une carte prend une seule carte de son personnage
  four of a character or four pairs were dealt together: quatre cartes d'un personnage ou quatre paires sont sorties ensemble

examples:
  Sekai no sutā and Ongaku no joou share the micro: Le micro sert à la fois à Sekai no sutā et à Ongaku no joou
  The five Instruments are also a Tane: Les cinq Instruments font aussi un Tane
  The Parapluie counts in a Sanko: Le Parapluie compte dans un Sanko
  Ame shiko replaces Sanko: Ame shiko remplace Sanko
  Any further ribbon adds to Akatan: Tout autre ruban s'ajoute à Akatan
  Chōfuku replaces Akatan and Aotan: Chōfuku remplace Akatan et Aotan
  The Coupe de Saké is not a plain card: La Coupe de Saké n'est pas une carte simple
