/** The library, `import … from 'tallystone'`. All that it takes and gives is plain data, typed in this folder. */
export { check, type Check, type CheckOptions } from './check.ts';
export { TallystoneError, type Complaint } from './error.ts';
export type { ComparedFigure, DayFigure, Figure, Publishable } from './figures.ts';
export {
  act,
  addToLog,
  explain,
  whatIf,
  type Added,
  type Explanation,
  type Reason,
  type WhatIf,
  type WhatIfOptions,
} from './log.ts';
export { odds, type ExactMeasure, type Odds, type OddsOptions } from './odds.ts';
export { replay, run, type Play, type Run, type Save, type StoryLine } from './play.ts';
export { profile, type Card, type Fight, type Profile, type ProfileOptions } from './profile.ts';
export { loadScenario, parseScenario, type Scenario, type ScenarioOptions } from './scenario.ts';
export { simulate, type SampledMeasure, type SimulateOptions, type Simulation } from './simulate.ts';
export type { CharacterStatus, Status } from './status.ts';
export {
  influence,
  sweep,
  tune,
  type Candidate,
  type Cell,
  type CellChoice,
  type CellMeasure,
  type CompareOptions,
  type Sweep,
  type SweepOptions,
  type TuneOptions,
  type Tuning,
  type Vary,
} from './sweep.ts';
