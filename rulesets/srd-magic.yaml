# Spells and worn magic.
# Figures from the d20 System Reference Document (3.5), Open Game Content. Part of the default rules.
rules:
  spells:
    bulls-strength: { name: bull's strength, level: 2, lasts: level minutes, effects: +4 enhancement str }
    lesser-restoration: { level: 2, effects: [heal 1d4 ability, ease fatigue] }
    remove-disease:
      level: 3
      effects: [cure disease, cure addiction if rulings.removeDiseaseCuresAddiction]
    neutralize-poison: { level: 4, lasts: 10 * level minutes, effects: [cure poison, immune to poison] }

  readings:
    removeDiseaseCuresAddiction:
      false: Remove disease does nothing for an addict of a drug that has withdrawal saves.
      true: Withdrawal is like a disease, so remove disease ends such an addiction.
  rulings: { removeDiseaseCuresAddiction: false }

  items:
    cloak-of-resistance: { lb: 1, value: 1000 gp, worn: 1, effects: +1 resistance saves }
    ring-of-sustenance: { lb: 0, value: 2500 gp, worn: 1, confers: sustenance }

  conditions:
    sustenance:
      name: the ring's magic
      is: sustained by a ring
      onset: 1 week
      effects: [needs no food, immune to hunger or thirst, full night in 2 hours]
