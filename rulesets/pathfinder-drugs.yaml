# Drugs and addiction, after the Pathfinder GameMastery Guide (1st edition, Open Game Content).
# A new drug needs a row under each of the four headings, as opium has.
rules:
  drugs:
    opium:
      price: 25 gp
      dc: none
      buzz: 1 hour
      initial: [1d8 temporary hp, +2 alchemical fort, fatigued, 1d4 con damage, 1d4 wis damage]
      addiction: opium-addiction
    pesh:
      price: 15 gp
      dc: none
      buzz: 1 hour
      initial:
        - +1d2 alchemical str
        - -2 saves against illusions or mind-affecting effects
        - 1d2 con damage
        - 1d2 wis damage
      crash: fatigued for 1d2 hours
      addiction: pesh-addiction
    zerk:
      price: 50 gp
      taken: injury
      dc: none
      buzz: 1 hour
      initial: [+1 alchemical initiative, +1d4 alchemical str if self.drugs.zerk.addicted, 1d2 con damage]
      addiction: zerk-addiction

  conditions:
    minor-addiction:
      template: true
      kind: [disease, addiction]
      is: addicted to $drug
      resist: fort dc self.counters.$drug-dc
      onset: 1 day
      effects: -2 con unless self.drugs.$drug.buzzed
      # Each day without a dose brings a save, 2 easier than the last, down to the drug's own DC.
      firstAfter: 1 day
      every: 1 day
      save: fort dc max($dc, self.counters.$drug-dc - 2 * (saves + 1))
      ends: 2 passes in a row
      triggers: [{ on: dose of $drug, do: restart $drug-addiction }]
    moderate-addiction:
      template: true
      like: minor-addiction
      effects:
        - -2 con and -2 str unless self.drugs.$drug.buzzed
        - no natural healing of $harms
      ends: 3 passes in a row
    severe-addiction:
      template: true
      like: moderate-addiction
      effects:
        - -2 dex and -2 con and -2 str and -2 wis unless self.drugs.$drug.buzzed
        - no natural healing of $harms

    # The book prints opium's addiction as "major".
    opium-addiction: { like: severe-addiction, drug: opium, dc: 20, harms: con or wis }
    pesh-addiction: { like: moderate-addiction, drug: pesh, dc: 20, harms: con or wis }
    zerk-addiction: { like: minor-addiction, drug: zerk, dc: 18 }

  triggers:
    # The DC rises by 2 with each dose taken while damage remains, and an addict's never falls back.
    # Damage to the same abilities from another cause counts as the drug's.
    rising-dc:
      template: true
      on: dose of $drug
      do:
        - reset $drug-doses if $damage == 0
        - set $drug-dc to max($dc + 2 * self.counters.$drug-doses, self.counters.$drug-dc *
          self.drugs.$drug.addicted)
        - add 1 to $drug-doses
    opium-dc:
      { like: rising-dc, drug: opium, dc: 20, damage: self.abilityDamage.con + self.abilityDamage.wis }
    pesh-dc: { like: rising-dc, drug: pesh, dc: 20, damage: self.abilityDamage.con + self.abilityDamage.wis }
    zerk-dc: { like: rising-dc, drug: zerk, dc: 18, damage: self.abilityDamage.con }

  counters:
    opium-doses: { hidden: true }
    opium-dc: { hidden: true }
    pesh-doses: { hidden: true }
    pesh-dc: { hidden: true }
    zerk-doses: { hidden: true }
    zerk-dc: { hidden: true }
