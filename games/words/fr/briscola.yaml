name: Briscola
about: Le jeu de plis italien où l'on compte les points des cartes, sans obligation de fournir

deck:
  text:
    - >-
      On joue avec un jeu italien de 40 cartes. Ses couleurs sont les {D} (♦), les {H} (♥), les {S} (♠) et les {C} (♣).
      Chacune a un as, les cartes du 2 au 7 et trois figures : le valet, le cavalier et le roi.
    - {by: players == 3, true: "Retirez le 2 de {C} : il reste {count(all_cards)} cartes."}

options:
  players: {about: "Nombre de places. À quatre, on joue en deux équipes"}
  target: {label: Manches à gagner, about: Le nombre de manches qu'il faut gagner pour remporter la partie}
  trump_swap:
    label: Échange de la retourne
    about: Avant d'entamer, on peut échanger le 7 d'atout contre la retourne, ou le 2 contre un 7 retourné
  open_partners:
    label: Mains montrées entre partenaires
    about: À quatre, les partenaires se montrent leur main quand la pioche est épuisée

rules:
  turned_up: {means: la retourne}
  time_to_swap: {means: c'est à vous d'entamer et la pioche n'est pas vide}
  swappable: {label: La carte que vous pouvez échanger}
  playable: Jouez la carte de votre choix. Vous n'êtes tenu ni de fournir ni de couper.

moves:
  swap:
    label: Échanger
    text: >-
      Au moment d'entamer, même le premier pli, et tant que la retourne n'a pas été piochée, vous pouvez l'échanger
      contre votre 7 d'atout. Si la retourne est le 7, c'est contre votre 2 d'atout. Si c'est le 2, elle reste en place.
      La carte que vous donnez devient la retourne, et c'est toujours à vous : vous pouvez échanger de nouveau avant
      d'entamer.
    told: "{player} échange {card} contre la retourne."
    told_you: Vous échangez {card} contre la retourne.

steps:
  turn_up:
    text: >-
      Posez la carte suivante face visible : c'est la retourne, et sa couleur est l'atout. Le reste, posé dessus en
      travers et face cachée, forme la pioche, dont la retourne est la dernière carte.
    told: "Atout : {value}."
  turn: ""
  play_card: ""
  draw:
    whatever: players
    text: >-
      Après chaque pli, tant qu'il reste des cartes pour tous, chacun en pioche une : le gagnant d'abord, puis les
      autres à leur tour.
  draw_cards:
    told: "{player} pioche {cards}."
    told_you: Vous piochez {cards}.
  show_partners:
    whatever: players
    text: Quand la dernière carte est piochée, les partenaires se montrent leur main, une seule fois.
    told: "{player} montre {cards} à son partenaire."
    told_you: Vous montrez {cards} à votre partenaire.

scoring:
  card_points:
    label: Le plus de points
    whatever: worth
    aim: Remportez des plis pour les points que valent leurs cartes. Qui en ramasse le plus gagne la manche.
    text:
      - "{points|point|points} pour qui gagne la manche, en ayant le plus de points de cartes dans ses plis."
      - by: players == 3
        false: "Il y en a {sum(worth of all_cards)} en tout : il en faut donc {sum(worth of all_cards) / 2 + 1}."
        true: Il y en a {sum(worth of all_cards)} en tout, et il suffit d'en avoir plus que chaque adversaire.

match:
  first_player:
    text:
      by: players
      2: L'adversaire du donneur entame le premier pli.
      else: Le joueur qui suit le donneur entame le premier pli.
  over:
    also: card_points
    whatever: worth
    text: La partie s'arrête dès qu'un score atteint {target}, à raison de 1 point par manche gagnée.
  rank_by:
    also: [over, card_points]
    whatever: [target, worth]
    aim: La partie se joue en {target|manche gagnante|manches gagnantes}.
    text: Le score le plus haut l'emporte.

reasons:
  only a leader may swap, while the stock lasts: on n'échange qu'au moment d'entamer, et tant qu'il reste une pioche
  only the 2 of trumps takes a turned-up 7: seul le 2 d'atout s'échange contre un 7 retourné
  a turned-up 2 stays where it is: un 2 retourné reste en place
  only the 7 of trumps may be swapped: seul le 7 d'atout peut s'échanger

examples:
  The lowest trump takes an ace: Le plus petit atout prend un as
  A card of another suit cannot win: Une carte d'une autre couleur ne peut pas gagner
  The 3 beats the Re: Le 3 bat le roi
  Sixty all is a draw: À soixante partout, la manche est nulle
  The leader may swap the 7 of trumps: Avant d'entamer, on peut échanger le 7 d'atout
