title: Four people, eight days of abyss dust
party: [Ada, Bram, Cora, Dunn]
script:
  - repeat: 8
    do: [dose party abyss-dust, downtime 1d]
measure:
  - Dunn.drugs.abyss-dust.timesAddicted >= 1
