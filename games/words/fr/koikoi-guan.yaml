name: Koi-Koi (Guan)
about: Le Koi-Koi avec enjeu, selon les règles des parties enregistrées de KoiKoi-AI

steps:
  void_deal: Si la rivière ou l'une des mains réunit les quatre cartes d'un mois, mélangez et redonnez.

scoring:
  hanami_zake: 1 point pour {curtain + sake_cup}, ou 3 dès que vous avez annoncé koi-koi dans la manche.
  tsukimi_zake: 1 point pour {moon + sake_cup}, ou 3 dès que vous avez annoncé koi-koi dans la manche.
  both_ribbon_sets:
    label: Akatan et Aotan réunis
    text: "{points|point|points} de plus pour les trois rubans poèmes avec les trois rubans bleus."

settling:
  calls:
    label: Koi-koi du vainqueur
    text: >-
      Si vous avez gagné la manche, comptez les koi-koi que vous y avez annoncés. Jusqu'à trois, chacun ajoute 1 point.
      Au-delà, ils multiplient votre score au lieu de s'y ajouter : quatre le doublent, cinq le triplent, et ainsi de
      suite.
  oya_ken:
    label: Point du donneur
    text: Si personne n'a gagné la manche, le donneur marque 1 point, quels que soient les yaku de chacun.
  payment:
    label: Paiement au vainqueur
    aim: Ce que vous marquez, votre adversaire le paie.
    text: Ce qu'un joueur marque, l'autre le perd.

match:
  starting_score: Chaque joueur commence la partie avec 30 points.
  over:
    aim: La partie dure {rounds|manche|manches}, à moins qu'un joueur ne soit ruiné avant.
    text: La partie s'arrête après {rounds|manche|manches}, ou dès qu'une manche laisse un joueur à 0 point ou moins.

reasons:
  four cards of a month were dealt together: les quatre cartes d'un mois sont sorties ensemble

examples:
  The loser pays the winner: Le perdant paie le vainqueur
  A call adds 1 and raises the sake yaku to 3: Un koi-koi ajoute 1 point et porte à 3 les yaku du saké
  Five calls treble the yaku: Cinq koi-koi triplent les yaku
  Akatan and Aotan together add 10: Akatan et Aotan réunis ajoutent 10 points
  The dealer wins 1 when the cards run out: Le donneur gagne 1 point quand les cartes s'épuisent
