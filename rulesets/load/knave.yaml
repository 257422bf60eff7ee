# Knave: a slot for each point of Constitution.
rules:
  load:
    system: knave
    knave:
      unit: slot
      sheet: slots
      steps:
        unburdened: { limit: con }
      beast: 3
      coinsPerUnit: 100
      poundsPerUnit: 15
      tinyUnder: 0.1
      armour: { light: 1, medium: 3, heavy: 5 }
      kinds:
        armour: { is: armour, each: armour }
        swords-and-bows:
          is:
            [
              sword,
              short-sword,
              longsword,
              bastard-sword,
              rapier,
              scimitar,
              shortbow,
              longbow,
              composite-shortbow,
              composite-longbow,
            ]
          each: 2
          in: weapons
        two-handed: { is: two-handed weapon, each: 3, in: weapons }
        weapons: { is: weapon }
        coins: { title: Coins and gems, is: [coin, gem], per: coinsPerUnit, round: up }
        ammunition: { is: ammunition, bundle: 20, in: gear }
        worn: { is: ready clothing, each: 0, in: gear }
        tiny: { when: lb < tinyUnder, each: 0, in: gear }
        heavy: { when: lb >= 2 * poundsPerUnit, each: floor(lb / poundsPerUnit), in: gear }
        gear: { freeInUse: true }
