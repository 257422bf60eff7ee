import * as E from 'fp-ts/lib/Either.js';
import type { Loaded } from '../scenario/layers.ts';
import { loadScenario, type LoadedScenario, type LoadOptions } from '../scenario/load.ts';

export interface Beside extends Partial<LoadOptions> {
  /** The files that `extends` can find, by name. */
  readonly files?: Readonly<Record<string, string>>;
}

/** Loads YAML text, or a document, as the file `test.yaml`. Throws its complaints, one a line. */
export function scenarioOf(written: unknown, { files = {}, ...options }: Beside = {}): LoadedScenario {
  const text = typeof written === 'string' ? written : JSON.stringify(written);
  const open = (name: string) =>
    files[name] === undefined ? E.left('no such file') : E.right({ name, text: files[name] });
  return orThrow(loadScenario({ name: 'test.yaml', text }, { open, drawSeed: () => 'test', ...options }));
}

export function orThrow<A>(result: Loaded<A>): A {
  if (E.isRight(result)) return result.right;
  throw new Error(result.left.map(({ place, message }) => `${place}: ${message}`).join('\n'));
}
