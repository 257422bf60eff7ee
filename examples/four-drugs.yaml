# Is any of the four sample drugs worth taking into a dungeon? docs/tutorial-drug.md reads the answer.
#   tallystone sweep examples/four-drugs.yaml --html four-drugs.html
title: Four drugs in the dungeon
seed: poppy
party:
  - {
      name: Aldith,
      class: fighter,
      level: 3,
      abilities: { str: 16, con: 13 },
      gear: [chainmail, shield, longsword, backpack],
    }
  - {
      name: Bertram,
      class: barbarian,
      level: 3,
      abilities: { str: 17, con: 14 },
      gear: [chainmail, shield, battleaxe, backpack],
    }
  - {
      name: Cosmo,
      class: ranger,
      level: 3,
      abilities: { str: 14, dex: 16 },
      gear: [studded-leather, longsword, backpack],
    }
  - {
      name: Dervla,
      class: rogue,
      level: 3,
      abilities: { str: 12, dex: 18 },
      gear: [leather, short-sword, backpack],
    }
expedition:
  dungeon: { levels: 2, roomsPerLevel: 12 }
  journey: { miles: 24 }
  supplies: [12 torches, 16 rations]
  trips: 2
  tactics: greedy
variants:
  sober: {}
  abyss dust:
    party.*.gear.+: 4 abyss-dust
    expedition.tactics.orders.+:
      {
        each: party,
        when: expedition.foes.facing and not self.drugs.abyss-dust.buzzed,
        do: dose self abyss-dust willing,
      }
  barbarian's blood:
    party.*.gear.+: 4 barbarians-blood
    expedition.tactics.orders.+:
      {
        each: party,
        when: expedition.where == dungeon and not self.drugs.barbarians-blood.buzzed,
        do: dose self barbarians-blood willing,
      }
  shadebane:
    party.*.gear.+: 4 shadebane
    expedition.tactics.orders.+:
      {
        each: party,
        when: expedition.where == dungeon and not self.drugs.shadebane.buzzed,
        do: dose self shadebane willing,
      }
  snakeweed:
    party.*.gear.+: 4 snakeweed
    expedition.tactics.orders.+:
      {
        each: party,
        when: expedition.where == dungeon and not self.drugs.snakeweed.buzzed,
        do: dose self snakeweed willing,
      }
measure:
  Gold brought home: expedition.gold
  Fights won: fights.won
  Dead: count(not party.alive)
  Addictions:
    sum(party.drugs.abyss-dust.timesAddicted + party.drugs.barbarians-blood.timesAddicted +
    party.drugs.shadebane.timesAddicted + party.drugs.snakeweed.timesAddicted)
