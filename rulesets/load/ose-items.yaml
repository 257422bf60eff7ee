# Old-School Essentials: items, counted apart as equipped and packed.
rules:
  load:
    system: ose-items
    ose-items:
      unit: item
      sheet: slots
      counts: [equipped, packed]
      steps:
        unburdened: { limit: { equipped: 3, packed: 10 }, pace: 120 }
        light: { limit: { equipped: 5, packed: 12 }, pace: 90 }
        medium: { limit: { equipped: 7, packed: 14 }, pace: 60 }
        heavy: { limit: { equipped: 9, packed: 16 }, pace: 30 }
      beast: 3
      coinsPerUnit: 100
      poundsPerUnit: 15
      tinyUnder: 0.1
      armour: { light: 1, medium: 2, heavy: 2 }
      items: { torch: { bundle: 3 }, ration: { bundle: 3 } }
      kinds:
        armour: { is: ready armour, each: armour, count: equipped }
        shield: { is: ready shield, count: equipped }
        two-handed: { is: ready two-handed weapon, each: 2, in: weapons }
        weapons: { is: ready weapon, count: equipped }
        coins: { title: Coins and gems, is: [coin, gem], per: coinsPerUnit, count: packed }
        ammunition: { is: ammunition, each: 0, in: gear }
        worn: { is: ready clothing, each: 0, in: gear }
        tiny: { when: lb < tinyUnder, each: 0, in: gear }
        packed-armour: { is: armour, each: armour, in: gear }
        heavy: { is: not shield, when: lb >= 2 * poundsPerUnit, each: floor(lb / poundsPerUnit), in: gear }
        gear: { freeInUse: true, count: packed }
