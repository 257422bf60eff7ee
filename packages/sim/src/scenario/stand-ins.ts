import {
  DEFAULT_RULESET,
  dungeonTables,
  overlay,
  readRulebook,
  valueAt,
  type Rulebook,
} from '@tallystone/core';
import {
  entriesOf,
  LIMITS,
  nameKey,
  Table,
  Text,
  unwrap,
  withoutKeys,
  type Problem,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as t from 'io-ts';

/** Taking out one entry can break another that refers to it, and that one a third. */
const MOST_REPAIRS = 3;

export const defaultRules = (): Rulebook => unwrap(readRulebook());

/** Rules that are never played, but have all the names of the faulty ones, so that no use of a name is blamed. */
export function standInRules(patches: readonly unknown[], problems: readonly Problem[]): Rulebook {
  const defaults = defaultRules();
  let [patch, faults] = [patches.reduce(overlay, {}), problems];
  for (let repairs = 0; repairs < MOST_REPAIRS; repairs++) {
    patch = repaired(patch, faults, defaults);
    const rules = E.tap(readRulebook(patch), dungeonTables);
    if (E.isRight(rules)) return rules.right;
    faults = rules.left;
  }
  return defaults;
}

function repaired(patch: unknown, problems: readonly Problem[], defaults: Rulebook): unknown {
  const faulty = new Set(problems.map(({ path: [section = '', name = ''] }) => placeKey(section, name)));
  const sections = entriesOf(patch)
    .filter(([section]) => !faulty.has(placeKey(section, '')))
    .map(([section, entries]) => [
      section,
      Object.fromEntries(
        entriesOf(entries).flatMap(([name, entry]) => {
          const sound = faulty.has(placeKey(section, name)) ? standInRow(section, name, defaults) : entry;
          return sound === null ? [] : [[name, sound]];
        }),
      ),
    ]);
  return Object.fromEntries(sections);
}

/** A new row takes the figures of its table's first. For anything else, the default will do. */
function standInRow(section: string, name: string, defaults: Rulebook): unknown {
  const table = valueAt(defaults, [section]);
  if (!(table instanceof Table) || valueAt(DEFAULT_RULESET, [section, name]) !== undefined) return null;
  const first = valueAt(DEFAULT_RULESET, [section, table.ids[0] ?? '']);
  return t.UnknownRecord.is(first) ? withoutKeys(first, ['name', 'plural', 'aliases']) : null;
}

const placeKey = (section: string, name: string) => `${nameKey(section)} ${nameKey(name)}`;

/** The names of a faulty party. If any cannot be told, there is no checking the lines that might use it. */
export function standInNames(party: readonly unknown[]): readonly string[] | null {
  if (party.length === 0 || party.length > LIMITS.partySize) return null;
  const names = pipe(
    party,
    E.traverseArray((member) => Text.decode(valueAt(member, ['name']) ?? member)),
  );
  return E.isRight(names) && names.right.every(({ length }) => length <= LIMITS.nameLength)
    ? names.right
    : null;
}
