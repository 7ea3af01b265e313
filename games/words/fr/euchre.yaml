name: Euchre
about: Cinq plis avec 24 cartes, où règnent le valet d'atout et l'autre valet de sa teinte

deck:
  text:
    by: cards
    24: On joue avec {count(all_cards)} cartes. Retirez d'un jeu de 52 les cartes du 2 au 8.
    32: On joue avec {count(all_cards)} cartes. Retirez d'un jeu de 52 les cartes du 2 au 6.

options:
  stick_the_dealer: {label: Donneur obligé de prendre, about: Le donneur ne peut pas passer au second tour}
  defend_alone:
    label: Défense en solitaire
    about: Un défenseur peut affronter seul un preneur seul, pour 4 points (règle non confirmée)
  canadian_loner:
    label: Solo canadien
    about: Le partenaire du donneur qui prend au premier tour doit jouer seul (nom non confirmé)
  cards: {label: Nombre de cartes, about: "À 32 cartes, on joue aussi avec les 8 et les 7"}

zones:
  drawn: {text: "", label: Retourne, means: la retourne}
  discarded: {text: "", label: Écart}

counters:
  taker: {label: Preneur, means: le preneur}
  refused: {label: Couleur refusée, means: la couleur refusée au premier tour}
  alone: {label: Joue seul, means: vous jouez seul}

