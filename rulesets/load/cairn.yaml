# Cairn: ten slots, which fatigue fills too.
rules:
  load:
    system: cairn
    cairn:
      unit: slot
      sheet: slots
      steps:
        unburdened: { limit: 9 }
        full: { limit: 10, noHitPoints: true }
      beast: 3
      coinsPerUnit: 100
      poundsPerUnit: 15
      pettyUnder: 0.1
      kinds:
        bulky: { is: [two-handed weapon, medium armour, heavy armour], each: 2, in: gear }
        coins: { is: coin, per: coinsPerUnit, round: down }
        ammunition: { is: ammunition, bundle: 20, in: gear }
        worn: { is: ready clothing, each: 0, in: gear }
        petty: { when: lb < pettyUnder, each: 0, in: gear }
        heavy:
          is: not armour
          when: lb > poundsPerUnit
          each: max(2, floor(lb / poundsPerUnit))
          in: gear
        gear: { freeInUse: true }
        fatigue: { adds: self.fatigue }
