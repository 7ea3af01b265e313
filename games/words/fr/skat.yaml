name: Skat
about: Le jeu allemand. Un déclarant joue une couleur, un grand ou un nul contre deux défenseurs

deck:
  text: On joue avec {count(all_cards)} cartes. Retirez d'un jeu de 52 les cartes du 2 au 6.

options:
  rounds: {label: Manches, about: "Durée de la partie, de préférence un multiple de 3"}
  tournament: {label: Marque de tournoi, about: "Seeger-Fabian : 50 de plus en gain ou en perte, 40 à chaque défenseur"}
  kontra: {label: Contre et surcontre, about: "Un défenseur peut contrer, et le déclarant surcontrer"}
  ramsch: {label: Ramsch, about: "Après trois passes, qui fait le plus de points perd (détails : convention)"}

zones:
  skat: {text: "", label: Skat, means: le skat}

counters:
  bid: {label: Enchère, means: l'enchère}
  taker: {label: Déclarant, means: le déclarant}
  caller: {label: Qui parle, means: le joueur qui parle}
  listener: {label: Qui répond, means: le joueur qui répond}
  from_hand: {label: Jeu à la main, means: le jeu se joue à la main}
  game:
    label: Jeu
    means: le jeu déclaré
    choices: {diamonds: carreau, hearts: cœur, spades: pique, clubs: trèfle, grand: grand, "null": nul}
  announced: {label: Annonce, means: l'annonce, choices: {plain: simple}}
  matadors: {label: Matadors, means: le nombre de matadors}
  points: {label: Points du déclarant, means: les points de cartes du déclarant}
  doubling: {label: Multiplicateur, means: le multiplicateur}

attributes:
  follows_as:
    text: >-
      Il y a trois sortes de jeux. À la couleur, les atouts sont les quatre valets et le reste d'une couleur. Au grand,
      ce sont les seuls valets. Dans les deux cas, un valet est un atout à tous égards, et n'appartient plus à la
      couleur qu'il porte. Au nul, il n'y a pas d'atout.
  strength:
    text: >-
      Les valets sont les plus forts atouts : trèfle d'abord, puis pique, cœur et carreau. Après eux, et dans les autres
      couleurs, l'ordre est : as, 10, roi, dame, 9, 8, 7. Le nul a son ordre à lui, dans chaque couleur : as, roi, dame,
      valet, 10, 9, 8, 7.
  worth: Les cartes valent les points suivants, 120 en tout. {worth by card}

rules:
  trumps: {means: tous les atouts}
  declarers_cards: {means: le skat et les cartes que le déclarant a jouées}
  finished: {means: le jeu du déclarant a été mené à son terme}
  wins: {means: le déclarant a gagné}
  playable:
    whatever: follows_as
    text: >-
      L'entame est libre. Les autres joueurs doivent fournir la couleur demandée, ou de l'atout si l'on en demande. Si
      vous ne le pouvez pas, jouez la carte de votre choix. On n'est jamais obligé de couper ni de monter.
  value:
    label: Valeur du jeu
    means: la valeur du jeu
    text:
      - >-
        Le nul a une valeur fixe : 23, ou 35 à la main, 46 ouvert, et 59 ouvert à la main. Chacun des autres jeux a une
        valeur de base : 9 à carreau, 10 à cœur, 11 à pique, 12 à trèfle et 24 au grand.
      - >-
        Pour obtenir la valeur d'un tel jeu, multipliez sa base par le nombre de matadors plus 1, avec encore 1 dans
        chacun de ces cas : jeu à la main ; schneider, quand un camp finit avec 30 points ou moins ; schwarz, quand un
        camp ne fait aucun pli ; schneider annoncé ; schwarz annoncé ; ouvert. Un schneider ou un schwarz annoncé compte
        aussi comme réalisé, même s'il est manqué.

moves:
  bid:
    label: Enchérir
    prompt: Vous enchérissez ou vous passez ?
    text: >-
      Celui qui parle passe, ou dit un nombre plus élevé que tous les précédents. Ce doit être la valeur d'un jeu
      possible : 18, 20, 22, 23, 24, 27, 30, 33, 35, 36, 40, et ainsi de suite jusqu'à 264.
    told: "{player} dit {named}."
    told_you: Vous dites {named}.
  hold:
    label: Tenir
    prompt: Vous tenez ou vous passez ?
    text: Celui qui répond passe, ou tient cette enchère, et l'autre doit alors monter ou passer.
    told: "{player} tient."
    told_you: Vous tenez.
  take:
    label: Prendre à 18
    prompt: Les deux autres ont passé. Vous prenez à 18 ou vous passez ?
    text: ""
    told: "{player} prend à 18."
    told_you: Vous prenez à 18.
  pick_up:
    label: Ramasser le skat
    prompt: Vous ramassez le skat ou vous jouez à la main ?
    text: Vous pouvez le ramasser, sans le montrer.
    told: ""
  play_hand:
    label: Jouer à la main
    text: Vous pouvez aussi le laisser sans le regarder, et jouer à la main, ce qui vaut plus cher.
    told: "{player} laisse le skat et joue à la main."
    told_you: Vous laissez le skat et jouez à la main.
  discard:
    label: Écarter
    prompt: Quelles sont les deux cartes que vous écartez ?
    text: Si vous l'avez ramassé, écartez face cachée deux de vos douze cartes, qui forment le nouveau skat.
    told: "{player} écarte {cards}."
    told_you: Vous écartez {cards}.
  declare:
    label: Déclarer
    prompt: Quel jeu déclarez-vous ?
    text:
      - >-
        Déclarez ensuite votre jeu : une couleur d'atout, grand ou nul. Un nul doit valoir au moins l'enchère. Les
        autres jeux sont permis quelle que soit l'enchère, car leur valeur n'est connue qu'à la fin.
      - >-
        Dans un jeu à la main autre que le nul, vous pouvez ajouter une annonce. Schneider promet 90 points. Schwarz
        promet tous les plis, et comprend schneider. Ouvert comprend les deux, et vous étalez vos cartes avant la
        première entame. Le nul peut lui aussi se jouer ouvert, que vous ayez ramassé le skat ou non.
    told: "{player} déclare {kind}."
    told_you: Vous déclarez {kind}.
  kontra:
    label: Contrer
    prompt: Vous contrez ou vous passez ?
    text: ""
    told: "{player} contre !"
    told_you: Vous contrez !
  re:
    label: Surcontrer
    prompt: Vous surcontrez ou vous passez ?
    text: ""
    told: "{player} surcontre !"
    told_you: Vous surcontrez !

steps:
  deal_hands:
    text: >-
      Mélangez, donnez 3 cartes à chaque joueur, puis posez-en 2 face cachée au milieu : c'est le skat. Donnez encore 4
      cartes à chacun, puis 3, pour que tous en aient 10.
  bidding: ""
  duels: >-
    Les enchères se font en deux duels, où l'un parle et l'autre répond. Le deuxième parle d'abord au premier. Le
    troisième parle ensuite à celui des deux qui reste. Une passe met fin au duel, et qui a passé ne peut plus enchérir.
  last_word: Si les deux autres passent sans avoir dit de nombre, le premier peut prendre à 18, ou passer lui aussi.
  passed_out:
    text:
      by: ramsch
      false: Si tous trois passent, personne ne marque. La manche compte quand même, et le joueur suivant donne.
      true: >-
        Si tous trois passent, on joue un ramsch. L'ordre des cartes est celui du grand, et chacun, pour soi, cherche à
        ramasser le moins de points possible.
    told: "Tout le monde a passé : on joue un ramsch."
  close_auction:
    text: >-
      Sinon, celui qui n'a pas passé est le déclarant : il lui faut un jeu qui vaille au moins la dernière enchère. Les
      deux autres sont les défenseurs, et mettent leurs plis en commun.
    told: "{player} remporte les enchères."
    told_you: Vous remportez les enchères.
  declaring: {label: Le choix du jeu, text: "Si vous êtes le déclarant, décidez d'abord du sort du skat."}
  take_skat:
    told: "{player} ramasse le skat."
    told_you: Vous ramassez le skat, et y trouvez {cards}.
  announce:
    told: "{player} annonce {value}."
    told_you: Vous annoncez {value}.
  play:
    label: Le jeu de la carte
    text: >-
      Le joueur qui suit le donneur entame, quel que soit le déclarant. On joue les 10 plis, sauf au nul, qui s'arrête
      dès que le déclarant en fait un. Par convention, on ne peut ni abandonner ni réclamer le reste des plis.
  doubling: >-
    Juste avant de jouer sa première carte, un défenseur peut contrer (Kontra), si l'autre ne l'a pas déjà fait. Le
    déclarant peut aussitôt surcontrer (Re).
  counting:
    label: Points et matadors
    whatever: worth
    text: >-
      Après un jeu à la couleur ou un grand, retournez le skat. Même à la main, il appartient au déclarant, et ses
      points s'ajoutent à ceux de ses plis.
  show_skat:
    told: Le skat contenait {cards}.
  count_points:
    told: Le déclarant a fait {value|point|points}.
  count_matadors:
    text: >-
      Comptez ensuite les matadors, sur les dix cartes jouées par le déclarant et le skat. Si {JC} s'y trouve, le jeu
      est « avec » autant d'atouts qu'il y en a sans trou à partir du plus fort. Sinon, il est « sans » autant d'atouts
      qu'il en manque au-dessus du meilleur. Avec ou sans, c'est le nombre de matadors.
    told: Le jeu compte {value|matador|matadors}.
  last_trick_takes_skat:
    text: {by: ramsch, true: "Au ramsch, le skat revient à celui qui fait le dernier pli."}
    told: "{player} ramasse aussi le skat : {cards}."
    told_you: "Vous ramassez aussi le skat : {cards}."

scoring:
  game:
    label: Jeu
    whatever: value
    aim: >-
      À chaque manche, le plus fort enchérisseur choisit un jeu et le joue seul contre les deux autres. La plupart des
      jeux se gagnent en faisant 61 des 120 points des cartes ; le nul, en ne faisant aucun pli.
    text: >-
      Le déclarant gagne à la couleur ou au grand avec 61 points ou plus, mais il lui en faut 90 s'il a annoncé
      schneider, et tous les plis s'il a annoncé schwarz ou ouvert. Il gagne un nul en ne faisant aucun pli. Un jeu
      gagné lui rapporte sa valeur. Un jeu perdu lui en coûte le double, même à la main.
  overbid:
    label: Enchère trop haute
    whatever: value
    text: >-
      Si le jeu vaut finalement moins que l'enchère, il est perdu, quels que soient les plis. Au lieu de ce qui précède,
      prenez le plus petit multiple de sa base qui atteint l'enchère : le déclarant en perd le double.
  ramsch:
    label: Ramsch
    text: >-
      Celui qui a ramassé le plus de points les perd, et en perd le double si un joueur n'a fait aucun pli. À égalité,
      deux joueurs perdent tous les deux ; à trois, personne ne perd. Qui fait tous les plis gagne au contraire 120. Ces
      détails varient d'une table à l'autre, et sont ici une convention.

settling:
  kontra:
    label: Contre
    text: >-
      Le contre double ce que le déclarant gagne ou perd, et le surcontre le double encore. Par convention, on n'en
      tient pas compte pour juger si l'enchère était trop haute.
  tournament:
    label: Points de tournoi
    text: Le déclarant qui gagne marque 50 de plus. Celui qui perd en perd 50 de plus, et chaque défenseur marque 40.

match:
  first_player: >-
    Le joueur qui suit le donneur est le premier (Vorhand), le suivant le deuxième (Mittelhand), et le donneur le
    troisième (Hinterhand).
  team_by: ""
  over: La partie dure {rounds|manche|manches}.
  rank_by:
    aim: Ayez le score le plus haut après {rounds|manche|manches}.
    text: Le score le plus haut l'emporte. Par convention, les joueurs à égalité en tête se partagent la victoire.

reasons:
  you must bid higher: vous devez enchérir plus haut
  you are not the caller: ce n'est pas à vous d'enchérir
  no game has that value: aucun jeu n'a cette valeur
  you are calling: c'est à vous d'enchérir
  null has no schneider or schwarz: il n'y a ni schneider ni schwarz au nul
  only a hand game can have an announcement: on ne fait d'annonce que dans un jeu à la main
  that null is worth less than the bid: ce nul vaut moins que l'enchère

examples:
  The lowest jack beats the ace of trumps: Le plus petit valet l'emporte sur l'as d'atout
  In null a jack is an ordinary card: Au nul, le valet est une carte comme une autre
  Hearts with 2, won with 61 card points: Cœur avec 2, gagné avec 61 points
  The jack of clubs in the skat makes a bid of 40 an overbid: Le valet de trèfle au skat rend l'enchère de 40 trop haute
  Null hand is enough for a bid of 35: Le nul à la main suffit pour une enchère de 35
  One trick loses a null at once: Un seul pli fait aussitôt perdre un nul
