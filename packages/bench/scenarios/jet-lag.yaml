title: Eight nights, seven zones from home
party:
  - { name: Ada, saves: { fort: 4 } }
script:
  - teleport Ada zone=-7
  - repeat: 8
    do: [wait 16h, sleep Ada 8h carpet]
measure:
  - still lagged: Ada.jetLag > 0
