title: The same eight days, with withdrawal and compulsion written as a condition
rules:
  conditions:
    craving:
      every: 1 day
      save: fort dc 15
      fail: [2 str damage, 2 con damage]
      ends: 5 passes
    temptation:
      effects: will dc 25 or dose self barbarians-blood if self.conditions.craving
party:
  - { name: Ada, hp: 40, saves: { fort: 6, will: 12 } }
script:
  - expose Ada craving
  - repeat: 8
    do: [expose Ada temptation, downtime 1d]
measure:
  - Con: Ada.abilities.con
