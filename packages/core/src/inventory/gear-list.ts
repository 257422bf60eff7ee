import { list, refined, Text, type Stack } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import type * as t from 'io-ts';
import type { Rulebook } from '../ruleset/rulebook.ts';

export function gearList(_rules: Rulebook): t.Type<readonly Stack[], unknown> {
  return list(refined(Text, (item) => E.right({ item, count: 1 })));
}

/** What the items that a party's gear defines inline add to the ruleset. */
export function rulesFromGear(_party: readonly unknown[]): unknown {
  return {};
}
