family: pêche

counters:
  sweeps: {label: Rafles, means: le nombre de vos rafles}
  last_taker: {label: Dernière prise, means: le dernier joueur à avoir fait une prise}

rules:
  cards_each: {label: Cartes données à chacun}
  table_size: {label: Cartes posées sur la table}
  captures:
    label: Ce que prend une carte
    text: S'il y a sur la table une carte de même rang, votre carte la prend. S'il y en a plusieurs, elle n'en prend qu'une.
  sweep: {label: Rafles comptées quand on vide la table, text: ""}
  cards_are_out: {means: la dernière carte a été jouée, whatever: players}

moves:
  capture:
    label: Prendre
    whatever: [playable, captures]
    aim: Gagnez les cartes de la table en jouant celles de votre main. On compte les gains quand il n'y a plus de cartes.
    text: À votre tour, jouez une carte de votre main.
    told: "{player} prend {taken} avec {card}."
    told_you: Vous prenez {taken} avec {card}.
  trail:
    label: Poser
    whatever: [playable, captures]
    text: Si la carte jouée peut prendre, elle doit le faire. Sinon, elle reste sur la table.
    told: "{player} pose {card}."
    told_you: Vous posez {card}.

steps:
  deal_hands: Mélangez, puis donnez {cards_each|carte|cartes} à chaque joueur.
  deal_table:
    text:
      by: table_size
      0: La table est vide au départ.
      else: Posez {table_size|carte|cartes} sur la table, face visible.
  play:
    label: Le jeu
    whatever: players
    text: On joue à tour de rôle jusqu'à épuisement des cartes.
  deal_again:
    text:
      by: count(all_cards) - table_size < (cards_each + 1) * players
      false:
        - Chaque fois que toutes les mains sont vides, redonnez {cards_each|carte|cartes} à chacun, et aucune à la table.
        - by: (count(all_cards) - table_size) mod (cards_each * players) == 0
          false: Si la pioche n'y suffit pas, partagez-la à parts égales.
  turn: {label: Le tour, text: ""}
  play_card: ""
  next_player: ""
  keep_card:
    also: keep_catch
    text: Une carte qui prend va dans votre tas, avec toute sa prise.
  count_sweep:
    whatever: sweep
    text: Prendre toutes les cartes de la table, c'est faire une rafle.
    told: "{player} rafle la table !"
    told_you: Vous raflez la table !
  note_taker: ""
  leftovers:
    label: La fin de la manche
    also: note_taker
    text: Le dernier joueur à avoir fait une prise ramasse ce qui reste sur la table.
    told: "{player} ramasse le reste de la table."
    told_you: Vous ramassez le reste de la table.
