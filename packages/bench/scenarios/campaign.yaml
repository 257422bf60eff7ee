# Ten entries a day of a campaign with drugs, travel and gear. The benchmark sets the number of days.
title: A long campaign
seed: long
rules:
  load: { system: stone-3e }
party:
  - {
      name: Ada,
      class: fighter,
      level: 5,
      abilities: { str: 14, con: 14 },
      gear: [chainmail, longsword, backpack],
    }
  - { name: Bram, class: cleric, level: 5, gear: [leather, shield, backpack, 6 torches] }
  - { name: Cora, race: elf, class: wizard, level: 5, gear: [dagger, backpack, 200 gp] }
  - { name: Dunn, race: dwarf, class: rogue, level: 5, gear: [leather, short-sword, backpack] }
script:
  - repeat: 1000
    do:
      - dose Ada snakeweed
      - wait 2h
      - teleport Bram zone=+3
      - pickup Dunn 100 gp
      - offer Ada snakeweed
      - wait 15h
      - drop Dunn 100 gp
      - sleep party 7h
      - teleport Bram zone=0
      - note The road goes on
