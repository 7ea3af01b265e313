family: hanafuda

options:
  rounds: {label: Manches, about: La durée de la partie}

zones:
  drawn: {text: "", label: Retournée}

counters:
  winner: {label: Vainqueur de la manche, means: le vainqueur de la manche}

rules:
  cards_each: {label: Cartes données à chacun}
  table_size: {label: Cartes posées face visible}
  captures:
    label: Ce que prend une carte
    text: >-
      Si une carte du même mois est visible, votre carte la prend. S'il y en a deux, elle prend celle que vous
      choisissez. S'il y en a trois, elle les prend toutes.

moves:
  capture:
    label: Prendre
    whatever: [playable, captures]
    text: À votre tour, jouez d'abord une carte de votre main.
    told: "{player} prend {taken} avec {card}."
    told_you: Vous prenez {taken} avec {card}.
  trail:
    label: Poser
    whatever: [playable, captures]
    text: Une carte qui ne peut rien prendre rejoint les cartes visibles. Une carte qui peut prendre doit le faire.
    told: "{player} pose {card}."
    told_you: Vous posez {card}.

steps:
  deal_hands: Mélangez, puis donnez {cards_each|carte|cartes} à chaque joueur.
  deal_table: Posez {table_size|carte|cartes} face visible entre les joueurs. Le reste, face cachée, forme la pioche.
  play: {label: Le tour de jeu, text: ""}
  turn: {label: Le tour, text: "On joue à tour de rôle, jusqu'à ce que le joueur dont c'est le tour n'ait plus de carte."}
  play_card: ""
  keep_card:
    also: [keep_catch, zones.won]
    text: Vous gardez votre carte et ce qu'elle prend, face visible.
  draw:
    text: Retournez ensuite la première carte de la pioche, s'il en reste, et jouez-la aussitôt de la même façon.
  turn_up:
    told: "{player} retourne {cards}."
    told_you: Vous retournez {cards}.
  next_player: ""
  next_dealer:
    whatever: winner
    text: Le vainqueur d'une manche donne à la suivante. Si personne n'a gagné, le donneur reste le même.

match:
  first_player: Le donneur joue en premier.
  over:
    aim: La partie dure {rounds|manche|manches}.
    text: La partie s'arrête après {rounds|manche|manches}.
  rank_by:
    text:
      by: lowest_wins
      true: Le score le plus bas l'emporte. S'il est partagé, la partie est nulle.
      false: Le score le plus haut l'emporte. S'il est partagé, la partie est nulle.

reasons:
  the fourth card of a kind takes the other three: la quatrième carte d'une famille prend les trois autres
  a card takes one card that matches it: une carte prend une seule carte de sa famille
  the card turned up from the stock comes first: il faut d'abord jouer la carte retournée
