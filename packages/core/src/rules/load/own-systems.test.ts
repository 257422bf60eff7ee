import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ada, load, skipReason } from '../../testing/laden.ts';
import { right } from '../../testing/test-log.ts';
import { given } from '../../testing/test-table.ts';
import { characterFields } from '../../kernel/status/status.ts';
import { holding } from '../gear/gear.ts';
import { withAdded } from '../gear/stacks.ts';
import { readRulebook, readWrittenRules } from '../index.ts';
import { bearerOf } from './bearer.ts';
import { faultsOf } from './system-faults.ts';
import { withStacks } from './system.ts';
import { systemOf } from './systems.ts';

const rules = right(readRulebook());
const own = (mine, gear, member = {}) =>
  given({ rules: { load: { system: 'mine', mine } }, party: [{ name: 'Ada', gear, ...member }] });

describe('a system of one’s own', () => {
  test('can count in coins, ten to the pound', () => {
    expect(
      load(own({ like: 'stone-odd', coinsPerUnit: 1, poundsPerUnit: 0.1 }, ['tapestry', '7 gp'])).carried,
    ).toBe(307);
  });

  test('can weigh in kilograms', () => {
    const table = own({ like: 'pounds', unit: 'kg', coinsPerUnit: 100 }, [
      { name: 'anvil', kg: 14 },
      '50 gp',
    ]);
    // A light load ends at 33 lb, which is 14.97 kg.
    expect(load(table)).toMatchObject({ carried: 14.5, step: 0 });
    expect(load(table.do('pickup Ada 50 gp')).step).toBe(1);
    expect(load(ada('pounds', { gear: [{ name: 'anvil', kg: 10 }] })).carried).toBeCloseTo(22.0462, 4);
  });

  test.each(['kilogram', 'Kilo', 'kgs'])('weighs in kilograms with the unit %s', (unit) => {
    const mine = { unit, steps: { fine: {} }, kinds: { gear: { each: 'weight' } } };
    expect(load(own(mine, [{ name: 'anvil', kg: 14 }])).carried).toBe(14);
  });

  test.each(['str/2', '(str+con)/4', '2*str/4', 'str /5 +3'])('reads %s as a limit of 5', (limit) => {
    const mine = { unit: 'slot', steps: { fine: { limit } }, kinds: { gear: { each: '1/2' } } };
    expect([10, 11].map((count) => load(own(mine, [`${count} torches`])).overloaded)).toEqual([false, true]);
  });

  test.each([
    ['worn', 1],
    ['ready', 3],
    ['stowed weapon', 4],
    ['worn armour or rope', 9],
  ])('"%s" takes %d things', (is, count) => {
    const mine = { unit: 'slot', steps: { fine: {} }, kinds: { these: { is }, rest: { each: 0 } } };
    expect(load(own(mine, ['leather', '2 daggers', '4 stowed clubs', '8 ropes'])).carried).toBe(count);
  });

  test('can take a limit from any measure', () => {
    const table = own({ like: 'knave', steps: { unburdened: { limit: 'self.hp - 2' } } }, ['6 torches'], {
      hp: 8,
    });
    expect([load(table).overloaded, load(table.do('damage Ada 1')).overloaded]).toEqual([false, true]);
  });

  test('has item figures and rounding that leave the others alone', () => {
    const mine = { like: 'stone-odd', items: { shield: 3 }, kinds: { coins: { round: 'down' } } };
    const table = own(mine, ['shield', '160 gp']);
    expect([load(table).carried, load(table.do('rule load.system=stone-odd')).carried]).toEqual([4, 3]);
  });

  test('can be like JDIMS', () => {
    const table = own({ like: 'jdims', smallPerLarge: 2 }, ['backpack']).do('pickup Ada 2 swords');
    expect([load(table).carried, load(table.do('rule load.system=jdims')).carried]).toEqual([1, 0]);
  });

  test('may have the name of another game’s, and a copy loses what is taken out of it', () => {
    const under = (entry) =>
      load(
        given({
          rules: { load: { system: 'cairn', cairn: entry } },
          party: [{ name: 'Ada', gear: ['2 shields', '4 longswords'] }],
        }),
      );
    expect(under({ like: 'stone-odd' })).toMatchObject({ carried: 6, pace: 90 });
    expect(under({ unit: 'slot', steps: { fine: { limit: 5 } }, kinds: { gear: {} } }).overloaded).toBe(true);
  });

  test.each([
    [{ steps: { medium: { limit: 6 } } }, 'steps.medium.limit', '"light" ends at 7 and "medium" at 6'],
    [{ steps: { heavy: { limit: 'stregth * 2' } } }, 'steps.heavy.limit', 'unknown name "stregth"'],
    [{ steps: { heavy: { limit: 'self.load.step' } } }, 'steps.heavy.limit', 'the load itself'],
    [{ kinds: { arms: { is: 'wepon' } } }, 'kinds.arms.is', 'did you mean "weapon"'],
    [{ kinds: { arms: { is: 'tool', in: 'bundels' } } }, 'kinds.arms.in', 'did you mean "bundles"'],
    [{ kinds: { heavy: { in: 'bodies' } } }, 'kinds.rated.in', 'circle'],
    [{ kinds: { other: { each: 2 } } }, 'kinds.other', 'needs "is" or "when"'],
    [{ kinds: { shield: { each: 'self.hp' } } }, 'kinds.shield.each', '"self" can stand only'],
    [{ items: { rope: { kind: 'hevy' } } }, 'items.rope.kind', 'did you mean "heavy"'],
    [{ coinsPerUnit: 0 }, 'coinsPerUnit', 'more than 0'],
    [{ bundle: 0 }, 'bundle', 'more than 0'],
    [{ shield: -1 }, 'kinds.shield.each', 'from 0 up'],
    [{ kinds: { shield: { each: 'armour' } } }, 'kinds.shield.each', 'as in [armour, 1]'],
    [{ unit: 0 }, 'unit', 'a word'],
    [{ coinPerUnit: 100 }, 'coinPerUnit', 'did you mean "coinsPerUnit"'],
  ])('%j is refused at %s', (changes, path, cause) => {
    const [first] = readWrittenRules({ load: { mine: { like: 'stone-odd', ...changes } } }).left;
    expect([first.path.join('.'), first.message]).toEqual([
      `load.mine.${path}`,
      expect.stringContaining(cause),
    ]);
  });
});

