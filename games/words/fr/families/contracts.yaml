name: Contrats
about: Après les enchères, le preneur joue son contrat contre la défense

counters:
  bidder: {label: Meilleur enchérisseur, means: l'auteur de la plus forte enchère}
  taker: {label: Preneur, means: le preneur}
  speeches: {label: Prises de parole, means: le nombre de prises de parole depuis le début des enchères}
  passes: {label: Passes, means: le nombre de passes depuis la dernière enchère}

rules:
  auction_over:
    label: Les enchères sont closes
    means: les enchères sont closes
    whatever: [bidder, players]
    text: >-
      La parole tourne jusqu'à ce que tous les autres passent sur une enchère, ou que tout le monde ait passé sans en
      faire aucune.
  attacks: {label: Vous êtes dans le camp du preneur, means: vous êtes dans le camp du preneur}
  plays: {label: Vous jouez cette manche, means: vous jouez cette manche, text: ""}
  trick_size: {label: Cartes par pli, means: le nombre de cartes d'un pli complet, whatever: [plays, players], text: ""}
  played_out: {label: La manche est jouée, means: le contrat a été joué jusqu'à la dernière carte}
  attack_points:
    label: Points de l'attaque
    means: les points des cartes gagnées par le camp du preneur
    whatever: [attacks, worth]
  attack_tricks:
    label: Plis de l'attaque
    means: le nombre de plis du camp du preneur
    whatever: [attacks, rules.tricks]
  winning_player: {means: le joueur qui est maître du pli, whatever: [follows_as, strength, trump]}
  tricks: {means: le nombre de vos plis, whatever: trick_size}

moves:
  take_on: {label: Prendre, text: Le premier joueur qui se propose est le preneur.}
  pass:
    label: Passer
    text: ""
    told: "{player} passe."
    told_you: Vous passez.

steps:
  auction: {label: Les enchères, text: ""}
  bidding:
    whatever: [speak, auction_over]
    text: Chacun parle à son tour.
  next_speaker: ""
  passed_out:
    whatever: bidder
    text: Si tout le monde passe, personne ne marque, et le joueur suivant mélange et redonne.
  close_auction:
    whatever: bidder
    text: >-
      L'auteur de la plus forte enchère est le preneur. Quel qu'il soit, le joueur qui suit le donneur entamera le
      premier pli.
    told: "Le contrat revient à {player}."
    told_you: Le contrat vous revient.
  trick:
    whatever: [follows_as, strength, trump, trick_size]
    text: >-
      Le plus fort atout remporte le pli. Si personne n'en a joué, c'est la plus forte carte de la couleur demandée. Le
      gagnant ramasse le pli et entame le suivant.

match:
  first_player: Le joueur qui suit le donneur parle en premier.
  team_by: {whatever: attacks, text: ""}

reasons:
  everyone passed: tout le monde a passé
