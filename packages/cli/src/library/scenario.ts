import * as sim from '@tallystone/sim';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { readText } from '../files/read-text.ts';
import { drawSeed, openBeside } from '../files/scenario-file.ts';
import { COMPILED } from './compiled.ts';
import { TallystoneError } from './error.ts';
import { asChanges, asJson } from './plumbing.ts';
import { refuse, refuseUnknown } from './refuse.ts';

/** A scenario that has been checked, and can be played any number of times. */
export interface Scenario {
  readonly title: string | null;
  /** The one given, or else the one that was drawn. */
  readonly seed: string;
  readonly party: readonly string[];
}

export interface ScenarioOptions {
  readonly seed?: string | number;
  /** The name of a variant, to play in place of the scenario as written. */
  readonly variant?: string;
  /** Values by path, as `--set` takes them: `{ 'drugs.shadebane.dc': 14 }`. */
  readonly set?: Readonly<Record<string, unknown>>;
  /** These replace the scenario's own. */
  readonly measures?: readonly string[];
}

/** Reads a file, and any that it names. */
export function loadScenario(path: string, options: ScenarioOptions = {}): Scenario {
  const text = pipe(
    readText(path),
    E.getOrElseW((reason) => refuse(path, `cannot be read: ${reason}`)),
  );
  return scenarioOf({ name: path, text }, openBeside, options);
}

/** Takes YAML or JSON, or the data itself. It opens no file, so `extends` is refused. */
export function parseScenario(written: string | object, options: ScenarioOptions = {}): Scenario {
  const text = typeof written === 'string' ? written : asJson(written, 1);
  return scenarioOf({ name: 'scenario', text }, () => E.left('only loadScenario opens files'), options);
}

function scenarioOf(file: sim.SourceFile, open: sim.LoadOptions['open'], options: ScenarioOptions): Scenario {
  refuseUnknown(options, 'seed', 'variant', 'set', 'measures');
  const loaded = sim.loadScenario(file, {
    open,
    drawSeed,
    seed: options.seed?.toString(),
    variant: options.variant,
    set: asChanges(options.set),
    measures: options.measures,
  });
  if (E.isLeft(loaded)) throw new TallystoneError(loaded.left);
  const { title, seed, party } = loaded.right.setup;
  const scenario = Object.freeze({ title, seed, party: party.map(({ sheet }) => sheet.name) });
  COMPILED.set(scenario, loaded.right);
  return scenario;
}
