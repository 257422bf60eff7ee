# The variant encumbrance of the 5E SRD.
rules:
  load:
    system: pounds-5e
    pounds-5e:
      unit: lb
      steps:
        unburdened: { limit: 5 * str }
        encumbered: { limit: 10 * str, speedLoss: 10 }
        heavily-encumbered: { limit: 15 * str, speedLoss: 20, disadvantage: true }
      sizes: { fine: 0.5, diminutive: 0.5, tiny: 0.5, large: 2, huge: 4, gargantuan: 8, colossal: 16 }
      coinsPerUnit: 50
      kinds:
        armour: { is: armour, each: weight, blankLines: 0 }
        shield: { is: shield, each: weight, blankLines: 0 }
        weapons: { is: [weapon, ammunition], each: weight, blankLines: 1 }
        coins: { is: coin, each: 1 / coinsPerUnit }
        gear: { title: Other gear, each: weight, blankLines: 4 }
