# A combat drug, as first drafted. docs/tutorial-drug.md balances it.
drugs:
  emberroot:
    price: 6 gp
    taken: ingested
    dc: 14
    buzz: 1d4 hours
    initial: [+2 attack, -1 ac]
    secondary: [2d4 temporary hp]
    addictionDc: 15
    addictionThreshold: 2
    withdrawalDc: 14
    withdrawal: [fatigued, 1d4 con damage]
    recoveryThreshold: 4
    compulsionDc: 13
