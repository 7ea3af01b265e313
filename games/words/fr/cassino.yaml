name: Casino
about: Prenez par paires et par sommes, ou construisez sur la table pour prendre plus tard

options:
  players: {about: "Nombre de places. À quatre, on joue en deux équipes"}
  sweeps_score: {label: Points des rafles, about: Prendre tout ce qui est sur la table rapporte 1 point}
  three_courts:
    label: Trois figures à la fois
    about: Une figure peut prendre trois cartes de son rang, mais jamais deux
  builds_in_sums:
    label: Constructions dans les sommes
    about: Une construction simple entre dans une somme comme une seule carte
  owner_may_trail:
    label: Poser malgré une construction
    about: Le propriétaire d'une construction peut poser une carte sans prendre
  royal: {label: Casino royal, about: "Valet 11, dame 12, roi 13, as 1 ou 14 (règle non confirmée)"}

zones:
  build: {text: "", label: Construction de}

attributes:
  place: {label: Place dans la couleur, text: ""}
  value:
    label: Valeur
    means: la valeur
    whatever: deck
    text:
      by: royal
      false: >-
        L'as vaut 1, et les cartes du 2 au 10 valent leur numéro : ce sont les cartes numérales. Les figures (valet,
        dame et roi) n'ont pas de valeur, et n'entrent ni dans les sommes ni dans les constructions.
      true: >-
        Au Casino royal, toutes les cartes ont une valeur, et peuvent entrer dans les sommes et les constructions. Les
        cartes du 2 au 10 valent leur numéro, le valet 11, la dame 12 et le roi 13. L'as vaut 1 ou 14, au gré du joueur
        (valeurs non confirmées).

rules:
  captures:
    whatever: value
    text:
      - by: royal
        false: >-
          Une carte numérale prend les cartes libres de même valeur, les groupes de cartes libres dont la somme fait sa
          valeur, et la construction de cette valeur, quel qu'en soit le propriétaire.
        true: >-
          Une carte prend les cartes libres de même valeur, les groupes de cartes libres dont la somme fait sa valeur,
          et la construction de cette valeur, quel qu'en soit le propriétaire.
      - >-
        Elle peut faire plusieurs de ces prises d'un coup, pourvu qu'aucune carte ne compte deux fois. Rien ne vous
        oblige à prendre tout ce que vous pourriez (règle non confirmée).
      - by: builds_in_sums
        false: Une construction se prend toujours en entier, et n'entre dans aucune somme.
        true: >-
          Une construction se prend toujours en entier. Si elle est simple, elle peut entrer dans une somme comme une
          seule carte.
      - by: royal
        true: L'as que vous jouez vaut soit 1, soit 14, pour toute sa prise.
        false:
          by: three_courts
          false: Une figure prend une carte libre de son rang, et une seule.
          true: Une figure prend une carte de son rang, ou bien les trois, mais jamais deux.
  values: {label: Valeurs des constructions, whatever: royal, text: ""}
  own_builds: {means: vos constructions, whatever: values}
  keeps_cards_for_builds:
    label: Posséder une construction
    whatever: [value, royal]
    text: Tant qu'une de vos constructions reste sur la table, vous devez garder en main une carte de sa valeur.
  building:
    label: Les façons de construire
    whatever: [value, royal]
    text:
      - >-
        Une construction simple est un groupe de cartes dont la somme fait la valeur annoncée. Une construction multiple
        réunit plusieurs de ces groupes, et une carte peut y former un groupe à elle seule.
      - Pour commencer l'une ou l'autre, réunissez votre carte à des cartes libres.
      - >-
        Pour augmenter une construction simple, la vôtre ou celle d'un autre, posez-y votre carte : sa valeur s'y
        ajoute, sans l'appoint d'aucune carte libre (règle non confirmée). On n'augmente jamais une construction
        multiple.
      - >-
        Pour compléter une construction sans en changer la valeur, apportez-lui un nouveau groupe : votre carte, seule
        ou avec des cartes libres.
      - >-
        En augmentant ou en complétant, vous pouvez aussi y joindre les cartes libres ou les groupes qui ont la valeur
        annoncée. Par convention, deux constructions de même valeur se fondent toujours en une construction multiple.

