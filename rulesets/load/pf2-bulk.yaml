# Pathfinder Second Edition: Bulk.
rules:
  load:
    system: pf2-bulk
    pf2-bulk:
      unit: Bulk
      units: Bulk
      roundTotal: down
      steps:
        unencumbered: { limit: 5 + strMod }
        encumbered: { limit: 10 + strMod, speedLoss: 10, ac: -1, stealth: -1, dexRolls: -1 }
      beast: 3
      coinsPerUnit: 1000
      poundsPerUnit: 7.5
      tinyUnder: 0.1
      lightUpTo: 4
      light: 0.1
      armour: { light: 1, medium: 2, heavy: 4 }
      bodies: { tiny: 1, small: 3, medium: 6, large: 12, huge: 24, gargantuan: 48 }
      items: { longsword: 1, short-sword: light, dagger: light, torch: light }
      kinds:
        armour: { is: ready armour, each: armour, blankLines: 0 }
        shield: { is: ready shield, blankLines: 0 }
        light-weapons: { is: ready light weapon, each: light, in: weapons }
        two-handed: { is: ready two-handed not ranged weapon, each: 2, in: weapons }
        weapons: { is: ready weapon, blankLines: 1 }
        worn: { is: [ready, not magical container], each: light * (lb > lightUpTo) }
        bodies:
          is: [body, chest]
          title: Bodies and chests
          each: [bodies, 'floor(lb / poundsPerUnit)']
          blankLines: 0
        coins: { is: coin, per: coinsPerUnit, round: down, in: packed }
        ammunition: { is: ammunition, bundle: 10, each: light, in: packed }
        packed-armour: { is: armour, each: armour, in: packed }
        packed-light-weapons: { is: light weapon, each: light, in: packed }
        packed-weapons: { is: weapon, in: packed }
        packed-tiny: { when: lb < tinyUnder, each: 0, in: packed }
        packed-light: { when: lb <= lightUpTo, each: light, in: packed }
        packed:
          each: max(1, floor(lb / poundsPerUnit))
          free: 2
          freeWith: [backpack, large-backpack]
          blankLines: 4
