# Justin Alexander's encumbrance by stone, for 5E.
rules:
  load:
    system: stone-5e
    stone-5e:
      like: stone-counting
      steps:
        unburdened: { limit: 10, perStrength: 1, dividedBy: 3 }
        encumbered: { limit: 20, perStrength: 2, dividedBy: 3, least: 0.5, speedLoss: 10 }
        heavily-encumbered: { limit: 10, perStrength: 1, speedLoss: 20, disadvantage: true }
      roundLimits: down
      sizes: { fine: 0.5, diminutive: 0.5, tiny: 0.5, large: 2, huge: 4, gargantuan: 8, colossal: 16 }
      quadruped: 2
      armour: { light: 1, medium: 2, heavy: 4 }
      shield: 0.5
      weapon: 0.5
      coinsPerUnit: 750
      poundsPerUnit: 15
      containers: { belt-pouch: 0.5, small-sack: 1, large-sack: 1, backpack: 2, large-backpack: 4 }
      heavyOver: 10
      bundle: 20
      bundlesPerUnit: 5
      looseChange: 20
      bodies: { tiny: 1, small: 2, medium: 12, large: 100, huge: 800, gargantuan: 6400 }
