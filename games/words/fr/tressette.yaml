name: Tressette
about: Le jeu de plis italien par équipes, sans atout, où le 3 est la plus forte carte

options:
  declarations:
    label: Annonces
    about: L'as, le 2 et le 3 d'une couleur valent 3 points. Trois ou quatre as, 2 ou 3 valent 3 ou 4 points
  four_leads: {label: Entame au 4 de deniers, about: Le joueur qui a le 4 de deniers entame le premier pli}
  poor_hand_redeal: {label: Redonne pour main pauvre, about: Une main de moins de 1 point permet de faire redonner}
  claims:
    label: Victoire en cours de manche
    about: Un camp qui fait un pli gagne aussitôt s'il est en tête et au score à atteindre

counters:
  declared: {label: Annonces, means: les points d'annonces de votre camp}

attributes:
  worth:
    means: la valeur en tiers de point
    choices: {3: "1", 1: ⅓, 0: "0"}
    text: Les cartes valent les points suivants. {worth by card}

rules:
  top_cards: {label: Vos cartes des trois plus fortes hauteurs}
  napoletanas: {means: vos cartes qui forment une napolitaine}
  sets: {means: vos cartes qui forment un brelan ou un carré}
  can_claim: {means: votre camp a atteint le score requis et mène}

moves:
  keep:
    label: Garder
    prompt: Gardez-vous votre main ?
    text: ""
    told: "{player} garde sa main."
    told_you: Vous gardez votre main.
  throw_in:
    label: Jeter
    whatever: worth
    text: >-
      Vous ne pouvez la jeter que si ses cartes valent moins de 1 point en tout, et rien ne vous y oblige. Personne ne
      marque alors, et le même donneur mélange et redonne.
    told: "{player} jette une main trop pauvre."
    told_you: Vous jetez votre main.

steps:
  deal_hands: Mélangez, puis donnez 10 cartes à chaque joueur, 5 par 5.
  poor_hands:
    label: Les mains pauvres
    text: Chacun à son tour garde sa main ou la jette.
  declare:
    label: Les annonces
    text: >-
      Avant la première entame, chacun montre toutes les annonces de sa propre main. Une napolitaine ({A}, 2 et 3 d'une
      même couleur) vaut 3 points. Trois cartes de l'une de ces hauteurs valent 3 points, et les quatre 4 points à la
      place. Une carte peut servir à la fois dans une napolitaine et avec celles de sa hauteur. Les deux camps marquent
      tout ce qu'ils montrent.
    told: "{player} annonce {cards}."
    told_you: Vous annoncez {cards}.
  first_lead:
    label: Le jeu de la carte
    text:
      by: four_leads
      true: À chaque manche, le joueur qui a {4D} entame le premier pli, de la carte de son choix.
  trick:
    whatever: [strength, players]
    text: >-
      Il n'y a pas d'atout : la plus forte carte de la couleur demandée remporte le pli. Le gagnant le ramasse et
      entame le suivant.
  claim:
    text: >-
      Chaque fois que votre camp fait un pli, ajoutez au score de chaque camp ce qu'il marquerait si la manche
      s'arrêtait là. Si le vôtre a alors {target} ou plus, et plus que l'autre, la manche s'arrête bel et bien, et on la
      compte en l'état. Les cartes restées en main ne comptent pour personne.

scoring:
  card_points:
    label: Points des cartes
    whatever: worth
    aim: Avec votre partenaire, remportez des plis pour les points que valent leurs cartes.
    text: Les points de toutes les cartes des plis de votre camp, en nombre entier. Les tiers qui restent sont perdus.
  last_trick:
    label: Dernier pli
    text:
      - "{points|point|points} pour le dernier pli."
      - {by: claims, true: "Personne ne le marque si la manche s'arrête alors qu'il reste des cartes en main."}
  declarations: {label: Annonces, text: Les points des annonces que votre camp a montrées.}

match:
  first_player:
    also: [poor_hands, first_lead]
    text:
      by: poor_hand_redeal
      false: {by: four_leads, false: Le joueur qui suit le donneur entame le premier pli.}
      true:
        by: four_leads
        false: Le joueur qui suit le donneur parle en premier, et entamera le premier pli.
        true: Le joueur qui suit le donneur parle en premier.

reasons:
  only a hand worth under 1 point may be thrown in: on ne peut jeter qu'une main qui vaut moins de 1 point
  a poor hand was thrown in: une main trop pauvre a été jetée

examples:
  The 2 beats the ace, and a 3 of another suit wins nothing: Le 2 bat l'as, et un 3 d'une autre couleur ne prend rien
  Seventeen thirds and the last trick make 6: Dix-sept tiers et le dernier pli font 6 points
  One ace serves in two declarations: Un même as sert dans deux annonces
