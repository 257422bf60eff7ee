import fc from 'fast-check';
import * as E from 'fp-ts/lib/Either.js';
import { expect, test } from 'vitest';
import { foldAll } from '../../campaign/games/fold.ts';
import { View } from '../../kernel/game/game.ts';
import { parseCommand } from '../../kernel/grammar/command.ts';
import { vocabularyOf } from '../../kernel/grammar/vocabulary.ts';
import { load, skipReason } from '../../testing/laden.ts';
import { given } from '../../testing/test-table.ts';
import { emptyState } from '../index.ts';
import { loadAccount } from '../load/account.ts';
import { loadOf } from '../load/rating.ts';
import { systemOf } from '../load/systems.ts';
import { weighingOf } from '../load/weighing.ts';
import { mostThatFits, paceWithout } from './fitting.ts';

const CONTAINERS = [
  'backpack',
  'small-sack',
  'large-sack',
  'belt-pouch',
  'loot-sack',
  'medium-chest',
  'potion-belt',
];
const THINGS = [
  'gp',
  'sp',
  'gem',
  'torch',
  'potion',
  'arrow',
  'dagger',
  'longsword',
  'shield',
  'plate',
  'cloak',
  'bust',
  'statue',
];

const lotOf = (items) =>
  fc
    .tuple(fc.constantFrom(...items), fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 400 }))
    .map(([item, few, many]) => ({
      item,
      count: item === 'gp' || item === 'sp' ? many : few,
    }));
const written = ({ item, count }) => `${count} ${item}`;
const anyRulings = fc.record({
  partialStones: fc.constantFrom('round-up', 'round-down', 'exact'),
  looseChange: fc.boolean(),
  containers: fc.constantFrom('enforced', 'ignored'),
  extraLargeItems: fc.constantFrom('one-step', 'free'),
});
const anySystem = fc.constantFrom('stone-odd', 'stone-3e', 'stone-5e', 'stow-and-load', 'jdims', 'pounds');

function anyTable(items = [...CONTAINERS, ...THINGS], rulings = anyRulings) {
  const member = (name, races) =>
    fc.record({
      name: fc.constant(name),
      race: fc.constantFrom(...races),
      abilities: fc.record({ str: fc.integer({ min: 3, max: 20 }) }),
      gear: fc.array(lotOf(items).map(written), { maxLength: 10, size: 'max' }),
    });
  const people = ['human', 'elf', 'dwarf', 'halfling'];
  return fc.record({
    dice: fc.constant('seeded'),
    rules: fc.record({ load: fc.record({ system: anySystem }), rulings }),
    party: fc.tuple(member('Ada', people), member('Bo', people), member('Mule', ['mule'])),
  });
}

const anyMove = fc
  .tuple(
    fc.shuffledSubarray(['Ada', 'Bo', 'Mule'], { minLength: 2 }),
    fc.constantFrom(...CONTAINERS, ...THINGS),
    fc.constantFrom('1', '2', 'all'),
    fc.constantFrom(...THINGS),
    fc.constantFrom(...CONTAINERS),
  )
  .chain(([[who, other], item, count, thing, container]) =>
    fc.constantFrom(
      ...['drop', 'store', 'fetch', 'stow'].map((verb) => `${verb} ${who} ${count} ${item}`),
      `give ${who} ${count} ${item} to ${other}`,
      `take ${who} ${count} ${item} from ${other}`,
      `stow ${who} ${count} ${thing} into=${container}`,
      `drop ${who} ${container}`,
      `drop ${who} everything`,
      `pickup ${who} ${item}`,
      `pickup ${who} 90 gp into=${container}`,
      `pickup ${who} medium-chest with=${other}`,
      `wear ${who} plate`,
      `draw ${who} longsword`,
      `reorder ${who} ${item}`,
      `mount ${who} Mule`,
      `recalculate ${who}`,
    ),
  );
const anyMoves = fc.array(anyMove, { maxLength: 25, size: 'max' });

function census({ characters, ground }) {
  const counts = {};
  for (const { item, count } of [
    ...ground,
    ...characters.flatMap(({ gear }) => [...gear.stacks, ...gear.stored]),
  ])
    counts[item] = (counts[item] ?? 0) + count;
  return counts;
}

test('moving things creates and loses nothing, and only a pick-up brings what the ground lacked', () => {
  fc.assert(
    fc.property(anyTable(), anyMoves, (setup, lines) => {
      const table = given(setup);
      for (const line of lines) {
        const before = table.campaign.state;
        const expected = census(before);
        const { action } = table.do(line).campaign.entries.at(-1).command;
        if (action.type === 'pickup' && skipReason(table) === null) {
          const lying = before.ground.find(({ item }) => item === action.item)?.count ?? 0;
          expected[action.item] = (expected[action.item] ?? 0) + Math.max(0, action.count - lying);
        }
        expect(census(table.campaign.state)).toEqual(expected);
      }
    }),
  );
});

