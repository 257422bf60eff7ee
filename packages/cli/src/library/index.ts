/** The library, `import … from 'tallystone'`. All that it takes and gives is plain data, typed in this folder. */
export { TallystoneError, type Complaint } from './error.ts';
export { odds, type ExactMeasure, type Odds } from './odds.ts';
export { replay, run, type Play, type Run, type Save, type StoryLine } from './play.ts';
export { loadScenario, parseScenario, type Scenario, type ScenarioOptions } from './scenario.ts';
export { simulate, type SampledMeasure, type SimulateOptions, type Simulation } from './simulate.ts';
export type { CharacterStatus, Status } from './status.ts';
