import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Measure } from '@tallystone/core';
import { loadScenario, type Scenario } from '@tallystone/sim';
import { orThrow } from '@tallystone/sim/testing';
import * as E from 'fp-ts/lib/Either.js';

/** pnpm runs a package's scripts in its own folder. */
export const ROOT = resolve('../..');

export interface Overrides {
  readonly set?: readonly string[];
  readonly measures?: readonly string[];
}

const fileAt = (name: string) => ({ name, text: readFileSync(name, 'utf8') });

/** `path` starts at the root of the repository. */
export function scenarioAt(path: string, { set, measures }: Overrides = {}): Scenario {
  const loaded = loadScenario(fileAt(join(ROOT, path)), {
    open: (name, from) => E.right(fileAt(join(dirname(from), name))),
    drawSeed: () => 'bench',
    set,
    measures,
  });
  return orThrow(loaded);
}

export function firstMeasure({ measures: [measure] }: Scenario): Measure {
  if (measure === undefined) throw new Error('a benchmark needs a measure, as proof of its work');
  return measure;
}
