name: Coinche
about: La belote aux enchères. Annoncez les points que fera votre camp, ou coinchez l'adversaire

deck:
  text: On joue avec {count(all_cards)} cartes. Retirez d'un jeu de 52 les cartes du 2 au 6.

options:
  declarations: {label: Annonces, about: Les suites et les carrés comptent pour le camp qui a la meilleure annonce}
  double_out_of_turn: {label: Coinche à la volée, about: Chaque adversaire peut coincher sans attendre son tour}
  special_trumps: {label: Sans atout et tout atout, about: On peut demander sans atout ou tout atout}
  heavy_failure:
    label: Chute aggravée
    about: Un capot demandé et manqué, ou une chute sans aucun pli, coûte 250 au lieu de 160

counters:
  bid: {label: Contrat, means: le montant de l'enchère}
  special:
    label: Contrat spécial
    means: le contrat spécial
    choices: {no_trumps: sans atout, all_trumps: tout atout}
  multiplier: {label: Multiplicateur, means: le multiplicateur}
  belote: {label: Belote, means: les points de belote de votre camp}
  fours_announced: {label: Carrés, means: le nombre de carrés que vous avez annoncés}
  run_announced: {label: Suite de, means: la longueur de votre meilleure suite}
  second_run_announced: {label: Seconde suite de, means: la longueur de votre seconde suite}
  declared: {label: Annonces, means: les points d'annonces de votre camp}

attributes:
  is_trump: {label: Compte comme atout, text: ""}
  strength:
    text:
      - >-
        À l'atout, l'ordre est, de la plus forte carte à la plus faible : valet, 9, as, 10, roi, dame, 8, 7. Dans les
        autres couleurs : as, 10, roi, dame, valet, 9, 8, 7.
      - by: special_trumps
        true: >-
          À tout atout, chaque couleur suit l'ordre de l'atout, mais aucune n'en coupe une autre. À sans atout, toutes
          suivent l'ordre ordinaire.
  worth:
    whatever: [trump_worth, plain_worth, all_trumps_worth]
    text: ""
  trump_worth:
    label: Points à l'atout
    means: la valeur à l'atout
    text: À l'atout, les cartes valent les points suivants. {trump_worth by card}
  plain_worth:
    label: Points hors atout
    means: la valeur hors atout
    text:
      - Hors atout, les cartes valent les points suivants. {plain_worth by card}
      - {by: special_trumps, true: "À sans atout, les quatre couleurs valent ces points, sauf l'as, qui en vaut 19."}
  all_trumps_worth:
    label: Points à tout atout
    means: la valeur à tout atout
    text: {by: special_trumps, true: "À tout atout, les cartes valent les points suivants. {all_trumps_worth by card}"}
  place: {label: Place dans une suite, text: ""}
  four_points: {label: Points du carré, text: ""}

rules:
  opponent: {means: le joueur suivant}
  higher_bids: {means: les montants supérieurs à la dernière enchère}
  beaters: {means: vos atouts qui battent toutes les cartes du pli, whatever: strength}
  dealt: {means: les cartes que vous avez reçues}
  made: {means: votre camp a réussi son contrat}
  failed: {means: votre camp a chuté}
  auction_over: ""
  playable:
    whatever: strength
    text:
      - L'entame est libre. Les autres joueurs doivent fournir la couleur demandée s'ils le peuvent.
      - >-
        Si l'on demande de l'atout, vous devez en plus monter sur le plus fort atout du pli si vous le pouvez, même sur
        celui de votre partenaire. Si vous n'avez pas d'atout, jouez la carte de votre choix.
      - >-
        Si l'on demande une autre couleur, vous fournissez sans être tenu de monter. Si vous ne pouvez pas fournir et
        que votre partenaire est maître, jouez la carte de votre choix (même, par convention, un atout plus faible que
        le sien). Si un adversaire est maître, vous devez couper, et surcouper si le pli est déjà coupé. Si vous ne le
        pouvez pas, jouez la carte de votre choix : on n'est jamais obligé de sous-couper.
      - {by: special_trumps, true: "À tout atout, il faut monter dans la couleur demandée chaque fois qu'on le peut."}
  fours:
    label: Carrés
    text: >-
      Un carré réunit les quatre cartes d'une même hauteur. Celui de valets vaut 200, celui de 9 vaut 150, et ceux d'as,
      de 10, de rois et de dames valent 100. Les 7 et les 8 ne font pas de carré.
  best_run:
    label: Votre meilleure suite
    also: run_points
    whatever: fours
    text: >-
      Une suite réunit trois, quatre ou cinq cartes d'une même couleur qui se suivent dans cet ordre, même à l'atout :
      {ranks by place}. Une carte ne sert que dans une annonce. Mettez d'abord vos carrés de côté, puis prenez la plus
      longue suite qui reste, aussi haute que possible, et une seconde s'il y en a une. Trois cartes (une tierce) valent
      20, quatre cartes (un cinquante) 50, et cinq cartes (un cent) 100.
  run_points: {label: Points d'une suite, text: ""}
  sides_best:
    label: Meilleure annonce de votre camp
    whatever: [fours, best_run]
    text: >-
      Tout carré bat toute suite. Le meilleur est celui de valets, puis celui de 9, puis, par convention, ceux d'as, de
      10, de rois et de dames. Entre deux suites, la meilleure est la plus longue ; à égalité, celle qui monte le plus
      haut ; à égalité encore, celle d'atout.

moves:
  bid:
    label: Enchérir
    prompt: À vous de parler. Une enchère de 250 est un capot.
    text: >-
      Enchérir, c'est proposer un atout et les points que votre camp s'engage à faire : 80, 90, et ainsi de suite de dix
      en dix jusqu'à 160 (plafond fixé par convention). Au-dessus vient le capot, qui promet les 8 plis et compte pour
      250. Chaque enchère doit dépasser la précédente, même celle de votre partenaire, et peut sauter des paliers.
      Aucune couleur ne prime sur une autre.
    told: {by: points, 250: "{player} demande un capot à {trumps}.", else: "{player} demande {points} à {trumps}."}
    told_you: {by: points, 250: "Vous demandez un capot à {trumps}.", else: "Vous demandez {points} à {trumps}."}
  special_bid:
    label: Enchère spéciale
    text: Au lieu d'une couleur, on peut demander sans atout ou tout atout.
    told: {by: points, 250: "{player} demande un capot à {trumps}.", else: "{player} demande {points} à {trumps}."}
    told_you: {by: points, 250: "Vous demandez un capot à {trumps}.", else: "Vous demandez {points} à {trumps}."}
  double:
    label: Coincher
    text: Si la dernière enchère est celle d'un adversaire, vous pouvez la coincher. On ne peut alors plus enchérir.
    told: "{player} coinche !"
    told_you: Vous coinchez !
  redouble:
    label: Surcoincher
    also: next_speaker
    prompt: Vous surcoinchez ou vous passez ?
    text: >-
      Le joueur qui suit celui qui a coinché peut passer ou surcoincher ; s'il passe, son partenaire a le même choix. La
      surcoinche, ou la seconde passe, clôt les enchères.
    told: "{player} surcoinche !"
    told_you: Vous surcoinchez !
  wait: {label: Attendre, prompt: "Vous coinchez à la volée ou vous attendez ?", text: "", told: "", told_you: ""}

steps:
  deal_hands: Mélangez, puis donnez 8 cartes à chaque joueur, par 3, 2 et 3. Il n'y a pas de retourne.
  bidding:
    whatever: [speak, auction_over]
    text: >-
      La parole fait autant de tours qu'il le faut, et qui a passé peut encore parler ensuite. Une enchère suivie de
      trois passes est définitive.
  speak: {whatever: [moves.bid, special_bid, double, redouble], text: "À votre tour, passez, enchérissez ou coinchez."}
  out_of_turn: >-
    On peut coincher à la volée, sans attendre son tour : après chaque enchère, et après chaque passe qui laisse les
    enchères ouvertes, les deux adversaires en ont le droit.
  close_auction:
    text: >-
      La dernière enchère devient le contrat, et fixe l'atout. Son camp est celui des preneurs, et l'autre la défense.
      Quel que soit le preneur, le joueur qui suit le donneur entame le premier pli.
    told: "Le contrat revient à {player}."
    told_you: Le contrat vous revient.
  announce:
    whatever: [fours, best_run, run_points]
    text: >-
      En jouant votre première carte, dites quelles sortes d'annonces vous avez reçues, carrés ou suites, sans les
      montrer. Par convention, on ne peut en taire aucune.
  announce_fours:
    told: {by: value, 0: "", 1: "{player} annonce un carré.", else: "{player} annonce deux carrés."}
    told_you: {by: value, 0: "", 1: Vous annoncez un carré., else: Vous annoncez deux carrés.}
  announce_run:
    told:
      by: value
      0: ""
      3: "{player} annonce une tierce."
      4: "{player} annonce un cinquante."
      5: "{player} annonce un cent."
    told_you:
      {by: value, 0: "", 3: Vous annoncez une tierce., 4: Vous annoncez un cinquante., 5: Vous annoncez un cent.}
  announce_second_run:
    told: {by: value, 0: "", 3: "{player} a aussi une tierce.", 4: "{player} a aussi un cinquante."}
    told_you: {by: value, 0: "", 3: Vous avez aussi une tierce., 4: Vous avez aussi un cinquante.}
  declare:
    whatever: [fours, best_run, run_points, sides_best]
    text: >-
      Après l'entame du deuxième pli, le camp qui a la meilleure annonce montre toutes celles des deux partenaires, et
      les compte toutes. L'autre n'en compte aucune. Si les meilleures annonces des deux camps se valent, personne n'en
      compte.
    told: "{player} montre {cards}."
    told_you: Vous montrez {cards}.
  note_belote:
    text:
      - >-
        Le joueur qui a le roi et la dame d'atout a la belote. Par convention, elle est annoncée d'office, quand il joue
        la seconde de ces cartes.
      - {by: declarations, true: Toutes deux peuvent aussi servir dans une annonce.}
      - {by: special_trumps, true: "Il n'y a pas de belote à sans atout. À tout atout, chaque couleur a la sienne."}
    told: Belote et rebelote pour {player} !
    told_you: Belote et rebelote pour vous !

scoring:
  card_points:
    label: Points des cartes
    whatever: worth
    text: Les points de toutes les cartes des plis de votre camp.
  last_trick:
    label: Dix de der
    text: 10 points pour le dernier pli, ou 100 à la place si votre camp a fait les 8 plis.
  belote: {label: Belote, text: "20 points pour une belote, quel que soit le camp qui en a ramassé les cartes."}
  declarations:
    label: Annonces
    text: >-
      Les points des annonces que votre camp a montrées. Un camp qui ne fait aucun pli les cède à l'autre (par
      convention, même s'il s'agit des preneurs).

settling:
  contract:
    label: Contrat réussi
    aim:
      - >-
        Les deux camps se disputent aux enchères le choix de l'atout. Celui qui l'emporte doit ensuite faire les points
        qu'il a promis, et en faire plus que l'autre.
    text:
      - >-
        Les preneurs réussissent si leur total atteint le contrat et dépasse celui de la défense ; l'égalité ne suffit
        pas. Un capot demandé ne se réussit qu'en faisant tous les plis. Ils ajoutent le montant du contrat à leur
        total, et la défense marque le sien.
      - Si le contrat a été coinché, ils marquent à la place 160, ou 250 s'ils ont fait tous les plis,
      - {by: declarations, true: "plus les annonces montrées par l'un ou l'autre camp,"}
      - plus le contrat et leur propre belote, le tout multiplié par 2, ou par 4 après une surcoinche.
  defeated:
    label: Contrat chuté
    text:
      - Si les preneurs chutent, la défense marque 160 à la place de son total,
      - {by: heavy_failure, true: "ou 250 s'ils avaient demandé un capot ou n'ont fait aucun pli,"}
      - {by: declarations, true: "plus les annonces montrées par l'un ou l'autre camp,"}
      - plus le contrat et sa propre belote. Le tout est multiplié par 2 après une coinche, par 4 après une surcoinche.
  belote_only:
    label: Points perdus
    text: >-
      Les preneurs qui chutent ne marquent que leur belote, s'ils l'ont. Il en va de même pour la défense quand un
      contrat coinché ou surcoinché est réussi.
  rounding:
    label: Arrondi
    text: >-
      Le score de chaque camp pour la manche est arrondi à la dizaine la plus proche, vers le haut s'il finit par 5.
      L'arrondi vient en dernier : il ne sauve jamais un contrat.

match:
  over:
    text:
      - >-
        La partie s'arrête quand un camp a {target|point|points} ou plus. Ce chiffre est une convention, tout comme le
        fait de ne regarder les scores qu'une fois la manche comptée. En cas d'égalité, on continue jusqu'à ce qu'un
        camp mène.
      - >-
        La belote seule ne fait pas sortir un camp dans une manche où il chute ou ne fait aucun pli. Il est alors censé
        rester en dessous de {target} tant qu'il n'a pas fait un pli dans une manche suivante.
  rank_by:
    also: over
    whatever: target
    aim: La partie se joue en {target|point|points}.
    text: À cette exception près, le score le plus haut l'emporte.

reasons:
  you must bid higher: vous devez enchérir plus haut
  you must beat the best trump: vous devez couper ou monter à l'atout
  a double stops the bidding: on n'enchérit plus après une coinche
  no opponent holds the bid: on ne coinche que l'enchère d'un adversaire
  nobody doubled: personne n'a coinché

examples:
  After a double, the takers may only pass or redouble: Coinchés, les preneurs ne peuvent que passer ou surcoincher
  Three passes end the bidding: Trois passes mettent fin aux enchères
  You must overtrump if you can: Il faut surcouper quand on le peut
  You need not play a trump that cannot win: On n'est pas obligé de sous-couper
  The 9 of trumps beats the ace: Le 9 d'atout l'emporte sur l'as
  A bid of 100 is made with 85 and belote: Un contrat de 100 est réussi avec 85 et la belote
  Doubled, the same contract leaves the defenders nothing: Coinché, le même contrat ne laisse rien à la défense
  A bid of 100 fails with 79 and belote: Un contrat de 100 chute avec 79 et la belote
  At 81 all, a bid of 80 fails: À 81 partout, un contrat de 80 chute
  A capot is bid and made: Un capot demandé et réussi
