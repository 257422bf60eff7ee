# The d20 SRD's carrying capacity.
rules:
  load:
    system: pounds
    pounds:
      unit: lb
      rankLootBy: weight
      steps:
        light: { share: 1, dividedBy: 3 }
        medium: { share: 2, dividedBy: 3, slowed: true, maxDex: 3, checkPenalty: -3, run: 4 }
        heavy: { share: 1, slowed: true, maxDex: 1, checkPenalty: -6, run: 3 }
      armourSlows: true
      maximum:
        [
          10,
          20,
          30,
          40,
          50,
          60,
          70,
          80,
          90,
          100,
          115,
          130,
          150,
          175,
          200,
          230,
          260,
          300,
          350,
          400,
          460,
          520,
          600,
          700,
          800,
          920,
          1040,
          1200,
          1400,
        ]
      tremendous: { every: 10, times: 4, afterRounding: true }
      biped:
        {
          fine: 0.125,
          diminutive: 0.25,
          tiny: 0.5,
          small: 0.75,
          medium: 1,
          large: 2,
          huge: 4,
          gargantuan: 8,
          colossal: 16,
        }
      quadruped:
        {
          fine: 0.25,
          diminutive: 0.5,
          tiny: 0.75,
          small: 1,
          medium: 1.5,
          large: 3,
          huge: 6,
          gargantuan: 12,
          colossal: 24,
        }
      stagger: 2
      drag: 5
      coinsPerUnit: 50
      packsAs: stone-3e
      # A person's arms and outfit are taken to be made for their size.
      armsBySize:
        { fine: 0.1, diminutive: 0.1, tiny: 0.1, small: 0.5, large: 2, huge: 5, gargantuan: 8, colossal: 12 }
      outfitBySize: { small: 0.25 }
      kinds:
        loot: { is: not coin not gem treasure, each: weight, in: gear }
        packs: { is: not coin not gem, when: beast, each: weight, in: gear }
        armour: { is: armour, each: weight * armsBySize, blankLines: 0 }
        shield: { is: shield, each: weight * armsBySize, blankLines: 0 }
        weapons: { is: [weapon, ammunition], each: weight * armsBySize, blankLines: 1 }
        coins: { title: Coins and gems, is: coin, each: 1 / coinsPerUnit }
        gems: { is: gem, each: weight, in: coins }
        outfit:
          is:
            [
              backpack,
              large-backpack,
              belt-pouch,
              small-sack,
              large-sack,
              bedroll,
              blanket,
              tent,
              waterskin,
              ration,
              clothes,
              cold-weather-outfit,
              climbers-kit,
            ]
          each: weight * outfitBySize
          in: gear
        gear: { title: Other gear, each: weight, blankLines: 4 }
