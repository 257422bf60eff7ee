# B/X: everything is weighed in coins.
rules:
  load:
    system: bx-coins
    bx-coins:
      unit: coin
      steps:
        unburdened: { limit: 400, pace: 120 }
        light: { limit: 600, pace: 90 }
        medium: { limit: 800, pace: 60 }
        heavy: { limit: 1600, pace: 30 }
      beast: 3
      poundsPerUnit: 0.1
      armour: { light: 200, medium: 400, heavy: 500 }
      shield: 100
      gear: 80
      heavyOver: 20
      items: { dagger: 10, short-sword: 30, longsword: 60 }
      kinds:
        armour: { is: armour, each: armour, blankLines: 0 }
        shield: { is: shield, each: shield, blankLines: 0 }
        weapons: { is: weapon, each: lb / poundsPerUnit, blankLines: 1 }
        coins: { title: Coins and gems, is: [coin, gem] }
        treasure: { title: Other loot, is: [treasure, body, chest], each: lb / poundsPerUnit }
        heavy: { when: lb > heavyOver, each: lb / poundsPerUnit, in: treasure }
        gear: { title: Ordinary gear, each: gear, most: gear, blankLines: 4 }
