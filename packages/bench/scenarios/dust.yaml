title: Eight days on abyss dust, with rolled buzzes and effects
party:
  - { name: Ada, hp: 40, saves: { fort: 3 } }
script:
  - repeat: 8
    do: [dose Ada abyss-dust, downtime 1d]
measure:
  - ever addicted: Ada.drugs.abyss-dust.timesAddicted >= 1
