import type { LoadedScenario } from '@tallystone/sim';
import { refuse } from './refuse.ts';

/** What stands behind each of the library's scenarios. It is kept out of sight, and so is free to change. */
export const COMPILED = new WeakMap<object, LoadedScenario>();

export function compiledOf(scenario: object): LoadedScenario {
  return COMPILED.get(scenario) ?? refuse('scenario', 'it has to come from loadScenario or parseScenario');
}
