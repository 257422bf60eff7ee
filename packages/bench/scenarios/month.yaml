title: A month of daily doses
party:
  - { name: Ada, hp: 40, saves: { fort: 5 } }
script:
  - repeat: 30
    do: [dose Ada abyss-dust, downtime 1d]
measure:
  - ever(Ada.drugs.abyss-dust.addicted)
