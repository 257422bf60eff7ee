import type * as t from 'io-ts';
import { closed } from '../codec/closed.ts';
import { decodedOnce } from '../codec/decoded-once.ts';
import { mergedSystems } from '../systems/index.ts';

/** A ruleset as it is written and stored: `buzz: 3d4 hours`. */
export type RulesetDocument = Readonly<Record<string, unknown>>;

/** A ruleset as rule code reads it, with dice, durations and prices parsed. */
export const Ruleset = closed({
  rulings: closed(mergedSystems('rulings')),
  spells: decodedOnce(closed(mergedSystems('spells'))),
  ...mergedSystems('rules'),
});
export type Ruleset = t.TypeOf<typeof Ruleset>;
