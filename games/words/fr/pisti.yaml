name: Pişti
about: Le jeu de pêche turc, où l'on prend tout le tas en jouant une carte de même rang que celle du dessus

options:
  players: {about: Nombre de places à la table}
  partners: {label: En équipes, about: "À quatre, on joue en deux équipes plutôt que chacun pour soi"}
  opening_jack:
    label: Valet retourné
    about: Un valet retourné à la donne est couvert par la carte suivante, ou bien mis sous la pioche et remplacé
    choices: {covered: on le couvre, replaced: on le remplace}

zones:
  table: {label: Tas, means: le tas}
  won:
    text:
      by: partnerships
      true: Vous pouvez regarder les cartes gagnées par votre équipe, mais pas celles de vos adversaires.
      false: Vous pouvez regarder les cartes que vous avez gagnées, mais pas celles des autres.
  face_down: {text: "", label: Face cachée, means: le tas caché}

counters:
  sweeps: {label: Piştis, means: le nombre de vos piştis}

rules:
  jack_on_top: {means: la carte du dessus du tas est un valet}
  captures:
    text: >-
      Si elle est de même rang que la carte du dessus du tas, ou si c'est un valet, elle prend tout le tas. Quand il n'y
      a pas de tas, même un valet ne prend rien.
  sweep:
    label: Piştis comptés quand on prend le tas
    whatever: players
    text: >-
      Il y a pişti si le tas n'a qu'une carte, sans carte cachée dessous, et que vous la prenez avec une carte de même
      rang. Un valet qui prend un valet seul compte pour deux piştis, mais sur toute autre carte seule il n'en fait pas.
      La toute dernière carte de la manche ne fait jamais pişti.

moves:
  capture:
    also: captures
    whatever: playable
    aim: >-
      Gagnez le tas en jouant une carte de même rang que celle du dessus, ou un valet. On compte les gains quand il n'y
      a plus de cartes.
    told: "{player} prend le tas avec {card}."
    told_you: Vous prenez le tas avec {card}.
  trail:
    whatever: [playable, captures]
    text: >-
      Une carte qui ne prend rien reste sur le tas, face visible, ou en commence un nouveau. Une carte qui peut prendre
      le tas doit le faire.
    told: "{player} joue {card}."
    told_you: Vous jouez {card}.

steps:
  deal_pile: Mélangez, puis empilez 4 cartes au centre, face cachée, pour commencer le tas.
  deal_hands: Donnez {cards_each|carte|cartes} à chaque joueur. Le reste, face cachée, forme la pioche.
  cut_again: Si la carte du dessous de la pioche est un valet, mélangez et redonnez.
  show_bottom:
    text: Montrez à tous la carte du dessous de la pioche, et laissez-la à sa place.
    told: La carte du dessous de la pioche est {cards}.
  turn_up:
    text: Retournez la première carte du tas.
    told: Le tas commence par {cards}.
  cover_jack:
    text: >-
      Tant qu'un valet est sur le dessus, couvrez-le en retournant une autre des cartes cachées. Si ce sont toutes des
      valets, mélangez et redonnez.
    told: Le valet est couvert par {cards}.
  replace_jack:
    whatever: opening_jack
    text: >-
      Tant qu'un valet est sur le dessus, mettez-le sous la pioche, et retournez à sa place la première carte de
      celle-ci.
    told: Le valet passe sous la pioche, et l'on retourne une autre carte.
  deal_again:
    also: deal_pile
    text:
      - Chaque fois que toutes les mains sont vides, redonnez {cards_each|carte|cartes} à chacun, et aucune au tas.
      - by: (count(all_cards) - 4) mod (cards_each * players) == 0
        false: Si la pioche n'y suffit pas, partagez-la à parts égales.
  count_sweep:
    whatever: sweep
    text: Prendre le tas peut valoir une prime, le pişti.
    told: Pişti pour {player} !
    told_you: Pişti pour vous !
  keep_face_down:
    text: Le premier à prendre le tas emporte aussi les cartes cachées dessous, sans les montrer à ses adversaires.
    told: "{player} prend aussi {cards} sous le tas."
    told_you: Vous prenez aussi {cards} sous le tas.
  leftovers:
    also: note_taker
    text: Le dernier joueur à avoir fait une prise ramasse ce qui reste du tas. Ce n'est pas un pişti.
    told: "{player} ramasse le reste du tas."
    told_you: Vous ramassez le reste du tas.

scoring:
  cards: {label: Le plus de cartes, text: "{points|point|points} pour qui a gagné le plus de cartes."}
  aces: {label: As, text: 1 point par as gagné.}
  jacks: {label: Valets, text: 1 point par valet gagné.}
  two_of_clubs: {label: 2 de trèfle, text: "{points|point|points} pour qui a gagné {2C}."}
  ten_of_diamonds: {label: 10 de carreau, text: "{points|point|points} pour qui a gagné {10D}."}
  pistis: {label: Piştis, text: 10 points par pişti.}

reasons:
  a jack or a card of the top card's rank takes the whole pile:
    un valet, ou une carte de même rang que celle du dessus, prend tout le tas
  the bottom card is a jack: la carte du dessous de la pioche est un valet
  the pile is four jacks: le tas est fait de quatre valets

examples:
  Only the top card can be matched, and a jack takes any pile:
    Seule compte la carte du dessus, et un valet prend n'importe quel tas
  A pile of two makes no pişti: Un tas de deux cartes ne fait pas pişti
  A card taken in a pişti also scores its own points: Une carte prise par un pişti rapporte aussi ses propres points
  A jack on another lone card makes no pişti: Un valet sur une autre carte seule ne fait pas pişti
  A round's score, where jack on jack counts as two piştis:
    Le décompte d'une manche, où valet sur valet compte pour deux piştis
