name: Scopa italienne
about: La Scopa comme on la joue en Italie, avec la primiera et sans scopa à la dernière carte

options:
  court_order:
    about: En Italie, le valet vaut 8 et le cavalier 9. L'ordre français est l'inverse
  napola: {about: "L'as, le 2 et le 3 de deniers valent 3 points, et chaque denier qui prolonge la suite 1 de plus"}
  napola_cap: {about: "Le plus que rapporte une napola. À 10, les dix deniers gagnent la partie"}
  re_bello: {about: Le roi de deniers vaut 1 point}

scoring:
  diamonds: {label: Le plus de deniers}
  seven_of_diamonds: {label: Settebello}

examples:
  A 5 takes the 5, a Fante either sum, and a 2 nothing: Le 5 prend le 5, le valet l'une des deux sommes, et le 2 rien
  A primiera of 78 beats one of 76: Une primiera de 78 bat une primiera de 76
  A napola stops at the first gap: La napola s'arrête à la première carte qui manque
  A napola needs the ace, 2 and 3: Pas de napola sans l'as, le 2 et le 3
