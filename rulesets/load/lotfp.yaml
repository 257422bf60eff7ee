# Lamentations of the Flame Princess: points for armour, oversized things and the length of the list.
rules:
  load:
    system: lotfp
    lotfp:
      unit: point
      steps:
        unencumbered: { limit: 1, pace: 120 }
        lightly-encumbered: { limit: 2, pace: 90 }
        heavily-encumbered: { limit: 3, pace: 60 }
        severely-encumbered: { limit: 4, pace: 30 }
      beast: 3
      coinsPerItem: 100
      poundsPerUnit: 60
      smallUpTo: 1
      heavyOver: 20
      armour: { light: 0, medium: 1, heavy: 2 }
      kinds:
        armour: { is: ready armour, each: armour, blankLines: 0 }
        oversized: { is: [shield, two-handed weapon] }
        packed-armour: { is: armour, each: 'max(1, armour)', in: oversized }
        heavy: { when: lb > heavyOver, each: ceil(lb / poundsPerUnit), in: oversized }
        # The bands end, so a beast's coins go by a point for as many as fill one band.
        beast-coins: { is: coin, when: beast, per: 5 * coinsPerItem, in: oversized }
        coins: { is: coin, per: coinsPerItem, round: up, in: items }
        weapons: { is: weapon, in: items }
        small: { is: [not clothing, packed], when: lb <= smallUpTo, bundle: all, in: items }
        items:
          free: 5 * (race == dwarf)
          bands: [6, 11, 16, 21]
          numbered: item
          blankLines: 5
        worn: { is: ready clothing, each: 0, blankLines: 0 }
