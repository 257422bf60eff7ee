/** The largest input that Tallystone accepts, each set well above real use. */
export const LIMITS = {
  fileBytes: 2_000_000,
  yamlAliases: 100,
  scriptNesting: 20,
  extendsDepth: 10,
  partySize: 200,
  nameLength: 100,
  lineLength: 2000,
  level: 100,
  abilityScore: 100,
  /** Any DC, bonus or count in a ruleset. */
  ruleNumber: 10_000,
  quantity: 10_000_000,
  diceInRoll: 100,
  dieSides: 1000,
  durationDays: 3650,
  /** Actions that one play of a script can take, with its repeats multiplied out. */
  scriptActions: 1_000_000,
  /** Days that one play of a script can last, with its repeats multiplied out. */
  scriptDays: 100_000,
  /** In one band. */
  monsters: 200,
  rooms: 5000,
  dungeonLevels: 100,
  passageFeet: 100_000,
  journeyMiles: 5000,
  trips: 200,
  /** The longest trip, and the longest downtime between two. */
  tripDays: 365,
  runs: 1_000_000_000,
} as const;
