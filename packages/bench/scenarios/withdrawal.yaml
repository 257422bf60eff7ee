title: Eight days off barbarian's blood, which is offered each morning
party:
  - { name: Ada, hp: 40, saves: { fort: 6, will: 12 }, addictedTo: [barbarians-blood] }
script:
  - repeat: 8
    do: [offer Ada barbarians-blood, downtime 1d]
measure:
  - Con: Ada.abilities.con
