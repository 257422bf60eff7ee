# Justin Alexander's encumbrance by stone, for 3E.
rules:
  load:
    system: stone-3e
    stone-3e:
      like: stone-counting
      steps:
        light: { limit: 3, perStrength: 0.5, least: 0.5, leastForSize: 0.25 }
        medium:
          {
            limit: 5,
            perStrength: 1,
            least: 1,
            leastForSize: 0.5,
            slowed: true,
            maxDex: 3,
            checkPenalty: -3,
            run: 4,
          }
        heavy:
          {
            limit: 10,
            perStrength: 2,
            least: 2,
            leastForSize: 1,
            slowed: true,
            maxDex: 1,
            checkPenalty: -6,
            run: 3,
          }
      roundLimits: up
      onTheLimit: heavier
      sizes:
        {
          fine: 0.0625,
          diminutive: 0.125,
          tiny: 0.25,
          small: 0.5,
          large: 2,
          huge: 4,
          gargantuan: 8,
          colossal: 16,
        }
      quadruped: 1.5
      leastArmour: 0.5
      armourSlows: true
      coinsPerUnit: 500
      poundsPerUnit: 10
      armour: { light: 1, medium: 3, heavy: 5 }
      shield: 1
      weapon: 1
      containers: { belt-pouch: 0.5, small-sack: 1, large-sack: 2, backpack: 3, large-backpack: 5 }
      heavyOver: 10
      bundle: 20
      bundlesPerUnit: 5
      looseChange: 20
      bodies: { tiny: 1, small: 2, medium: 12, large: 100, huge: 800, gargantuan: 6400 }
