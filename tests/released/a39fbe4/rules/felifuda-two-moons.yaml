extends: felifuda
name: Feli-Fuda with two moons and no saké
scoring:
  two_moons:
    when: lune_blanche + lune_jaune in won
    points: 5
remove:
  scoring: [tsukimi_zake, hanami_zake]
