# Two evenings of a campaign, for the walk-through in docs/gm-guide.md.
title: The salt road
seed: salt-road
rules:
  load: { system: stone-3e }
party:
  - name: Brakka
    race: dwarf
    class: fighter
    level: 3
    abilities: { str: 14, con: 14 }
    gear: [leather, shield, longsword, backpack, 6 torches, 40 gp, 4 abyss-dust]
  - name: Ilse
    class: wizard
    level: 3
    abilities: { str: 11, int: 16 }
    gear: [dagger, backpack, rope, 4 rations, { name: salt idol, lb: 20, value: 250 }]
script:
  - mark First evening
  - wait 12h
  - dose Brakka abyss-dust willing d4=2,3,1
  - sleep party 8h d4=2
  - dose Brakka abyss-dust willing d4=1,1,2
  - downtime 1d d4=1
  - note The caravan reaches the salt pans
  - mark Second evening
  - wait 12h
  - dose Brakka abyss-dust willing d4=3,2,2
  - wait 10m d4=3 d20=4
  - teleport party zone=+5
  - sleep party 8h Brakka.d20=17 Ilse.d20=12
  - damage Brakka 6
  - set Brakka hp=27 why="the trap had already been sprung"
