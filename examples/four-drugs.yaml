# Is any of the four sample drugs worth taking into a dungeon? docs/tutorial-drug.md reads the answer.
#   tallystone sweep examples/four-drugs.yaml --html four-drugs.html
title: Four drugs in the dungeon
seed: poppy
let: { drug: snakeweed, doses: 4 }
party:
  - { name: Aldith, class: fighter, level: 3, gear: [chainmail, shield, longsword, backpack] }
  - { name: Bertram, class: barbarian, level: 3, gear: [chainmail, shield, battleaxe, backpack] }
  - { name: Cosmo, class: ranger, level: 3, gear: [studded-leather, longsword, backpack] }
  - { name: Dervla, class: rogue, level: 3, gear: [leather, short-sword, backpack] }
script:
  - { each: party, do: pickup self $doses $drug }
expedition:
  dungeon: { levels: 2, roomsPerLevel: 12 }
  supplies: [12 torches, 16 rations]
  trips: 2
  tactics:
    preset: greedy
    orders:
      - each: party
        when: expedition.where == dungeon and not self.drugs.$drug.buzzed
        do: dose self $drug willing
variants:
  sober: { script: [], expedition.tactics.orders: [] }
  abyss dust: { let.drug: abyss-dust }
  barbarian's blood: { let.drug: barbarians-blood }
  shadebane: { let.drug: shadebane }
  snakeweed: { let.drug: snakeweed }
measure:
  Gold brought home: expedition.gold
  Fights won: fights.won
  Someone dies: not all(party.alive)
  People hooked: count(party.drugs.$drug.timesAddicted >= 1)
