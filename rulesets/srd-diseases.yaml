# Diseases. Write a new one in the same way, with `like: disease`.
# Figures from the d20 System Reference Document (3.5), Open Game Content. Part of the default rules.
rules:
  conditions:
    # It does its harm when the onset is over, and again on each day's failed save.
    disease:
      template: true
      kind: disease
      resist: fort dc $dc
      effects: $harm
      every: 1 day
      save: fort dc $dc
      fail: $harm
      ends: 2 passes in a row

    blinding-sickness:
      like: disease
      dc: 16
      onset: 1d3 days
      harm: 1d4 str damage
      effects: [$harm, save or expose blinded if amount >= 2]
      fail: [$harm, save or expose blinded if amount >= 2]
    cackle-fever: { like: disease, dc: 16, onset: 1 day, harm: 1d6 wis damage }
    demon-fever:
      like: disease
      dc: 18
      onset: 1 day
      harm: 1d6 con damage
      # On another failed save, one of the points is lost for good.
      effects: [$harm, save or heal 1 con and 1 con drain]
      fail: [$harm, save or heal 1 con and 1 con drain]
    devil-chills: { like: disease, dc: 14, onset: 1d4 days, harm: 1d4 str damage, ends: 3 passes in a row }
    filth-fever: { like: disease, dc: 12, onset: 1d3 days, harm: 1d3 dex damage and 1d3 con damage }
    mindfire: { like: disease, dc: 12, onset: 1 day, harm: 1d4 int damage }
    # No number of passed saves ends it: only a cure does.
    mummy-rot:
      kind: disease
      resist: fort dc 20
      onset: 1 day
      effects: 1d6 con damage
      every: 1 day
      save: fort dc 20
      fail: 1d6 con damage
    red-ache: { like: disease, dc: 15, onset: 1d3 days, harm: 1d6 str damage }
    shakes: { like: disease, name: the shakes, dc: 13, onset: 1 day, harm: 1d8 dex damage }
    slimy-doom: { like: demon-fever, dc: 14, harm: 1d4 con damage }
