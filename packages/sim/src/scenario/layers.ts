import { overlay, valueAt } from '@tallystone/core';
import { nameKey, type Checked, type Problem } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { parseChange, withChange } from './changes.ts';
import type { ScenarioDocument } from './scenario.ts';
import { asVariant } from './variants.ts';
import { inReadingOrder, type Complaint, type Location } from './yaml-file.ts';

/** What is laid over a scenario's files. */
export interface Overrides {
  /** Gives a seed to a scenario that has none. */
  readonly drawSeed: () => string;
  readonly seed?: string | undefined;
  /** The variant to play in place of the scenario as written. `set` is laid over it. */
  readonly variant?: string | undefined;
  /** Each is `PATH=VALUE`. */
  readonly set?: readonly string[] | undefined;
  /** If there are any, they replace the scenario's own. */
  readonly measures?: readonly string[] | undefined;
}

export type Loaded<A> = E.Either<readonly Complaint[], A>;

/** A document, and the places that it was put together from, with the highest priority last. */
export interface Layered {
  readonly document: ScenarioDocument;
  readonly layers: readonly ((path: readonly string[]) => Location)[];
}

export function placeIn({ layers }: Layered, path: readonly string[]): string {
  const locations = layers.map((locate) => locate(path));
  return locations.reduce((best, next) => (next.depth >= best.depth ? next : best)).place;
}

export function placed<A>(checked: Checked<A>, layered: Layered): Loaded<A> {
  const complaintOf = ({ path, message }: Problem) => ({
    place: placeIn(layered, path),
    message: withKey(path, message),
  });
  return pipe(
    checked,
    E.mapLeft((problems) => inReadingOrder(problems.map(complaintOf))),
  );
}

/** A line can hold several keys, so a message about a value says which. */
function withKey(path: readonly string[], message: string): string {
  const key = path.findLast((step) => !/^\d+$/u.test(step));
  return message.startsWith('expected') && key !== undefined ? `${key}: ${message}` : message;
}

export function withSeedAndMeasures(
  { document, layers }: Layered,
  { seed, drawSeed, measures = [] }: Overrides,
): Layered {
  const seeded = overlay(document, { seed: seed ?? valueAt(document, ['seed']) ?? drawSeed() });
  return {
    document: overlay(seeded, measures.length > 0 ? { measure: measures } : {}) as ScenarioDocument,
    layers: [
      ...layers,
      ...measures.map((text, index) => optionAt(['measure', String(index)], `--measure "${text}"`)),
    ],
  };
}

export function withSets(layered: Layered, { variant, set = [] }: Overrides): Loaded<Layered> {
  return set.reduce<Loaded<Layered>>(
    (so, text) => E.flatMap(so, (sound) => withSet(sound, text)),
    variant === undefined ? E.right(layered) : withVariant(layered, variant),
  );
}

function withVariant({ document, layers }: Layered, name: string): Loaded<Layered> {
  const changed = asVariant(document, name);
  return E.isRight(changed)
    ? E.right({ document: changed.right, layers })
    : E.left([{ place: `--variant ${name}`, message: changed.left }]);
}

function withSet({ document, layers }: Layered, text: string): Loaded<Layered> {
  const place = `--set ${text}`;
  return pipe(
    parseChange(text),
    E.flatMap((change) => withChange(document, change)),
    E.map((changed) => ({ document: changed.document, layers: [...layers, optionAt(changed.keys, place)] })),
    E.mapLeft((message) => [{ place, message }]),
  );
}

/** A problem is blamed on an option if its path is a prefix or an extension of the option's. */
function optionAt(keys: readonly string[], place: string): (path: readonly string[]) => Location {
  return (path) => {
    const shared = Math.min(keys.length, path.length);
    const onTheWay = keys.slice(0, shared).every((key, index) => nameKey(key) === nameKey(path[index] ?? ''));
    return { place, depth: onTheWay && (shared > 1 || keys[0] === 'script') ? path.length : -1 };
  };
}
