name: Chkobba
about: La Scopa tunisienne, où le premier joueur peut garder la carte qu'il a coupée

deck:
  text: >-
    On joue avec {count(all_cards)} cartes. Retirez les 8, les 9 et les 10 d'un jeu de 52. Les carreaux s'appellent
    dinari.
  cards:
    7D: {typed: [haya]}

options:
  players: {about: Nombre de places à la table}
  cut_card: {label: Carte de coupe, about: "Le premier joueur tire une carte en coupant, et la garde ou la pose"}
  teams: {label: Équipes, about: "À quatre, on joue deux contre deux, les partenaires face à face"}
  lead_by_two: {label: Deux points d'écart, about: "Pour gagner, il faut aussi 2 points d'avance"}
  last_sweep: {label: Chkobba à la dernière carte, about: La dernière carte de la manche peut faire chkobba}
  court_order:
    about: En Tunisie comme en France, la dame vaut 8 et le valet 9. En Italie, c'est l'inverse
    choices: {french: tunisien, italian: italien}

counters:
  sweeps: {label: Chkobbas, means: le nombre de vos chkobbas}

rules:
  playable:
    whatever: captures
    text: Par convention, le choix est libre, même si cette carte ne prend rien alors qu'une autre le pourrait.
  sweep:
    label: Chkobbas comptées quand on vide la table
    whatever: [value, players]
    text:
      by: last_sweep
      true: Même la toute dernière carte de la manche peut en faire une.
      false: La toute dernière carte de la manche, qui est celle du donneur, n'en fait jamais.

moves:
  keep:
    label: Garder
    prompt: Gardez-vous la carte de coupe, ou la posez-vous sur la table ?
    text: ""
    told: "{player} garde la carte."
    told_you: Vous gardez la carte.
  lay_down:
    label: Mettre sur la table
    text: ""
    told: ""
  trail:
    whatever: [playable, captures]
    text: >-
      Si la carte jouée peut prendre, elle doit le faire (c'est une convention : certains permettent de la poser).
      Sinon, elle reste sur la table.

steps:
  cut:
    also: [keep, lay_down]
    text: >-
      Mélangez. Celui qui jouera en premier coupe, tire une carte et la regarde ; par convention, il est seul à la voir.
      Avant que la donne commence, il choisit de la garder ou de la poser sur la table, face visible.
    told: "{player} coupe et tire {cards}."
    told_you: Vous coupez et tirez {cards}.
  lay_cut_card:
    told: "{player} pose la carte de coupe sur la table : c'est {cards}."
    told_you: Vous posez {cards} sur la table.
  deal_hands:
    text:
      by: cut_card
      true: Donnez jusqu'à ce que chacun ait {cards_each|carte|cartes}, carte de coupe comprise si elle a été gardée.
      false: Mélangez, puis donnez {cards_each|carte|cartes} à chaque joueur.
  deal_table:
    text:
      by: cut_card
      true: >-
        Retournez ensuite des cartes jusqu'à ce qu'il y en ait {table_size} sur la table, carte de coupe comprise si
        elle y a été posée.
      false: Posez {table_size|carte|cartes} sur la table, face visible.
  void_deal:
    text:
      - Si trois ou quatre d'entre elles sont de même hauteur, le même donneur mélange et redonne.
      - {by: cut_card, true: "Par convention, la carte de coupe retourne elle aussi dans le paquet, et l'on recoupe."}
  count_sweep:
    whatever: sweep
    text: Prendre toutes les cartes de la table, c'est faire une chkobba.
    told: Chkobba ! {player} vide la table.
    told_you: Chkobba ! Vous videz la table.
  leftovers:
    also: note_taker
    text: >-
      Le dernier joueur à avoir fait une prise ramasse ce qui reste sur la table. Ces cartes comptent comme les autres,
      mais ne font pas chkobba.

scoring:
  cards: {label: Karta}
  diamonds: {label: Dinari}
  seven_of_diamonds: {label: Sabaa el haya}
  sevens:
    label: Barmila
    text:
      - >-
        {points|point|points} pour qui a gagné le plus de 7. En cas d'égalité, on compte les 6, sans descendre plus bas.
      - by: players == 2 or partnerships
        false: Par convention, seuls les joueurs à égalité de 7 comparent leurs 6.
  scope: {label: Chkobbas, text: 1 point par chkobba.}

match:
  first_player:
    text:
      by: players
      2: L'adversaire du donneur joue en premier.
      else: >-
        Le joueur qui suit le donneur joue en premier. Les sources divergent sur le sens du jeu : le nôtre est une
        convention.
  over:
    text:
      by: lead_by_two
      true: >-
        La partie s'arrête à la fin d'une manche si le meilleur score est de {target} ou plus, avec au moins 2 points
        d'avance sur tout autre. Sinon, on continue.
      false: >-
        La partie s'arrête à la fin d'une manche, jamais avant, si un score est de {target} ou plus. Si le meilleur
        score est alors partagé, on continue, par convention, jusqu'à ce qu'il ne le soit plus.
  rank_by:
    also: over
    whatever: [target, lead_by_two]
    aim: La partie se joue en {target|point|points}.
    text: Le score le plus haut l'emporte.

reasons:
  three cards of a rank lie on the table: trois cartes de même hauteur sont sur la table

examples:
  A pair comes before a sum, and any sum will do: Une paire passe avant une somme, et l'on choisit sa somme
  The jack is worth 9, and makes a chkobba: Le valet vaut 9, et fait chkobba
  The queen is worth only 8: La dame ne vaut que 8
  The last card of the round makes no chkobba: La dernière carte de la manche ne fait pas chkobba
  A king takes only one of two kings: Un roi ne prend qu'un roi sur deux
  With two sevens each, the sixes decide the barmila: À deux 7 partout, les 6 décident de la barmila
  Nobody scores a tied point: À égalité, le point est baji et ne va à personne