test('an action reads back from its text, and the log folds to the same gear', () => {
  fc.assert(
    fc.property(anyTable(), anyMoves, (setup, lines) => {
      const table = given(setup);
      const { campaign } = table;
      for (const line of lines) {
        const { text, command } = table.do(line).campaign.entries.at(-1);
        expect(parseCommand(text, vocabularyOf(campaign))).toEqual(E.right(command));
      }
      const events = [...campaign.opening, ...campaign.entries.flatMap((entry) => entry.events)];
      expect(foldAll(emptyState(), events)).toEqual(campaign.state);
    }),
    { numRuns: 40 },
  );
});

test('a remembered load, and what is remembered to fit it, are what a fresh look would find', () => {
  const mishaps = ['damage Ada 4 str', 'damage Bo 3 con', 'damage Bo 50', 'wait 20h', 'sleep party 8h'];
  const changes = fc.constantFrom(...mishaps, 'leave Bo', 'rule rulings.containers=ignored');
  const systems = fc.oneof(anySystem, fc.constantFrom('knave', 'cairn'));
  const looks = [
    (view, who) => loadOf(view, who),
    (view, who) => weighingOf(view, who).bearer.terms,
    (view, who) => mostThatFits(view, who, 'bust', 4, 60),
    (view, who) => mostThatFits(view, who, 'gp', 4, 60),
  ].flatMap((look) => [0, 1, 2].map((who) => (view) => look(view, who)));
  fc.assert(
    fc.property(anyTable(), systems, fc.array(fc.oneof(anyMove, changes)), (setup, system, lines) => {
      const table = given({ ...setup, rules: { ...setup.rules, load: { system } } });
      const { campaign } = table;
      const steps = lines.map((line) => {
        table.do(line);
        return [looks.map((look) => look(campaign)), campaign.state];
      });
      // Each has other sheets and stacks, so that nothing is remembered.
      for (const [remembered, state] of steps)
        expect(remembered).toEqual(
          looks.map((look) => look(new View(structuredClone(state), campaign.firstRules))),
        );
    }),
    { numRuns: 40 },
  );
});

const emptyContainers = ({ campaign }) =>
  loadAccount(campaign, 0, systemOf(campaign.rules))
    .reckoning.parts.flatMap(({ lines }) => lines)
    .filter(({ item, part }) => part === 'bundles' && CONTAINERS.includes(item))
    .reduce((sum, { count }) => sum + count, 0);

// By stone an empty container is a bundle and one in use is not, so filling one is the rules' own exception.
test('adding weight never lightens a load, unless it puts an empty container to use', () => {
  const rulings = anyRulings.map((others) => ({ ...others, looseChange: false }));
  fc.assert(
    fc.property(
      anyTable(undefined, rulings),
      fc.array(lotOf(THINGS), { minLength: 1, maxLength: 6 }),
      (setup, lots) => {
        const table = given(setup);
        for (const lot of lots) {
          const [before, empty] = [load(table), emptyContainers(table)];
          const after = load(table.do(`pickup Ada ${written(lot)}`));
          if (emptyContainers(table) < empty) continue;
          expect(after.carried).toBeGreaterThanOrEqual(before.carried);
          expect(after.step).toBeGreaterThanOrEqual(before.step);
          expect(after.pace).toBeLessThanOrEqual(before.pace);
        }
      },
    ),
    { numRuns: 200 },
  );
});

test('the parts of a total add up to it', () => {
  fc.assert(
    fc.property(anyTable(), anyMoves, (setup, lines) => {
      const { campaign } = given(setup).do(...lines);
      const { reckoning } = loadAccount(campaign, 0, systemOf(campaign.rules));
      expect(reckoning.parts.reduce((sum, { amount }) => sum + amount, 0)).toBeCloseTo(reckoning.carried, 6);
    }),
    { numRuns: 50 },
  );
});

test('the most that fits can be picked up at that pace, and one more cannot', () => {
  const rulings = anyRulings.map((others) => ({ ...others, looseChange: false }));
  const roomy = [...CONTAINERS, 'gp', 'torch', 'arrow', 'dagger', 'cloak'];
  fc.assert(
    fc.property(
      anyTable(roomy, rulings),
      fc.constantFrom(...THINGS),
      fc.constantFrom(1, 60, 90),
      (setup, item, pace) => {
        const count = mostThatFits(given(setup).campaign, 0, item, 20_000, pace);
        const fits = (number) => {
          const table = given(setup).do(`pickup Ada ${number} ${item}`);
          return skipReason(table) === null && load(table).pace >= pace;
        };
        expect(count === 0 || fits(count)).toBe(true);
        expect(count < 20_000 && fits(count + 1)).toBe(false);
      },
    ),
    { numRuns: 150 },
  );
});

test('the pace without something is the pace after dropping it', () => {
  fc.assert(
    fc.property(anyTable(), fc.nat(), (setup, pick) => {
      const table = given(setup).do('pickup Ada bust', 'pickup Ada 300 gp');
      const { stacks } = table.campaign.character(0).gear;
      const { item, count } = stacks[pick % stacks.length];
      const foreseen = paceWithout(table.campaign, 0, item, count);
      expect(load(table.do(`drop Ada ${count} ${item}`)).pace).toBe(foreseen);
    }),
  );
});
