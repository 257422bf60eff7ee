import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as t from 'io-ts';
import { nameKey, nearestName, unknownName } from '../basics/names.ts';
import { closed, withDefault } from '../codec/closed.ts';
import { decodedOnce } from '../codec/decoded-once.ts';
import { entriesOf, fieldOf } from '../codec/likeness.ts';
import { open } from '../codec/open.ts';
import { shaped } from '../codec/shape.ts';
import { table } from '../codec/table.ts';
import { Flag, oneOf, Text } from '../codec/values.ts';
import { mergedSystems } from '../systems/index.ts';
import { WrittenSpell } from '../systems/spells.ts';

/** A ruleset as it is written and stored: `buzz: 3d4 hours`. */
export type RulesetDocument = Readonly<Record<string, unknown>>;

const [RULINGS, SPELLS] = [mergedSystems('rulings'), mergedSystems('spells')];

/** The rulings that a ruleset offers under `readings`. One whose readings are true and false is a flag. */
export function ownRulingsIn(document: unknown): Record<string, t.Type<string, unknown> | typeof Flag> {
  return Object.fromEntries(
    entriesOf(fieldOf(document, 'readings')).map(([name, meanings]) => {
      const words = entriesOf(meanings).map(([word]) => word);
      return [name, words.toSorted().join() === 'false,true' ? Flag : oneOf(...words)];
    }),
  );
}

const Reading = shaped({ is: 'either', of: [Text, Flag] }, t.union([Text, Flag]));

const Rulings = open(RULINGS, Reading, (written, context) => {
  const document = context[0]?.actual;
  const own = Object.entries(ownRulingsIn(document));
  const names = [...Object.keys(RULINGS), ...own.map(([name]) => name)];
  const stray = Object.keys(written).find((key) => !names.some((name) => nameKey(name) === nameKey(key)));
  if (stray !== undefined)
    return t.failure(written, t.appendContext(context, stray, Text), unknownName('key', stray, names));
  const firstReading = (name: string) => entriesOf(fieldOf(fieldOf(document, 'readings'), name))[0]?.[0];
  const props = own.map(
    ([name, codec]) =>
      [name, withDefault(codec as t.Type<string | boolean, unknown>, firstReading(name))] as const,
  );
  return closed(Object.fromEntries(props.filter(([name]) => firstReading(name) !== undefined))).validate(
    written,
    context,
  );
});

const WrittenSpells = table('spell', WrittenSpell);

const Spells = open(SPELLS, WrittenSpell, (written, context) => {
  for (const [name, spell] of Object.entries(written)) {
    if (fieldOf(spell, 'effects') !== undefined) continue;
    const meant = nearestName(name, [
      ...Object.keys(SPELLS),
      ...Object.keys(written).filter((other) => other !== name),
    ]);
    const message = `unknown spell "${name}"${meant ? `; did you mean "${meant}"?` : '.'} A new spell needs effects`;
    return t.failure(spell, t.appendContext(context, name, WrittenSpell), message);
  }
  return pipe(
    WrittenSpells.validate(written, context),
    E.map(({ rows }) => Object.fromEntries(rows.map((row) => [row.id, row]))),
  );
});

/** A ruleset as rule code reads it, with dice, durations and prices parsed. */
export const Ruleset = closed({ rulings: Rulings, spells: decodedOnce(Spells), ...mergedSystems('rules') });
export type Ruleset = t.TypeOf<typeof Ruleset>;

/** The spells that are all data. */
export function writtenSpellsIn({ spells }: Ruleset): (WrittenSpell & { readonly id: string })[] {
  const ids = Object.keys(spells).filter((id) => !(id in SPELLS));
  return ids.map((id) => (spells as Record<string, unknown>)[id] as WrittenSpell & { readonly id: string });
}
