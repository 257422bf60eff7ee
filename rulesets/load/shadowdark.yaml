# Shadowdark: gear slots by Strength.
rules:
  load:
    system: shadowdark
    shadowdark:
      unit: slot
      sheet: slots
      steps:
        unburdened:
          limit: max(str, 10)
      beast: 3
      coinsPerUnit: 100
      freeCoins: 100
      poundsPerUnit: 15
      tinyUnder: 0.1
      armour: { light: 1, medium: 2, heavy: 3 }
      items: { ration: { bundle: 3 } }
      kinds:
        armour: { is: armour, each: armour }
        coins: { is: coin, free: freeCoins, per: coinsPerUnit }
        gems: { is: gem, per: 10 }
        backpacks: { is: [backpack, large-backpack], free: 1 }
        ammunition: { is: ammunition, bundle: 20, in: gear }
        worn: { is: ready clothing, each: 0, in: gear }
        tiny: { is: not weapon, when: lb < tinyUnder, each: 0, in: gear }
        heavy: { when: lb >= 2 * poundsPerUnit, each: floor(lb / poundsPerUnit), in: gear }
        gear: {}
