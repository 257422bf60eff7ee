title: One fight on emberroot
seed: ember
rules: { extends: rules.yaml }
party:
  - name: Tamsin
    class: fighter
    level: 3
    abilities: { str: 15, con: 12 }
    gear: [chainmail, shield, longsword]
script:
  - dose Tamsin emberroot willing
  - wait 1m
  - fight party 5 norkers
measure:
  - survives: Tamsin.alive
