# Justin Alexander's encumbrance by stone, for OD&D.
rules:
  load:
    system: stone-odd
    stone-odd:
      like: stone-counting
      steps:
        unburdened: { limit: 5, pace: 120 }
        light: { limit: 7, pace: 90 }
        medium: { limit: 10, pace: 60 }
        heavy: { limit: 20, pace: 30 }
      beast: 3
      coinsPerUnit: 150
      poundsPerUnit: 15
      armour: { light: 1, medium: 3, heavy: 5 }
      shield: 1
      weapon: 1
      containers: { belt-pouch: 0.5, small-sack: 1, large-sack: 2, backpack: 3, large-backpack: 5 }
      heavyOver: 10
      bundle: 20
      bundlesPerUnit: 5
      looseChange: 20
      bodies: { tiny: 1, small: 2, medium: 12, large: 100, huge: 800, gargantuan: 6400 }
