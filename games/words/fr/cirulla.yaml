name: Cirulla
about: La Scopa de Gênes, où l'on prend en faisant quinze, où l'as rafle tout et où certaines mains s'annoncent

options:
  free_sums:
    label: Sommes malgré une carte égale
    about: On peut prendre une somme même s'il y a sur la table une carte de même valeur
  wild_opening:
    label: Matta joker à la donne
    about: La matta (le 7 de coupes) sert aussi de joker pour le 15 ou le 30 du donneur
  matta_keeps_value:
    label: La matta garde sa valeur
    about: Une matta annoncée garde sa valeur d'emprunt jusqu'à ce qu'elle soit prise (règle non confirmée)
  piccola_top:
    label: Dernière carte de la piccola
    about: La carte où s'arrête la piccola (l'arrêt au 6 n'est pas confirmé)

counters:
  matta_value: {label: Valeur de la matta, means: la valeur de la matta}

attributes:
  pips:
    label: Valeur de prise
    means: la valeur de prise
    whatever: value
    text:
      by: matta_keeps_value
      false: ""
      true: >-
        Une fois montré dans une annonce, {7H} garde sa valeur d'emprunt, en main comme sur la table, jusqu'à ce qu'il
        soit pris (règle non confirmée). C'est celle des deux autres cartes dans un brelan ; sinon, par convention,
        c'est un simple 1, sans les pouvoirs de l'as. Pour la primiera, il reste un 7.

rules:
  captures:
    whatever: [value, pips]
    text:
      - Une carte ne fait qu'une prise, que vous choisissez librement parmi celles qui s'offrent à elle.
      - by: free_sums
        false: >-
          Elle peut prendre une carte de même valeur ou, seulement s'il n'y en a pas, un groupe de cartes dont la somme
          fait sa valeur.
        true: >-
          Elle peut prendre une carte de même valeur, ou un groupe de cartes dont la somme fait sa valeur, même en
          présence d'une carte égale.
      - Elle peut aussi prendre une ou plusieurs cartes avec lesquelles elle fait 15.
      - >-
        Enfin, un as peut prendre toute la table, à condition qu'il ne s'y trouve pas d'as. Sur une table vide, il ne
        prend rien.

steps:
  dealer_sweeps:
    whatever: value
    text:
      - >-
        Si leur somme fait exactement 15, le donneur les ramasse et marque une scopa. Si elle fait 30, il les ramasse et
        en marque deux.
      - by: wild_opening
        false: Dans ce compte, {7H} est un 7 ordinaire.
        true: Dans ce compte, {7H}, appelé la matta, peut prendre toute valeur de 1 à 10.
    told:
      by: value
      1: "Scopa ! La table fait 15 : le donneur la ramasse."
      else: "Double scopa ! La table fait 30 : le donneur la ramasse."
  two_aces: Si elles restent sur la table et qu'il s'y trouve au moins deux as, le même donneur mélange et redonne.
  declare:
    whatever: [value, matta_keeps_value]
    text:
      - >-
        Chaque nouvelle main de trois cartes peut donner lieu à une annonce : un brelan, ou un total de 9 au plus. Pour
        l'un comme pour l'autre, {7H}, appelé la matta, remplace n'importe quelle carte.
      - >-
        Vous annoncez juste avant de jouer la première des trois (ce moment n'est pas confirmé). Par convention,
        l'annonce est obligatoire. Marquez aussitôt, et laissez ces cartes face visible jusqu'à ce que vous les jouiez.
    told: "{player} annonce {cards}."
    told_you: Vous annoncez {cards}.

scoring:
  diamonds: {label: Le plus de deniers}
  seven_of_diamonds: {label: Settebello}
  three_alike:
    label: Brelan
    text: "{points|point|points} par main annoncée avec trois cartes de même rang."
    told: "Brelan : {player} marque {value|point|points}."
    told_you: "Brelan : vous marquez {value|point|points}."
  under_ten:
    label: Neuf ou moins
    whatever: value
    text: "{points|point|points} par main annoncée avec un total de 9 au plus, si ce n'est pas un brelan."
    told: "Neuf ou moins : {player} marque {value|point|points}."
    told_you: "Neuf ou moins : vous marquez {value|point|points}."
  grande: {label: Grande, text: "{points|point|points} pour qui a gagné {JD + QD + KD}."}
  piccola:
    label: Piccola
    whatever: value
    text:
      - 3 points pour qui a gagné {AD + 2D + 3D}.
      - by: piccola_top
        7: Le 4, le 5, le 6 et le 7 ajoutent chacun 1 point, tant que la suite n'est pas rompue.
        6: >-
          Le 4, le 5 et le 6 ajoutent chacun 1 point, tant que la suite n'est pas rompue. Le 7 n'ajoute rien (règle non
          confirmée).

match:
  over: >-
    La partie s'arrête à la fin d'une manche si un score est de {target} ou plus. Si le meilleur score est alors
    partagé, on continue, par convention, jusqu'à ce qu'il ne le soit plus.
  outright:
    whatever: players
    text: Qui finit une manche avec les dix cartes de {D} gagne aussitôt la partie, quels que soient les scores.

reasons:
  a card takes its equal, or else a sum; or makes 15; or, as an ace, takes all: >-
    une carte prend une carte égale, ou à défaut une somme ; ou bien elle fait 15 ; ou bien, si c'est un as, elle prend
    tout
  two aces lie on the table: il y a au moins deux as sur la table

examples:
  A 6 takes the 6 or makes fifteen, and an ace takes all: Le 6 prend le 6 ou fait quinze, et l'as prend tout
  An ace that takes all makes a scopa: L'as qui prend tout fait scopa
  An ace, a 3 and a 5 add up to nine: Un as, un 3 et un 5 font neuf
  The matta stands for a third Re: La matta tient lieu de troisième roi
  With a 2 and a 6, the matta makes nine: Avec un 2 et un 6, la matta fait neuf
  With a 4 and a 5, the matta is no help: Avec un 4 et un 5, la matta ne sert à rien
  Eight coins make a piccola and the grande: Huit deniers font une piccola et la grande
