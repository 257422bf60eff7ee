import { VERBS } from '@tallystone/core';
import { nearestName, unknownName } from '@tallystone/events';
import * as t from 'io-ts';

/** The grammar of actions cannot suggest `expect`, which only scripts have. */
export function misspeltExpect(line: string): string | undefined {
  const [first = ''] = line.split(/\s/u, 1);
  const verbs = [...Object.keys(VERBS), 'expect'];
  return nearestName(first, verbs) === 'expect' ? unknownName('action', first, verbs) : undefined;
}

/** Most often YAML has read an action as something other than text. */
export function notAStep(step: unknown): string {
  const what = 'a step is an action, a "repeat", an "if" or an "each"';
  if (typeof step === 'number') return `${what}; an action with a comma needs quotes inside [ ]`;
  if (!t.UnknownRecord.is(step)) return what;
  return `${what}; write an action with no colon, as in "wait 1h", or put quotes round one that has ": " in it`;
}
