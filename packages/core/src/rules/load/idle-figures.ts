import {
  entriesOf,
  fieldOf,
  idOf,
  unknownName,
  type Item,
  type ItemKind,
  type Problem,
} from '@tallystone/events';
import { valueAt } from '../../kernel/ruleset/document.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { gearNumbers } from '../gear/numbers.ts';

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

const NOT_READ_FOR_COINS = ['lb', 'kg', 'load', 'perLoad', 'jdims'] as const;

/** The figures of a ruleset that decode, but that no rule would read. */
export function idleItemFigures(rules: Rulebook): Problem[] {
  const items = entriesOf(valueAt(rules.document, ['items'])).flatMap(([name, written]) => {
    if (written === USUAL_ITEMS.get(name)) return [];
    const item = rules.items.get(idOf(name));
    return idleIn(item, rules)
      .filter(([key]) => ![undefined, fieldOf(USUAL_ITEMS.get(name), key)].includes(fieldOf(written, key)))
      .map(([key, message]) => ({ path: ['items', name, key], message }));
  });
  return [...items, ...unknownItemIds(rules)];
}

const USUAL_ITEMS = new Map(entriesOf(gearNumbers.items));

function idleIn(item: Item, { load }: Rulebook): (readonly [key: string, reason: string])[] {
  const { id, kind, lb } = item;
  const idle = READ_FOR.filter(([key, kinds]) => Boolean(item[key]) && !kinds.includes(kind)).map(
    ([key, kinds]): [string, string] => [
      key,
      `"${key}" counts only for the kind ${kinds.join(' or ')}, and "${id}" is of the kind ${kind}`,
    ],
  );
  const packers = load.counted.rows.filter(({ packsAs }) => packsAs === null);
  const inForce = load.counted.get(load.counted.has(load.system) ? load.system : load.jdims.normalRules);
  if (HOLDERS.includes(kind) && packers.every(({ containers }) => containers.has(id))) {
    const system = inForce.packsAs ?? inForce.id;
    idle.push([
      'holds',
      `each load system gives "${id}" its own room, in stones; change load.${system}.containers.${id}`,
    ]);
  }
  if (item.kg !== null) idle.push(['lb', `"${id}" has its weight in "kg"; give one or the other`]);
  if (kind !== 'coin') return idle;
  const usualWeights = [
    fieldOf(USUAL_ITEMS.get('gp'), 'lb'),
    1 / Number(load.counted.get('pounds').figures.coinsPerUnit),
  ];
  const instead = [...new Set([load.system, 'pounds'])]
    .filter((system) => !load.counted.has(system) || 'coinsPerUnit' in load.counted.get(system).figures)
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
    ...jdims.tooLongForBags.map((name, index) => ({ name, path: ['tooLongForBags', String(index)] })),
    ...[...jdims.bags].map(([bag, { only }]) => ({ name: only, path: ['bags', bag, 'only'] })),
  ];
  return named.flatMap(({ name, path }) => {
    if (name === null || items.has(name)) return [];
    const id = items.find(name);
    const message =
      id === undefined ? unknownName('item', name, items.ids) : `write "${name}" as "${id}" here`;
    return [{ path: ['load', jdims.id, ...path], message }];
  });
}