attributes:
  colour_mate: {label: Autre couleur de même teinte, means: l'autre couleur de même teinte, text: ""}
  follows_as:
    whatever: trump
    text: >-
      Une fois l'atout choisi, le valet d'atout s'appelle le bower droit, et l'autre valet de même teinte, rouge ou
      noire, le bower gauche. Celui-ci est dès lors un atout à part entière, et n'appartient plus à sa propre couleur.
  strength:
    whatever: [follows_as, trump]
    text:
      by: cards
      24: >-
        À l'atout, l'ordre est, de la plus forte carte à la plus faible : bower droit, bower gauche, as, roi, dame, 10,
        9. Dans les autres couleurs : as, roi, dame, valet, 10, 9.
      32: >-
        À l'atout, l'ordre est, de la plus forte carte à la plus faible : bower droit, bower gauche, as, roi, dame, 10,
        9, 8, 7. Dans les autres couleurs : as, roi, dame, valet, 10, 9, 8, 7.

rules:
  lone_side: {label: Votre camp joue à un seul, means: vous ou votre partenaire jouez seul}
  plays: {means: votre partenaire ne joue pas seul, text: ""}
  auction_over: {means: l'atout est choisi ou tout le monde a passé deux fois, text: ""}

moves:
  make_trumps:
    label: Prendre
    also: [turn_down, partnerships]
    prompt: Vous prenez ou vous passez ?
    aim: Un camp choisit l'atout, et doit alors faire au moins trois des cinq plis. L'autre cherche à l'en empêcher.
    text:
      - >-
        Prendre, c'est choisir l'atout. Au premier tour, on ne peut prendre qu'à la couleur de la retourne. Si les
        quatre joueurs passent, elle est remise face cachée et sort du jeu. Au second tour, on peut prendre à l'une des
        trois autres couleurs.
      - >-
        Dès qu'un joueur prend, les enchères s'arrêtent : c'est le preneur. Il n'a pas besoin d'avoir de l'atout en
        main. Son camp est celui des preneurs, et l'autre la défense.
    told: "{player} prend à {named}."
    told_you: Vous prenez à {named}.
  pass:
    text: {by: stick_the_dealer, true: "Au second tour, le donneur ne peut pas passer : il doit prendre."}
    told: "{player} passe."
    told_you: Vous passez.
  go_alone:
    label: Jouer seul
    text: ""
    told: "{player} joue seul."
    told_you: Vous jouez seul.
  with_partner:
    label: Jouer à deux
    prompt: Vous jouez seul, ou avec votre partenaire ?
    text:
      by: canadian_loner
      true: >-
        Toutefois, le partenaire du donneur doit jouer seul s'il a pris au premier tour. C'est le solo canadien (ce nom
        n'est pas confirmé).
    told: "{player} joue avec son partenaire."
    told_you: Vous jouez avec votre partenaire.
  discard:
    label: Écarter
    prompt: Écartez une carte.
    text: >-
      Par convention, il peut écarter n'importe laquelle des six, même la retourne, et il écarte même s'il ne joue pas
      la manche.
    told: "{player} écarte {card}."
    told_you: Vous écartez {card}.

steps:
  turn_up:
    text: "Posez la carte suivante face visible : c'est la retourne. Les autres restent cachées, et ne servent pas."
    told: On retourne {cards}.
  auction: {label: Le choix de l'atout}
  bidding: Chacun à son tour prend ou passe, pendant deux tours de table au plus.
  turn_down:
    text: ""
    told: "Personne ne prend : on retire {cards}, et l'on passe au second tour."
  passed_out:
    text:
      by: stick_the_dealer
      false: >-
        Si tout le monde passe deux fois, la manche s'achève sans que personne marque. Par convention, c'est alors au
        joueur suivant de donner.
  close_auction: {text: "", told: ""}
  preparing:
    label: Avant l'entame
    whatever: [canadian_loner, defend_alone]
    text: On procède dans l'ordre suivant, qui est une convention.
  lone_maker:
    whatever: canadian_loner
    text: D'abord, le preneur dit s'il joue seul, c'est-à-dire sans son partenaire. Celui-ci n'a pas ce choix.
  exchange:
    text: >-
      Ensuite, si l'on a pris au premier tour, le donneur ramasse la retourne, quel que soit le preneur, et écarte une
      carte face cachée.
    told: "{player} ramasse {cards}."
    told_you: Vous ramassez {cards}.
  lone_defender:
    whatever: canadian_loner
    text: >-
      Enfin, si le preneur joue seul, un défenseur peut en faire autant. Par convention, les défenseurs parlent à tour
      de rôle en commençant après le donneur, et le premier qui le demande joue seul.
  sit_out:
    text: >-
      Le partenaire de celui qui joue seul pose ses cartes sans les montrer, et chaque pli compte une carte de moins. Le
      joueur qui suit le donneur entame le premier pli. S'il a posé ses cartes, l'entame revient par convention au
      premier joueur suivant qui a gardé les siennes.
    told: "{player} pose ses cartes et ne joue pas cette manche."
    told_you: Vous posez vos cartes et ne jouez pas cette manche.

scoring:
  made:
    label: Trois ou quatre plis
    text: "{points|point|points} aux preneurs s'ils ont fait trois ou quatre plis, que le preneur ait joué seul ou non."
  march:
    label: Vole
    text: 2 points aux preneurs s'ils ont fait les cinq plis, ou 4 si le preneur les a faits seul.
  euchre:
    label: Euchre
    text:
      - "2 points à la défense si elle a fait au moins trois plis : les preneurs chutent, et c'est l'euchre."
      - {by: defend_alone, true: Un défenseur qui y parvient seul marque 4 au lieu de 2 (règle non confirmée).}

reasons:
  the upcard's suit comes first: au premier tour, on ne prend qu'à la couleur de la retourne
  that suit was turned down: cette couleur a été refusée au premier tour
  the dealer's partner must go alone: le partenaire du donneur doit jouer seul
  the dealer must name trumps: le donneur doit prendre

examples:
  The left bower follows trumps, and beats the ace: Le bower gauche fournit à l'atout, et bat l'as
  The left bower no longer belongs to its printed suit: Le bower gauche n'appartient plus à sa propre couleur
  When trumps are led, the left bower is one of them: Quand on demande de l'atout, le bower gauche en est un
  A jack of the other colour is an ordinary card: Un valet de l'autre teinte est une carte ordinaire
  With two tricks the makers are euchred: Avec deux plis, les preneurs chutent
