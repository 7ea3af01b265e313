name: Scopa
about: Prenez par paires et par sommes, et videz la table. Cartes françaises, le valet au-dessus de la dame

deck:
  text:
    by: deck
    court: On joue avec 40 cartes. Retirez les 8, les 9 et les 10 d'un jeu de 52.
    numeric: On joue avec 40 cartes, numérotées de 1 à 10 dans chacune des quatre couleurs.
  ranks:
    1: {typed: [as]}

options:
  deck:
    label: Cartes
    about: Sans figures, les cartes vont de 1 à 10
    choices: {court: avec figures, numeric: sans figures}

attributes:
  value:
    means: la valeur
    text:
      by: deck
      court: Chaque carte a une valeur, qui sert aux prises. {value by card}
      numeric: La valeur d'une carte est son numéro.

examples:
  A pair comes before a sum: Une paire passe avant une somme
  Emptying the table is a scopa: Vider la table, c'est faire une scopa
  A card takes only one of two that match it: Entre deux cartes de même valeur, on n'en prend qu'une
  Any sum may be chosen: On choisit la somme que l'on veut
  The queen is 8 and the jack 9: La dame vaut 8 et le valet 9
  A card laid on an empty table is no scopa: Poser une carte sur une table vide n'est pas une scopa
  Level sevens are settled by the sixes: À égalité de 7, les 6 départagent
