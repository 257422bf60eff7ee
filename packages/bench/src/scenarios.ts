import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { BatchPlayer, loadScenario, TablePlayer, type Measure, type Scenario } from '@tallystone/sim';
import * as E from 'fp-ts/lib/Either.js';
import type { Play } from './race.ts';

/** pnpm runs a package's scripts in its own folder. */
export const ROOT = resolve('../..');

export interface Overrides {
  readonly set?: readonly string[];
  readonly measures?: readonly string[];
}

const fileAt = (name: string) => ({ name, text: readFileSync(name, 'utf8') });

/** `path` starts at the root of the repository. */
export function scenarioAt(path: string, overrides: Overrides = {}): Scenario {
  const loaded = loadScenario(fileAt(join(ROOT, path)), {
    open: (name, from) => E.right(fileAt(join(dirname(from), name))),
    drawSeed: () => 'bench',
    ...overrides,
  });
  if (E.isRight(loaded)) return loaded.right;
  throw new Error(loaded.left.map(({ place, message }) => `${place}: ${message}`).join('\n'));
}

export function firstMeasure({ measures: [measure] }: Scenario): Measure {
  if (measure === undefined) throw new Error('a benchmark needs a measure, as proof of its work');
  return measure;
}

/** In place, with no log, as `simulate` plays. */
export function batchPath(scenario: Scenario): Play {
  const [player, measure] = [new BatchPlayer(scenario), firstMeasure(scenario)];
  return (run) => {
    player.play(run);
    return player.read(measure);
  };
}

/** With every state frozen and every entry kept, as `run` plays. */
export function frozenPath(scenario: Scenario): Play {
  const measure = firstMeasure(scenario);
  return (run) => {
    const player = new TablePlayer(scenario, run);
    player.play();
    return player.read(measure);
  };
}
