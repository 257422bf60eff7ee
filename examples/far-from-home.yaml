title: Three nights, six zones from home
party:
  - { name: Hild, saves: { fort: 4 } }
  - { name: Osric, saves: { fort: 4 } }
script:
  - teleport party zone=-6
  - repeat: 3
    do:
      - wait 16h
      - sleep Hild
      - sleep Osric aid carpet
      - wait 8h
      - wake party
measure:
  - Hild has adjusted: Hild.jetLag == 0
  - Osric has adjusted, with help: Osric.jetLag == 0
