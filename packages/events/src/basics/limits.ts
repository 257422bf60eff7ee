/** The largest input that Tallystone accepts, each set well above real use. docs/limits.md has a row for each. */
export const LIMITS = {
  // Files
  fileBytes: 2_000_000,
  logBytes: 500_000_000,
  /** Keys, values and marks of punctuation together. */
  yamlParts: 200_000,
  yamlAliases: 100,
  yamlNesting: 100,
  extendsDepth: 10,
  importBytes: 20_000_000,
  /** Once it is unpacked, pictures aside. */
  workbookBytes: 30_000_000,
  importLines: 50_000,
  importColumns: 200,
  /** Of floor, in a map to import. */
  mapSquares: 50_000,

  // What is written in them
  nameLength: 100,
  lineLength: 2000,
  measureNesting: 50,
  /** Any DC, bonus or count in a ruleset. */
  ruleNumber: 10_000,
  quantity: 10_000_000,
  diceInRoll: 100,
  dieSides: 1000,
  durationDays: 3650,

  // Characters
  partySize: 200,
  level: 100,
  abilityScore: 100,
  gearLines: 1000,
  /** Of one drug, in one character. */
  runningDoses: 100,
  /** Things that each take a roll, used in one action. */
  rolledUses: 100,

  // House rules
  effectsInList: 100,
  conditions: 2000,
  triggers: 500,
  conditionLevels: 1000,
  /** The saves or repeats of one condition, in one character. */
  conditionRepeats: 100_000,
  /** Effects that set off other effects, at one instant. */
  effectDepth: 20,
  /** All the lists of effects that one cause can set off at one instant. */
  effectsAtOnce: 1000,

  // Scripts
  scriptNesting: 20,
  /** Actions that one play of a script can take, with its repeats multiplied out. */
  scriptActions: 1_000_000,
  /** Days that one play of a script can last, with its repeats multiplied out. */
  scriptDays: 100_000,
  /** The passes of a `repeat` that has only `until`. A power of ten. */
  openPasses: 10_000,

  // Expeditions
  /** In one band. */
  monsters: 200,
  /** Of one monster, in one round. */
  attacks: 20,
  rooms: 5000,
  dungeonLevels: 100,
  passageFeet: 100_000,
  journeyMiles: 5000,
  trips: 200,
  /** The longest trip, and the longest downtime between two. */
  tripDays: 365,

  // Analyses
  runs: 1_000_000_000,
  profileRuns: 10_000_000,
  sweepCells: 2000,
  daysFollowed: 3650,
  dailyFigures: 100_000,
  checkStories: 10_000_000,
  checkActions: 500,
  workers: 64,
} as const;
