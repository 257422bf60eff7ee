title: Five days of emberroot, and a fortnight without
seed: ember
rules: { extends: rules.yaml }
party:
  - { name: Tamsin, class: fighter, level: 3, abilities: { str: 15, con: 12 } }
script:
  - repeat: 5
    do: [dose Tamsin emberroot willing, downtime 1d]
  - downtime 14d
measure:
  - hooked: Tamsin.drugs.emberroot.timesAddicted >= 1
  - dead: not Tamsin.alive
