title: Ten days of owl's-eye, and ten without
rules:
  drugs:
    owls-eye:
      name: owl's-eye
      price: 8 gp
      taken: inhaled
      dc: 14
      buzz: 2d4 hours
      initial: [+2 reflex]
      secondary: [+2 dex, -1d4 wis]
      addictionDc: 11
      addictionThreshold: 3
      withdrawalDc: 12
      withdrawal: [insomnia, 1d3 dex damage]
      recoveryThreshold: 4
      compulsionDc: 11
party:
  - { name: Wren, class: rogue, level: 4, abilities: { dex: 16, con: 12 } }
script:
  - repeat: 10
    do: [dose Wren owls-eye, downtime 1d]
  - repeat: 10
    until: not Wren.drugs.owls-eye.addicted
    do: [downtime 1d]
measure:
  - ever addicted: ever(Wren.drugs.owls-eye.addicted)
  - broke the habit: Wren.drugs.owls-eye.recovering given ever(Wren.drugs.owls-eye.addicted)
  - lowest Dexterity: min(Wren.abilities.dex)