moves:
  capture:
    also: [keep_card, keep_catch]
    whatever: [playable, captures, keeps_cards_for_builds]
    aim: >-
      Gagnez les cartes de la table, tout de suite ou après les avoir réunies en constructions. Les points vont à la
      majorité des cartes, à celle des piques, aux as et aux deux casinos.
    text: >-
      À votre tour, jouez une carte de votre main, pour prendre, pour construire ou simplement pour la poser. Sur la
      table se trouvent des cartes libres et des constructions, c'est-à-dire des paquets, face visible, que les joueurs
      ont formés pour les prendre plus tard. Une carte qui prend va dans votre tas, avec toute sa prise.
  trail:
    label: Poser
    whatever: [playable, keeps_cards_for_builds, values]
    text:
      - >-
        Poser, c'est laisser votre carte libre sur la table. Vous en avez le droit même si elle pouvait prendre (règle
        non confirmée).
      - by: owner_may_trail
        false: Vous ne pouvez pas poser tant qu'une construction vous appartient.
        true: Vous pouvez poser même si une construction vous appartient.
    told: "{player} pose {card}."
    told_you: Vous posez {card}.
  build:
    label: Construire
    whatever: [playable, value, building, keeps_cards_for_builds]
    text:
      - by: royal
        false: Pour construire, jouez une carte numérale dans un paquet, dont vous annoncez la valeur, 10 au plus.
        true: >-
          Pour construire, jouez une carte dans un paquet, dont vous annoncez la valeur, de 2 à 14. Par convention, une
          construction d'as s'annonce 14, et jamais 1.
      - >-
        Il doit vous rester en main une carte de cette valeur ; celle d'un partenaire ne compte pas (règle non
        confirmée). La construction vous appartient alors, jusqu'à ce qu'elle soit prise ou qu'un autre joueur y ajoute
        une carte.
    told: "{player} joue {card} sur {taken}, et annonce {named}."
    told_you: Vous jouez {card} sur {taken}, et annoncez {named}.

steps:
  keep_card: {also: keep_catch, text: ""}
  play_card: ""
  count_sweep:
    text: Une prise qui ne laisse rien sur la table, ni carte libre ni construction, est une rafle.
    told: "{player} rafle la table !"
    told_you: Vous raflez la table !
  leftovers:
    also: note_taker
    text:
      - Le dernier joueur à avoir fait une prise ramasse ce qui reste sur la table.
      - {by: sweeps_score, true: Ce n'est pas une rafle.}
    told: "{player} ramasse le reste de la table."
    told_you: Vous ramassez le reste de la table.

scoring:
  cards: {label: Le plus de cartes, text: "{points|point|points} pour qui a gagné le plus de cartes."}
  spades: {label: Le plus de piques, text: "{points|point|points} pour qui a gagné le plus de cartes à {S}."}
  aces: {label: As, text: 1 point par as gagné.}
  big_cassino: {label: Grand casino, text: "{points|point|points} pour qui a gagné {10D}."}
  little_cassino: {label: Petit casino, text: "{points|point|points} pour qui a gagné {2S}."}
  sweeps: {label: Rafles, text: 1 point par rafle.}

reasons:
  each group must add up to the card: chaque groupe doit faire la valeur de la carte jouée
  a court card takes one card of its rank: une figure prend une carte de son rang
  a build is made of groups of its value, and takes in any other build of that value: >-
    une construction est faite de groupes de sa valeur, et absorbe toute autre construction de même valeur
  you must keep a card that can take your build: vous devez garder une carte qui puisse prendre votre construction
  a court card cannot be built with: on ne construit pas avec une figure
  you must hold a card of that value: il doit vous rester en main une carte de cette valeur
  you may not trail while you own a build: vous ne pouvez pas poser tant qu'une construction vous appartient

examples:
  A 9 takes a 9 and two sums at once: Un 9 prend d'un coup un 9 et deux sommes
  The same 9 may take another sum instead: Le même 9 peut préférer une autre somme
  A build of 7 is raised to 9, and changes owner: Une construction de 7 passe à 9, et change de propriétaire
  A multiple build cannot be raised: On n'augmente pas une construction multiple
  A round's score: Le décompte d'une manche
