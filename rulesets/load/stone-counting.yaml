# How the stone systems count. Each is like this, and adds its steps and figures.
rules:
  load:
    stone-counting:
      unit: stone
      rankLootBy: weight
      heavyOver: 10
      bundle: 20
      bundlesPerUnit: 5
      looseChange: 20
      leastArmour: # with a value, armour scales with its wearer's size, down to this
      kinds:
        armour:
          is: armour
          each: [stones, 'max(leastArmour, armour * sizes)', armour]
          blankLines: 0
        shield: { is: shield, each: [stones, shield], blankLines: 0 }
        rated: { when: stones >= 0, each: stones, in: heavy }
        weapons: { is: ready not light weapon, each: weapon, blankLines: 1 }
        stowed-weapons: { is: not light weapon, in: bundles }
        light-weapons: { is: weapon, bundle: bundle, in: bundles }
        loose-change: { is: coin, when: rulings.looseChange, upTo: looseChange, most: 1, in: bundles }
        coins:
          { title: Coins and gems, is: [coin, gem], per: coinsPerUnit, round: partialStones, needsRoom: true }
        bodies:
          is: body
          each: [bodies, 'max(1, floor(lb / poundsPerUnit + 0.5))']
          in: heavy
        heavy:
          title: Heavy items
          when: lb > heavyOver
          each: max(1, floor(lb / poundsPerUnit + 0.5))
        bundles:
          bundle: bundle
          freeInUse: true
          per: bundlesPerUnit
          round: partialStones
          needsRoom: true
          numbered: bundle
          blankLines: 4
        free: { title: Worn, is: ready clothing, each: 0, blankLines: 0 }
      capacity: [containers, holds / poundsPerUnit, 0]
      room: [stones, bodies, 'max(1, floor(lb / poundsPerUnit + 0.5))']
