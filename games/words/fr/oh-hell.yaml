name: Oh Hell
about: Le jeu de l'ascenseur. Annoncez le nombre exact de plis que vous ferez, avec des mains de taille changeante

options:
  hands:
    label: Taille des mains
    about: Comment le nombre de cartes données change de manche en manche
    choices: {down_up: descente puis montée, up_down: montée puis descente, down: descente seule}
  largest_hand:
    label: Plus grande main
    about: Le plus de cartes données à chacun, si le jeu y suffit. Quand tout le jeu est donné, il n'y a pas d'atout
  bonus: {label: Prime d'annonce exacte, about: Les points que rapporte une annonce exacte}
  missed_bid_scores: {label: Les plis comptent toujours, about: Les plis comptent même quand l'annonce est manquée}
  hook_on_one_card:
    label: Donneur contraint à une carte
    about: Même à une seule carte, le donneur ne peut pas rendre le total des annonces égal au nombre de plis
  sealed_bids:
    label: Annonces secrètes
    about: Les annonces restent secrètes jusqu'à la dernière, et le donneur annonce librement

zones:
  drawn: {text: "", label: Retourne}

counters:
  bid: {label: Annonce, means: votre annonce}

rules:
  most: {label: Plus grande main}
  hooked: {label: Vous ne pouvez pas faire tomber juste les annonces}
  cards_each:
    text:
      by: most
      1: Ce nombre est 1.
      else:
        by: hands
        down_up: >-
          Ce nombre est {most} à la première manche. Il baisse d'une carte par manche jusqu'à 1, puis remonte de même
          jusqu'à {most}.
        up_down: >-
          Ce nombre est 1 à la première manche. Il monte d'une carte par manche jusqu'à {most}, puis redescend de même
          jusqu'à 1.
        down: Ce nombre est {most} à la première manche. Il baisse d'une carte par manche jusqu'à 1.

moves:
  bid:
    label: Annoncer
    whatever: [hook_on_one_card, sealed_bids]
    prompt: Combien de plis ferez-vous ?
    aim: Avant de jouer chaque manche, annoncez combien de plis vous ferez. Tâchez ensuite d'en faire exactement autant.
    text:
      - Vous pouvez annoncer de 0 jusqu'au nombre de cartes de votre main, mais pas passer.
      - by: sealed_bids
        true: Quand tout le monde a annoncé, on dévoile toutes les annonces. Leur total est libre.
        false:
          - >-
            Le donneur, qui parle en dernier, ne peut pas rendre le total des annonces égal au nombre de plis de la
            manche.
          - {by: hook_on_one_card, false: "Dans une manche à une seule carte, toutefois, il annonce librement."}
    told: {by: sealed_bids, true: "{player} note son annonce.", false: "{player} annonce {named|pli|plis}."}
    told_you: Vous annoncez {named|pli|plis}.

steps:
  deal_hands:
    whatever: cards_each
    text: Mélangez, puis donnez le même nombre de cartes à chaque joueur.
  turn_up:
    text:
      - Retournez la carte suivante, s'il en reste. Sa couleur est l'atout de la manche, et elle reste hors du jeu.
      - {by: most * players == count(all_cards), true: "Quand toutes les cartes sont données, il n'y a pas d'atout."}
    told: "On retourne {cards} : atout {value}."
  show_bids: {text: "", told: "{player} a annoncé {value|pli|plis}.", told_you: "Vous avez annoncé {value|pli|plis}."}
  bidding:
    label: Les annonces
    text:
      by: sealed_bids
      true: Chacun à son tour note en secret le nombre de plis qu'il annonce, une seule fois.
      false: Chacun à son tour annonce à voix haute un nombre de plis, une seule fois.

scoring:
  tricks:
    label: Plis
    whatever: rules.tricks
    text:
      by: missed_bid_scores
      true: 1 point par pli remporté, quelle que soit votre annonce.
      false: 1 point par pli remporté, mais seulement si vous en avez fait exactement le nombre annoncé.
  exact_bid:
    label: Annonce exacte
    whatever: rules.tricks
    text: "{points|point|points} si vous avez fait exactement le nombre de plis annoncé, même si c'est zéro."

match:
  first_player:
    also: bidding
    text: Le joueur qui suit le donneur parle en premier, et entamera le premier pli.
  over:
    aim: La partie dure {if hands == down then most else 2 * most - 1|manche|manches}.
    text: La partie s'arrête après {if hands == down then most else 2 * most - 1|manche|manches}.
  rank_by:
    text:
      by: lowest_wins
      true: Le score le plus bas l'emporte. Les joueurs à égalité en tête se partagent la victoire.
      false: Le score le plus haut l'emporte. Les joueurs à égalité en tête se partagent la victoire.

reasons:
  the bids may not add up to the number of tricks: le total des annonces ne peut pas être égal au nombre de plis

examples:
  The dealer may not make the bids add up: Le donneur ne peut pas faire tomber juste le total des annonces
  Nothing is barred once the bids are over the hand size: Rien n'est interdit si les annonces dépassent déjà les plis
  An exact bid adds 10: Une annonce exacte rapporte 10 de plus
