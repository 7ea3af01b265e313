name: Dame de pique
about: Évitez les cœurs et la dame de pique, ou ramassez-les tous

deck:
  text:
    by: players
    4: On joue avec les {count(all_cards)} cartes habituelles, sans joker.
    3: On joue avec {count(all_cards)} cartes. Retirez le 2 de carreau d'un jeu de 52.

options:
  jack_of_diamonds: {label: Valet de carreau, about: Le valet de carreau retire 10 points}
  moon:
    label: Grand chelem
    about: Ce qui arrive quand un joueur ramasse tous les cœurs et la dame de pique
    choices: {add: les autres ajoutent 26, subtract: son auteur retranche 26, choice: son auteur choisit}
  queen_breaks_hearts:
    label: La dame ouvre les cœurs
    about: La dame de pique lève elle aussi l'interdiction d'entamer à cœur
  first_trick_penalties:
    label: Pénalités au premier pli
    about: On peut se défausser d'un cœur ou de la dame de pique dès le premier pli

zones:
  passed: {text: "", label: Cartes passées}

counters:
  subtracting: {label: Chelem retranché, means: l'auteur du grand chelem retranche ses points}

rules:
  pass_distance:
    label: Nombre de places dont les cartes avancent
    text:
      by: players
      4: >-
        On les passe au joueur suivant à la première manche, au joueur précédent à la deuxième, et à celui d'en face à
        la troisième. À la quatrième, chacun garde sa main. Puis le cycle recommence.
      3: >-
        On les passe au joueur suivant à la première manche, et au joueur précédent à la deuxième. À la troisième,
        chacun garde sa main. Puis le cycle recommence.
  first_trick: {means: c'est le premier pli}
  hearts_broken:
    means: les cœurs sont ouverts
    text:
      by: queen_breaks_hearts
      false: Les cœurs sont ouverts dès qu'un cœur est tombé dans un pli précédent de la manche.
      true: Les cœurs sont ouverts dès qu'un pli précédent de la manche contient un cœur ou {QS}.
  leads: {label: Les entames permises}
  discards: {label: Les défausses permises}
  shot_the_moon: {means: vous avez fait le grand chelem}
  playable:
    whatever: hearts_broken
    text:
      - Vous devez fournir la couleur demandée si vous le pouvez. Sinon, défaussez-vous de la carte de votre choix.
      - by: first_trick_penalties
        false: Au premier pli, toutefois, ce ne peut être ni un cœur ni {QS}, sauf si vous n'avez rien d'autre.
      - >-
        La première entame est obligatoirement {2C}. Ensuite l'entame est libre, mais vous ne pouvez pas entamer à cœur
        tant que les cœurs ne sont pas ouverts, sauf si vous n'avez rien d'autre.

moves:
  pass:
    label: Passer
    prompt: Choisissez {count|carte|cartes} à passer.
    text: Le choix des cartes est libre, et les autres ne les voient pas.
    told: "{player} passe {card}."
    told_you: Vous passez {card}.
  add:
    label: Ajouter
    prompt: Ajouter 26 aux autres, ou retrancher 26 de votre score ?
    text: ""
    told: "{player} choisit d'ajouter 26 aux autres."
    told_you: Vous choisissez d'ajouter 26 aux autres.
  subtract:
    label: Retrancher
    whatever: moon
    text: ""
    told: "{player} choisit de retrancher 26 de son score."
    told_you: Vous choisissez de retrancher 26 de votre score.

steps:
  passing:
    label: L'échange
    whatever: pass_distance
    text: >-
      Avant de jouer, chacun passe 3 cartes, face cachée, à un autre joueur. Vous ne ramassez celles qui vous reviennent
      que lorsque tout le monde a choisi.
  hand_over:
    told: ""
    told_you: "{giver} vous passe {cards}."
  first_lead:
    label: Le jeu de la carte
    text: Le joueur qui a maintenant {2C} entame le premier pli.
  trick:
    whatever: [strength, players]
    text: >-
      Il n'y a pas d'atout : la plus forte carte de la couleur demandée remporte le pli. Le gagnant le ramasse et
      entame le suivant.
  shooters_choice:
    also: [settling.shot_the_moon, under_the_moon]
    whatever: moon
    label: Le grand chelem
    text: >-
      Si vous avez ramassé tous les cœurs et {QS}, vous choisissez alors : ajouter 26 au score de chacun des autres, ou
      retrancher 26 du vôtre.

scoring:
  hearts:
    label: Cœurs
    aim: Les points sont des pénalités. Évitez de remporter les plis qui contiennent des cœurs.
    also: lowest_wins
    text: 1 point par cœur dans vos plis.
  queen_of_spades:
    label: Dame de pique
    aim: Méfiez-vous de {QS}.
    also: lowest_wins
    text: "{points|point|points} si {QS} est dans vos plis."
  jack_of_diamonds: {label: Valet de carreau, text: "{points|point|points} si {JD} est dans vos plis."}

settling:
  shot_the_moon:
    label: Grand chelem
    also: [scoring.hearts, queen_of_spades]
    aim: {by: moon, else: "Ou bien ramassez-les tous : c'est le grand chelem, qui les tourne à votre avantage."}
    text:
      - by: moon
        add: Si vous avez ramassé tous les cœurs et {QS}, ils vous comptent 0 au lieu de 26.
        subtract: Si vous avez ramassé tous les cœurs et {QS}, ils vous comptent −26 au lieu de 26.
        choice: >-
          Si vous avez ramassé tous les cœurs et {QS}, ils vous comptent 0 au lieu de 26 si vous avez choisi d'ajouter,
          et −26 si vous avez choisi de retrancher.
      - {by: jack_of_diamonds, true: "{JD} n'est pas nécessaire, et compte toujours pour qui l'a ramassé."}
  under_the_moon:
    label: Grand chelem d'un adversaire
    text:
      by: moon
      add: Si un autre joueur a ramassé tous les cœurs et {QS}, vous ajoutez 26.
      subtract: ""
      choice: Si un autre joueur a ramassé tous les cœurs et {QS}, et a choisi d'ajouter, vous ajoutez 26.

match:
  first_player: {also: first_lead, text: ""}

reasons:
  the 2 of clubs opens the round: le 2 de trèfle ouvre la manche
  no heart has been played yet: aucun cœur n'est encore tombé
  no penalty card may go on the first trick: on ne se défausse pas d'une carte de pénalité au premier pli

examples:
  The king of diamonds takes 14: Le roi de carreau ramasse 14 points
  The second player shoots the moon: Le deuxième joueur fait le grand chelem
  The queen of spades must be led before any heart: Il faut entamer de la dame de pique plutôt que d'un cœur
  No penalty card goes on the first trick: Pas de carte de pénalité au premier pli
