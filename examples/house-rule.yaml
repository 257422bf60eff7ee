title: A night in the Ashen Mine
rules:
  conditions:
    ash-lung:
      is: coughing with ash lung
      kind: disease
      dc: 13
      resist: fort dc $dc
      onset: 1 day
      effects: [-2 con checks, -10 speed]
      every: 1 day
      save: fort dc $dc
      fail: 1d3 con damage
      ends: 2 passes in a row
party:
  - { name: Wren, saves: { fort: 2 } }
script:
  - expose Wren ash-lung
  - downtime 3d
measure:
  - caught it: ever(Wren.conditions.ash-lung)
  - still ill after three days: Wren.conditions.ash-lung > 0
  - Constitution: Wren.abilities.con
