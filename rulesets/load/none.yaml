# No encumbrance: the baseline for asking whether it matters at all.
rules:
  load:
    system: none
    none:
      unit: load
      units: load
      steps:
        unburdened: {}
      kinds:
        gear: { each: 0, blankLines: 6 }
