# A plain expedition for comparing load systems: a roster, a walk, a generated dungeon, and several trips. Try:
#   tallystone loads examples/open-table.yaml --html loads.html
title: The open table
seed: open-table

# Everyone packs light enough to have room for loot under every system.
party:
  - {
      name: Aldith,
      class: fighter,
      level: 3,
      abilities: { str: 17, con: 14 },
      gear: &mailed [chainmail, shield, longsword, backpack],
    }
  - { name: Borin, race: dwarf, class: fighter, level: 3, abilities: { str: 16, con: 15 }, gear: *mailed }
  - { name: Cass, class: cleric, level: 3, abilities: { str: 15, con: 13, wis: 15 }, gear: *mailed }
  - {
      name: Dunstan,
      class: barbarian,
      level: 3,
      abilities: { str: 17, dex: 14, con: 14 },
      gear: &light [leather, shield, longsword, backpack],
    }
  - {
      name: Elowen,
      race: elf,
      class: ranger,
      level: 3,
      abilities: { str: 14, dex: 16, con: 12 },
      gear: *light,
    }
  - {
      name: Fenn,
      class: rogue,
      level: 3,
      abilities: { str: 13, dex: 17, con: 12, cha: 14 },
      gear: [leather, short-sword, backpack],
    }
  - { name: Gisla, class: paladin, level: 3, abilities: { str: 16, con: 12, cha: 15 }, gear: *mailed }
  - {
      name: Hob,
      class: wizard,
      level: 3,
      abilities: { str: 12, dex: 15, con: 13, int: 16 },
      gear: [dagger, crossbow, 20 bolts, backpack],
    }

expedition:
  trips: 3
  partySize: 5
  downtime: 7d
  journey: { miles: 8, terrain: plains }
  supplies: [10 torches, 15 rations, 4 potions, 5 large-sacks]
  tactics: greedy
  dungeon: { name: the barrows, seed: barrows, levels: 3, roomsPerLevel: 18 }

measure:
  - Gold brought home: expedition.gold
  - Gold left for its weight: expedition.goldLeftFor.weight
  - Gold left for want of room: expedition.goldLeftFor.room
  - Gold thrown away: expedition.goldDropped
  - Deaths: expedition.deaths
  - Nobody comes home: expedition.wipe
