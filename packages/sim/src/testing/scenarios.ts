import * as E from 'fp-ts/lib/Either.js';
import { loadScenario, type LoadedScenario, type LoadOptions } from '../scenario/load.ts';

export interface Beside extends Partial<LoadOptions> {
  /** The files that `extends` can find, by name. */
  readonly files?: Readonly<Record<string, string>>;
}

/** Loads YAML text, or a document, as the file `test.yaml`. Throws its complaints, one a line. */
export function scenarioOf(written: unknown, { files = {}, ...options }: Beside = {}): LoadedScenario {
  const text = typeof written === 'string' ? written : JSON.stringify(written);
  const open = (name: string) =>
    E.map((found: string) => ({ name, text: found }))(E.fromNullable('no such file')(files[name]));
  const loaded = loadScenario({ name: 'test.yaml', text }, { open, drawSeed: () => 'test', ...options });
  if (E.isRight(loaded)) return loaded.right;
  throw new Error(loaded.left.map(({ place, message }) => `${place}: ${message}`).join('\n'));
}
