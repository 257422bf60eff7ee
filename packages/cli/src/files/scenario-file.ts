import { randomInt } from 'node:crypto';
import { dirname, isAbsolute, join } from 'node:path';
import { loadScenario, type Halt, type LoadedScenario } from '@tallystone/sim';
import * as E from 'fp-ts/lib/Either.js';
import { EXIT, fail, orFail } from '../failure.ts';
import type { ScenarioOptions } from '../options.ts';
import { readText } from './read-text.ts';

export function openScenario(path: string, { seed, set, measure }: ScenarioOptions): LoadedScenario {
  const text = E.getOrElseW((reason: string) => fail(path, `cannot be read: ${reason}`))(readText(path));
  const drawSeed = () => String(randomInt(1e8, 1e9));
  return orFail(loadScenario({ name: path, text }, { open, drawSeed, seed, set, measures: measure }));
}

function open(path: string, from: string) {
  const name = isAbsolute(path) ? path : join(dirname(from), path);
  return E.map((text: string) => ({ name, text }))(readText(name));
}

export function failAtHalt(scenario: LoadedScenario, { kind, path, message }: Halt): never {
  return fail(scenario.placeOf(path), message, kind === 'expectation' ? EXIT.checkFailed : EXIT.badInput);
}
