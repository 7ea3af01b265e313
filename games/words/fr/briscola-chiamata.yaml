name: Briscola chiamata
about: À cinq, on enchérit pour appeler une carte, et celui qui la détient est le partenaire secret du preneur

options:
  bids:
    label: Enchères
    about: On annonce la hauteur de la carte qu'on appellera, ou seulement des points, et l'appel est alors libre
    choices: {ranks: à la carte, points: aux points}
  blind: {label: Premier pli à l'aveugle, about: L'appel n'a lieu qu'après les cinq cartes du premier pli}
  rising_stakes:
    label: Enjeu croissant
    about: Une enchère de plus de 70, 80, 90 ou 100 points compte 2, 3, 4 ou 5 fois
  rounds: {label: Manches, about: "Un nombre fixe de manches, ou 0 pour jouer jusqu'au score à atteindre"}

counters:
  made: {label: Points faits, means: les points que le camp du preneur a faits}
  taker: {label: Preneur, means: le preneur}
  rank_bid: {label: Carte demandée, means: la hauteur annoncée}
  goal: {label: Points à faire, means: les points que doit faire le camp du preneur}
  out: {label: A passé, means: vous avez passé}

rules:
  won_round: {means: le camp du preneur a fait ses points}
  playable: >-
    Jouez la carte de votre choix. Vous n'êtes jamais tenu de fournir (par convention), ni de couper, ni de jouer la
    carte appelée.
  auction_over:
    text: >-
      Les enchères s'arrêtent quand un joueur a enchéri et que les quatre autres ont passé, ou dès qu'on annonce 120. Si
      les quatre premiers passent, le donneur a quand même la parole.

moves:
  bid:
    label: Demander
    prompt: Enchérissez-vous, ou passez-vous ?
    text: >-
      Enchérir, c'est annoncer la hauteur de la carte que vous appellerez, sans dire sa couleur. Peu importe ce que vous
      avez en main. Plus la carte est faible, plus l'enchère est forte, d'où cet ordre croissant : {ranks by strength}.
      Chacune de ces enchères engage à faire 61 points.
    told: "{player} demande le {named}."
    told_you: Vous demandez le {named}.
  raise:
    label: Monter à
    prompt: Enchérissez-vous, ou passez-vous ?
    whatever: bids
    text:
      - by: bids
        ranks: Au-delà, on demande toujours un 2, mais en promettant plus de points, de 62 à 120.
        points: Une enchère est le nombre de points que votre camp s'engage à faire, de 61 à 120.
      - Chaque enchère doit dépasser la précédente, et par convention tous les sauts sont permis.
    told: {by: bids, ranks: "{player} demande le 2 à {named} points.", points: "{player} annonce {named} points."}
    told_you: {by: bids, ranks: "Vous demandez le 2 à {named} points.", points: "Vous annoncez {named} points."}
  pass:
    text: ""
    told: "{player} passe."
    told_you: Vous passez.
  call:
    label: Appeler
    prompt: Quelle carte appelez-vous ?
    whatever: bids
    text:
      - by: bids
        ranks: Le preneur nomme une couleur, qui devient l'atout. La carte appelée est l'atout de la hauteur annoncée.
        points: Le preneur nomme la carte de son choix. C'est la carte appelée, et sa couleur devient l'atout.
      - >-
        Celui qui l'a reçue est son partenaire, et ne doit pas le dire. Les trois autres sont les défenseurs. Vous
        pouvez appeler une de vos propres cartes : vous jouez alors seul contre quatre, qui ne le savent pas encore.
    told: "{player} appelle {named}, dont la couleur devient l'atout."
    told_you: Vous appelez {named}, dont la couleur devient l'atout.

steps:
  count_up: {text: "", told: "Le camp du preneur fait {value|point|points}."}
  bidding:
    whatever: [speak, auction_over]
    aim: Enchérissez pour avoir le droit d'appeler une carte, qui fixe l'atout et vous donne un partenaire secret.
    text: Chacun à son tour enchérit ou passe, en autant de tours de table qu'il le faut. Qui a passé ne parle plus.
  speak: ""
  passed_out:
    whatever: bidder
    text: Si les cinq joueurs passent, personne ne marque, et par convention le joueur suivant mélange et redonne.
  close_auction:
    whatever: bidder
    text: Le dernier à avoir enchéri est le preneur. Quel qu'il soit, le joueur qui suit le donneur entamera.
    told: "{player} remporte les enchères."
    told_you: Vous remportez les enchères.
  calling: {label: L'appel, text: ""}
  already_played:
    told: "Cette carte est déjà dans le pli, et tout le monde sait donc qui l'avait : {value}."
  play: >-
    Par convention, on joue toujours les huit plis. Chacun garde les siens à part jusqu'à la fin, pour ne pas trahir les
    camps.
  blind_calling: L'appel n'a lieu qu'une fois jouées les cinq cartes du premier pli, et avant d'en désigner le gagnant.

scoring:
  contract:
    label: Contrat
    whatever: [worth, rising_stakes]
    aim: Le camp du preneur doit faire les points promis, au moins 61 sur 120.
    text:
      - >-
        Le preneur et son partenaire réunissent leurs plis. S'ils y ont les points promis, le preneur marque 2, le
        partenaire 1, et chaque défenseur −1. Un preneur seul marque 4. S'ils chutent, même à 60 partout, les signes
        sont inversés.
      - by: rising_stakes
        false: L'enjeu ne dépend pas de la hauteur de l'enchère.
        true: >-
          On multiplie le tout par 2 pour une enchère de 71 à 80, par 3 de 81 à 90, par 4 de 91 à 100, et par 5 au-delà.

settling:
  cappotto:
    label: Cappotto
    whatever: worth
    text: Si un camp a les 120 points, tous les scores sont doublés, même s'il n'a pas fait tous les plis.

match:
  over:
    text:
      by: rounds
      0: >-
        La partie s'arrête à la fin d'une manche si un score est de {target} ou plus. Si le meilleur score est alors
        partagé, on continue jusqu'à ce qu'il ne le soit plus. Ce seuil et ce départage sont des conventions.
      else: La partie s'arrête après {rounds|manche|manches}. Par convention, les ex æquo se partagent la victoire.
  rank_by:
    aim:
      by: rounds
      0: La partie se joue en {target|point|points}.
      else: La partie se joue en {rounds|manche|manches}.
    text:
      by: lowest_wins
      true: Le score le plus bas l'emporte.
      false: Le score le plus haut l'emporte. Un score peut être négatif.

reasons:
  you must ask for a weaker card: vous devez demander une carte plus faible

examples:
  The last bidder calls the 2 of cups, and needs 65: Le dernier enchérisseur appelle le 2 de coupes, et doit faire 65
  The called card wins 36 points, and shows who the partner is: La carte appelée prend 36 points et révèle le partenaire
  Caller and partner need 65, and have 40 and 25: Le preneur et son partenaire doivent faire 65, et ont 40 et 25
  Caller and partner need 65, and have 40 and 24: Le preneur et son partenaire doivent faire 65, et ont 40 et 24
  A caller who is alone takes 61: Un preneur seul fait 61
  A trick with no points does not stop a cappotto: Un pli sans points n'empêche pas le cappotto