describe('a system with two counts', () => {
  const kinds = { arms: { is: 'ready', count: 'held' }, gear: { count: 'packed' } };
  const steps = { free: { limit: { held: 1, packed: 4 } }, laden: { limit: { held: 3, packed: 6 }, run: 0 } };
  const mine = { unit: 'slot', counts: ['held', 'packed'], steps, kinds };
  const fault = (changes) => readWrittenRules({ load: { mine: { ...mine, ...changes } } }).left[0].message;

  test('explains each count, and the step by the counts and their limits', () => {
    const { campaign } = own(mine, ['2 daggers', '4 torches']);
    const fields = characterFields(0, campaign.rules).load;
    expect(fields.counts.held.working(campaign)).toEqual(['Arms, 2 slots: 2 daggers (2).']);
    expect(fields.step.inputs).toEqual(['load.counts.held', 'load.counts.packed']);
    expect(fields.step.working(campaign)).toEqual([
      'Held, 2 slots: laden load, which is over 1 and up to 3.',
      'Packed, 4 slots: free load, which is up to 4.',
    ]);
  });

  test('stops a bearer running in a step with a run of 0', () => {
    expect([4, 5].map((count) => load(own(mine, [`${count} torches`])).canRun)).toEqual([true, false]);
  });

  test('says which limit or table is missing', () => {
    expect(fault({ steps: { ...steps, free: { limit: { held: 1 } } } })).toContain('a limit for "packed"');
    expect(fault({ kinds: { mail: { is: 'armour', each: 'armour', count: 'held' }, ...kinds } })).toContain(
      'no table such as armour:',
    );
  });
});

test('the shipped systems pass the checks that a designer’s must', () => {
  expect(rules.load.counted.rows.flatMap((system) => faultsOf(system, rules))).toEqual([]);
});

test.each(rules.load.systems)('under %s, adding a thing never lightens a load', (id) => {
  const { campaign } = ada(id);
  const system = systemOf(campaign.rules);
  // A container's first use, and the room that a new one gives, lighten a load by the rules' own doing.
  const ids = rules.items.rows
    .filter(({ kind, id: item }) => !['container', 'chest'].includes(kind) && !item.endsWith('-belt'))
    .map((item) => item.id);
  const anyThing = fc
    .tuple(
      fc.constantFrom(...ids, 'gp', 'gp'),
      fc.integer({ min: 1, max: 150 }),
      fc.constantFrom('ready', 'packed'),
    )
    .map(([item, count, place]) => holding(item, count, place));
  fc.assert(
    fc.property(fc.array(anyThing, { maxLength: 6 }), anyThing, (things, more) => {
      const carried = (stacks) =>
        system.grade(withStacks(bearerOf(campaign, 0, system), withAdded([], stacks))).carried;
      expect(carried([...things, more])).toBeGreaterThanOrEqual(carried(things));
    }),
  );
});

test('darts are a bundle, and a sling is not a stone', () => {
  expect(load(ada('stone-odd', { gear: ['backpack', '6 darts', 'sling', '3 javelins'] })).carried).toBe(1);
});

test('in pounds, a Small character’s arms weigh half and their outfit a quarter', () => {
  const gear = ['leather', 'short sword', 'shortbow', 'backpack', 'bedroll', 'waterskin', '3 rations'];
  expect(load(ada('pounds', { race: 'halfling', gear }))).toMatchObject({ carried: 9.5 + 3.5, pace: 80 });
  expect(load(ada('pounds', { race: 'mule', gear })).carried).toBe(33);
});

test('at Strength 1 the 5E limits are 0, a half and 1', () => {
  expect(load(ada('stone-5e', { abilities: { str: 1 }, gear: ['shield'] })).step).toBe(1);
});

test('Strength 30 has four times the limits of Strength 20', () => {
  const step = (coins) => load(ada('pounds', { abilities: { str: 30 }, gear: [`${coins} gp`] })).step;
  expect([step(4 * 133 * 50), step(4 * 133 * 50 + 1)]).toEqual([0, 1]);
});

test('under JDIMS a glaive goes into a bag of holding, and not into a sack', () => {
  const table = ada('jdims', { gear: ['large sack', 'bag of holding'] }).do('pickup Ada glaive');
  expect(skipReason(table.do('stow Ada glaive into=large-sack'))).toBe('no-room-in');
  expect(skipReason(table.do('stow Ada glaive into=bag-of-holding'))).toBeNull();
});

test.each([
  ['loot-first', 2 + 15],
  ['in-order', 2 + 15 + 20],
])('with magicBags %s, 1,000 coins beside a backpack come to %d lb', (magicBags, pounds) => {
  const table = ada('pounds', { gear: ['backpack', 'bag of holding'] }, { magicBags });
  expect(load(table.do('pickup Ada 1000 gp')).carried).toBe(pounds);
});
