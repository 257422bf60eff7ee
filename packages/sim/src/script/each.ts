import { inQuotes, QUOTATION, writeName, type Vocabulary } from '@tallystone/core';
import { NameIndex, nameKey, unknownName } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';

/** The names of a scenario, and which of them are beasts, whom `each: party` passes over. */
export interface Cast extends Vocabulary {
  readonly beasts?: readonly string[];
}

/** One pass of an `each`. */
export interface Turn {
  /** What has to hold for the member to take part, if anything. */
  readonly guard: string | null;
  /** Puts the member's name for `self` in all the text of a step or an order. */
  readonly named: (written: unknown) => unknown;
}

const SELF = new RegExp(
  String.raw`(?<![\p{L}\d])(?:${QUOTATION})|(?<![\p{L}\d_.-])(self)(?![\p{L}\d_-])`,
  'giu',
);

/** `party` is its people who are present when their turn comes. Those who are named all take theirs. */
export function turnsOf(each: readonly string[], cast: Cast): E.Either<string, readonly Turn[]> {
  const { names, beasts = [] } = cast;
  const written = each.flatMap((text) => (names.includes(text) ? text : text.split(/\s*,\s*/u)));
  if (written.length === 0) return E.left('say whom it is for, as in "each: party"');
  const isParty = written.length === 1 && nameKey(written[0] ?? '') === 'party';
  const index = new NameIndex(names);
  return E.traverseArray((member: string) => {
    const known = index.find(member);
    if (known === undefined) return E.left(unknownName('character', member, [...names, 'party']));
    const name = /^\p{L}+$/u.test(known) ? writeName(known, cast) : inQuotes(known);
    return E.right({
      guard: isParty ? `${name}.present` : null,
      named: (step: unknown) => named(step, name),
    });
  })(isParty ? names.filter((name) => !beasts.includes(name)) : written);
}

function named(written: unknown, name: string): unknown {
  if (typeof written === 'string') return written.replace(SELF, (text, self) => (self ? name : text));
  if (Array.isArray(written)) return written.map((inner) => named(inner, name));
  if (!t.UnknownRecord.is(written)) return written;
  return Object.fromEntries(Object.entries(written).map(([key, inner]) => [key, named(inner, name)]));
}
