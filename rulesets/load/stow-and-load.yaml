# Stow & Load: steps of equal size, and only the head of the list within reach.
rules:
  load:
    system: stow-and-load
    stow-and-load:
      unit: load
      units: load
      rankLootBy: weight
      steps:
        not-encumbered: { pace: 120, stealth: 1, encounterRange: -1 }
        lightly-encumbered: { pace: 90 }
        moderately-encumbered: { pace: 60, stealth: -1, encounterRange: 1 }
        greatly-encumbered: { pace: 30, stealth: -2, encounterRange: 2, losesFirstRound: true }
      perStep: 8
      limitPerStep: max(1, perStep + strMod)
      stow: 4
      atHand: max(0, stow + dexMod)
      digging: 1d4-1
      bxModifiers:
        - { from: 0, adds: -3 }
        - { from: 4, adds: -2 }
        - { from: 6, adds: -1 }
        - { from: 9, adds: 0 }
        - { from: 13, adds: 1 }
        - { from: 16, adds: 2 }
        - { from: 18, adds: 3 }
      dice: [4, 6, 8, 10, 12]
      thrownBundle: 3
      ammunitionBundle: 20
      coinsPerUnit: 100
      armour: { light: 2, medium: 4, heavy: 6 }
      shield: 2
      bodies: { small: 3, medium: 6 }
      freeUnder: 1
      poundsPerUnit: 5
      packsAs: stone-odd
      kinds:
        armour: { is: armour, bundle: [perLoad, 1], each: [load, armour], blankLines: 0 }
        shield: { is: shield, bundle: [perLoad, 1], each: [load, armour, shield], blankLines: 0 }
        ammunition:
          {
            is: ammunition,
            when: dieSize > 0,
            bundle: [perLoad, ammunitionBundle],
            each: [load, dieSize],
            in: weapons,
          }
        thrown:
          {
            is: thrown,
            when: dieSize > 0,
            bundle: [perLoad, thrownBundle],
            each: [load, dieSize],
            in: weapons,
          }
        weapons: { when: dieSize > 0, bundle: [perLoad, 1], each: [load, dieSize], blankLines: 1 }
        coins: { is: coin, per: coinsPerUnit }
        supplies: { when: perLoad > 0, bundle: perLoad, each: [load, 1], in: gear }
        weightless: { is: [gem, not magical container, ready clothing], each: [load, 0], in: gear }
        slight: { when: lb < freeUnder, each: [load, 0], in: gear }
        gear: { title: Other gear, each: [load, bodies, ceil(lb / poundsPerUnit)], blankLines: 4 }
