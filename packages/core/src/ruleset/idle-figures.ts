import {
  entriesOf,
  fieldOf,
  idOf,
  unknownName,
  type Item,
  type ItemKind,
  type Problem,
} from '@tallystone/events';
import * as t from 'io-ts';
import { DEFAULT_RULESET } from './defaults.ts';
import { valueAt } from './document.ts';
import type { Rulebook } from './rulebook.ts';

const PROTECTION: readonly ItemKind[] = ['armour', 'shield'];
const HOLDERS: readonly ItemKind[] = ['container', 'chest'];

/** The kinds of item for which the rules read each figure. */
const READ_FOR: readonly (readonly [keyof Item, readonly ItemKind[]])[] = [
  ['light', ['weapon']],
  ['ranged', ['weapon']],
  ['armour', PROTECTION],
  ['ac', PROTECTION],
  ['maxDex', PROTECTION],
  ['checkPenalty', PROTECTION],
  ['holds', HOLDERS],
  ['magical', HOLDERS],
];

const NOT_READ_FOR_COINS = ['lb', 'load', 'perLoad', 'jdims'] as const;

/** The figures of a ruleset that decode, but that no rule would read. A stored log may have some, and still opens. */
export function idleFigures(rules: Rulebook): Problem[] {
  const items = entriesOf(valueAt(rules.document, ['items'])).flatMap(([name, written]) => {
    if (written === USUAL_ITEMS.get(name)) return [];
    const item = rules.items.get(idOf(name));
    return idleIn(item, rules)
      .filter(([key]) => ![undefined, fieldOf(USUAL_ITEMS.get(name), key)].includes(fieldOf(written, key)))
      .map(([key, message]) => ({ path: ['items', name, key], message }));
  });
  return [...items, ...unknownItemIds(rules), ...lengthsAsCounts(rules)];
}

/** The figures that a patch names and leaves empty, so that their defaults would stand. A section may be empty. */
export function blankFigures(
  patch: unknown,
  usual: unknown = DEFAULT_RULESET,
  path: readonly string[] = [],
): Problem[] {
  if (usual === null) return [];
  if (t.UnknownRecord.is(usual))
    return entriesOf(patch).flatMap(([key, inner]) =>
      blankFigures(inner, fieldOf(usual, key) ?? null, [...path, key]),
    );
  const message = `"${path.at(-1)}" has no value; give it one, or take it out to keep ${JSON.stringify(usual)}`;
  return patch === null ? [{ path, message }] : [];
}

const USUAL_ITEMS = new Map(entriesOf(DEFAULT_RULESET.items));

function idleIn(item: Item, { load }: Rulebook): (readonly [key: string, reason: string])[] {
  const { id, kind, lb } = item;
  const idle = READ_FOR.filter(([key, kinds]) => Boolean(item[key]) && !kinds.includes(kind)).map(
    ([key, kinds]): [string, string] => [
      key,
      `"${key}" counts only for the kind ${kinds.join(' or ')}, and "${id}" is of the kind ${kind}`,
    ],
  );
  if (HOLDERS.includes(kind) && load.stone.rows.every(({ containers }) => containers.has(id))) {
    const system = load.stone.has(load.system) ? load.system : load.pounds.packsAs;
    idle.push([
      'holds',
      `each load system gives "${id}" its own room, in stones; change load.${system}.containers.${id}`,
    ]);
  }
  if (kind !== 'coin') return idle;
  const usualWeights = [fieldOf(USUAL_ITEMS.get('gp'), 'lb'), 1 / load.pounds.coinsPerUnit];
  const instead = [...new Set([load.system, 'pounds'])]
    .map((system) => `load.${system}.coinsPerUnit`)
    .join(' or ');
  return [
    ...idle,
    ...NOT_READ_FOR_COINS.filter((key) => key !== 'lb' || !usualWeights.includes(lb)).map(
      (key) =>
        [
          key,
          `all coins weigh alike and go by number, so their "${key}" is not read; change ${instead}`,
        ] as const,
    ),
  ];
}

/** JDIMS matches these with ids, letter for letter. */
function unknownItemIds({ load: { jdims }, items }: Rulebook): Problem[] {
  const named = [
    ...jdims.endsNakedness.map((name, index) => ({ name, path: ['endsNakedness', String(index)] })),
    ...[...jdims.bags].map(([bag, { only }]) => ({ name: only, path: ['bags', bag, 'only'] })),
  ];
  return named.flatMap(({ name, path }) => {
    if (name === null || items.has(name)) return [];
    const id = items.find(name);
    const message =
      id === undefined ? unknownName('item', name, items.ids) : `write "${name}" as "${id}" here`;
    return [{ path: ['load', 'jdims', ...path], message }];
  });
}

/** A hoard reads `10' pole` as ten of `' pole`. */
function lengthsAsCounts({ hoards }: Rulebook): Problem[] {
  return hoards.rows.flatMap(({ id, holds }) =>
    holds.flatMap((lot, index) => {
      const message = lengthAsCount(lot.name);
      return message === null ? [] : [{ path: ['hoards', id, 'holds', String(index)], message }];
    }),
  );
}

/** What is wrong with the name of a rolled lot, if the number before it was a length. */
export function lengthAsCount(name: string): string | null {
  return /^['‘’]/u.test(name)
    ? `a number here is how many there are; put that first, as in 1 10' pole`
    : null;
}
