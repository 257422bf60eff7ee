# No encumbrance: the baseline for asking whether it matters at all.
rules:
  load:
    system: none
    none:
      source: Tallystone’s default
      about: Nothing is counted, and everyone moves at their own speed.
      unit: load
      units: load
      steps:
        unburdened: {}
      kinds:
        gear: { each: 0, blankLines: 6 }
