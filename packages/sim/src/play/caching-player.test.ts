import { changes, characterFields, isField } from '@tallystone/core';
import { anyDrug, anyParty, anyRulings, anyScript } from '@tallystone/core/arbitraries';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sample } from '../analysis/batch/driver.ts';
import { quickestPlayer } from '../analysis/batch/quickest-player.ts';
import { cellsOf } from '../analysis/sweep/cells.ts';
import { scenarioOf } from '../testing/scenarios.ts';
import { BatchPlayer } from './batch-player.ts';
import { groupsOf } from './groups/links.ts';

const resultOf = (player, run, lastRun) => ({
  halt: player.play(run, lastRun),
  values: player.scenario.measures.map((measure) => player.read(measure)),
  skips: player.skips,
});

/** What the cache and the plain rules each give, in blocks of 20 runs, of which one is played twice. */
function bothWays(scenario, maxBytes) {
  const resultsOf = (player, first) =>
    Array.from({ length: 20 }, (_, index) => resultOf(player, first + index, first + 19));
  const [cached, plain] = [quickestPlayer(scenario, maxBytes), new BatchPlayer(scenario)];
  const [early, late] = [1, 21].map((first) => resultsOf(plain, first));
  return { cached: [1, 21, 1].map((first) => resultsOf(cached, first)), plain: [early, late, early] };
}

const anyBytes = fc.constantFrom(6_000_000, 6_000_000, 150_000, 0);

/** The paths of the fields that can be measured as they are. */
function pathsIn(node, path) {
  if (isField(node)) return node.kind === 'number' || node.kind === 'flag' ? [path] : [];
  return Object.entries(node).flatMap(([key, inner]) => pathsIn(inner, `${path}.${key}`));
}

const anyEffects = fc.array(
  fc.constantFrom(
    '1d4 wis damage',
    '1d3 str damage and 1d2 con damage',
    '1d6 damage',
    '-1d4 dex for 1d6 hours',
    '-1d2 fort for 30 hours',
    'will dc 12 or 1d4 int damage',
    'reflex dc 12 or fatigued',
    '1 con damage if saves > 1',
    '1d4 damage if clock.day > 2',
    'heal 1d2 str',
  ),
  { minLength: 1, maxLength: 3 },
);

const anyRules = fc.record({
  drugs: fc.record({ zest: anyDrug() }),
  rulings: anyRulings(),
  conditions: fc.record({
    blight: fc.record({
      every: fc.constantFrom('1 day', '7 hours'),
      save: fc.constant('fort dc 14'),
      fail: anyEffects,
      ends: fc.constant('3 passes'),
      effects: fc.constant('-1 fort'),
    }),
  }),
});

const anyScenario = fc.record({ party: anyParty(['zest'], 2), rules: anyRules }).chain((written) => {
  const { setup, rules } = scenarioOf(written);
  const names = setup.party.map(({ sheet }) => sheet.name);
  const lines = anyScript({ names, rules }, { drugs: ['zest'], bookkeeping: true }, 3);
  const { conditions: _, drugs, ...others } = characterFields(0, rules);
  const anyMeasure = fc.oneof(
    fc.constantFrom(...pathsIn({ ...others, drugs: { zest: drugs.zest } }, 'Ada')),
    fc.constantFrom(
      'Ada.hp',
      'Ada.abilities.con',
      'Ada.conditions.blight',
      'ever(Ada.drugs.zest.withdrawal)',
      'min(Ada.hp)',
      'ever(clock.time == 03:00)',
      'clock.hours',
    ),
  );
  return fc
    .tuple(
      lines,
      lines,
      fc.constantFrom('wait 1h', 'downtime 3d', 'fight party 2 norkers', 'expect Ada.fatigue == none'),
      fc.constantFrom('Ada.drugs.zest.addicted', 'Ada.drugs.zest.timesAddicted > 1', 'Ada.hp < 3'),
      fc.uniqueArray(anyMeasure, { minLength: 1, maxLength: 3 }),
    )
    .map(([first, second, end, until, measure]) => ({
      ...written,
      script: [
        'expose Ada blight',
        {
          repeat: 3,
          until,
          do: [
            'dose party zest',
            ...first,
            { if: 'Ada.fatigue == none', do: ['sleep party 6h'] },
            'wait 18h',
          ],
        },
        { if: 'Ada.fatigue == none', do: second },
        end,
      ],
      measure,
    }));
});

test('every run gives just what it does when the rules decide all of it, however much memory the cache has', () => {
  fc.assert(
    fc.property(anyScenario, anyBytes, (written, maxBytes) => {
      const { cached, plain } = bothWays(scenarioOf(written), maxBytes);
      expect(cached).toEqual(plain);
    }),
    { numRuns: 60 },
  );
});

const party = [{ name: 'Ada', hp: 6 }, { name: 'Bram', hp: 6 }, 'Cora', { name: 'Patience', race: 'mule' }];

const anyUnlinkedStep = fc.oneof(
  fc
    .tuple(
      fc.constantFrom(
        'dose _ zest',
        'offer _ zest',
        'expose _ blight',
        'sleep _ 6h',
        'sleep _',
        'wake _',
        'rest _ 1h',
        'damage _ 3d6',
        'teleport _ zone=+3',
      ),
      fc.constantFrom('party', 'party', 'Ada', 'Bram', 'Ada, Cora', 'Patience'),
    )
    .map(([line, who]) => line.replace('_', who)),
  fc.constantFrom('wait 5h', 'downtime 1d', 'cast Bram circadian-effector Cora', {
    if: 'Ada.hp < 3',
    do: ['heal Ada 1d4'],
  }),
);

test('every run gives the same when groups are played apart', () => {
  const anyMeasures = fc.subarray(
    [
      'min(Ada.hp)',
      'ever(Cora.fatigue != none)',
      'sum(party.hp)',
      'count(party.asleep)',
      'Bram.jetLag',
      'Ada.abilities.wis + Bram.abilities.str',
      'Ada.hp + Cora.hp + clock.hours',
    ],
    { minLength: 1 },
  );
  const anySteps = fc.array(anyUnlinkedStep, { minLength: 2, maxLength: 6 });
  let apart = 0;
  fc.assert(
    fc.property(anyRules, anySteps, anyMeasures, anyBytes, (rules, steps, measure, maxBytes) => {
      const scenario = scenarioOf({ party, rules, script: [{ repeat: 3, do: steps }], measure });
      if (groupsOf(scenario).length > 1) apart++;
      const { cached, plain } = bothWays(scenario, maxBytes);
      expect(cached).toEqual(plain);
    }),
    { numRuns: 80 },
  );
  expect(apart).toBeGreaterThan(40);
});

const cellsVarying = (written, axes) =>
  cellsOf(
    scenarioOf(written),
    Object.entries(axes).map(([path, values]) => ({ path, values })),
  ).right.map(({ scenario }) => scenario);

/** Each cell's values and skips, run by run, from one batch of them all and from the plain rules. */
async function sweptBothWays(cells, runs, runsInChunk) {
  const swept = cells.map(() => []);
  const onChunk = ({ cell, values, skips }) => swept[cell].push({ values: [...values], skips: [...skips] });
  const outcome = await sample(cells, { runs, runsInChunk, onChunk });
  const plain = cells.map((scenario) => {
    const player = new BatchPlayer(scenario);
    return Array.from({ length: runs }, (_, run) => resultOf(player, run + 1));
  });
  const joined = (parts) => ['values', 'skips'].map((key) => parts.flatMap((part) => part[key]));
  return plain.flat().some(({ halt }) => halt)
    ? { cached: { halts: 'left' in outcome }, plain: { halts: true } }
    : { cached: swept.map(joined), plain: plain.map(joined) };
}

const AXES = {
  'drugs.zest.dc': [9, 16],
  'drugs.zest.addictionDc': [8, 19],
  'drugs.zest.addictionThreshold': [1, 3],
  'drugs.zest.withdrawalDc': [5, 18],
  'drugs.zest.buzz': ['1d4 hours', '2d6 hours'],
  'drugs.zest.secondary': [['-2 con'], ['-1 con', 'fatigued']],
  'conditions.blight.save': ['fort dc 8', 'fort dc 17'],
  'conditions.blight.effects': ['-1 fort', '-6 fort'],
  'sleep.dc': [8, 20],
  'rulings.relapseResets': [true, false],
  'party.Ada.hp': [8, 30],
};

test('every run gives the same when the cells of a sweep share a cache', async () => {
  const anyApart = fc.tuple(anyRules, fc.array(anyUnlinkedStep, { maxLength: 3 })).map(([rules, steps]) => ({
    party,
    rules,
    script: ['expose Ada blight', { repeat: 3, do: ['dose party zest', ...steps, 'downtime 1d'] }],
    measure: ['sum(party.hp)', 'ever(Cora.drugs.zest.addicted)'],
  }));
  const anyAxes = fc.shuffledSubarray(Object.entries(AXES), { minLength: 2, maxLength: 2 });
  await fc.assert(
    fc.asyncProperty(fc.oneof(anyScenario, anyApart), anyAxes, async (written, axes) => {
      const { cached, plain } = await sweptBothWays(cellsVarying(written, Object.fromEntries(axes)), 20, 10);
      expect(cached).toEqual(plain);
    }),
    { numRuns: 25 },
  );
});

test.each([[['Ada']], [['Ada', 'Bram']]])(
  'a run of %j is played again for a cell if it has read a figure that differs',
  async (names) => {
    const script = [{ repeat: 5, do: ['dose party shadebane'] }, 'downtime 3d'];
    const cells = cellsVarying(
      { party: names, script, measure: ['sum(party.abilities.con)'] },
      { 'drugs.shadebane.addictionDc': [5, 12, 19], 'drugs.shadebane.withdrawalDc': [5, 12, 19] },
    );
    const { cached, plain } = await sweptBothWays(cells, 40, 20);
    expect(cached).toEqual(plain);
  },
);

test('a figure still counts in every cell once a memo holds it', async () => {
  const written = {
    party: ['Ada'],
    rules: { conditions: { weak: { effects: '-1 fort' } } },
    script: ['expose Ada weak', 'dose Ada shadebane', 'wait 1d', 'dose Ada shadebane', 'wait 1h'],
    measure: ['Ada.drugs.shadebane.tally'],
  };
  const cells = cellsVarying(written, { 'conditions.weak.effects': ['-1 fort', '+9 fort', '+4 fort'] });
  const { cached, plain } = await sweptBothWays(cells, 50, 50);
  expect(cached).toEqual(plain);
});

test('cells that differ in a figure that no run reads need the rules no more than one does', async () => {
  const script = [{ repeat: 8, do: ['sleep Ada 6h', 'wait 18h'] }];
  const work = async (dcs) => {
    const cells = cellsVarying(
      { party: ['Ada'], script, measure: ['Ada.hp'] },
      { 'drugs.shadebane.dc': dcs },
    );
    const before = changes.count;
    await sample(cells, { runs: 200, runsInChunk: 200 });
    return changes.count - before;
  };
  expect(await work([10, 11, 12, 13, 14])).toBe(await work([10, 11]));
});

test('a condition that ends by the clock keeps the party together', () => {
  const rules = { conditions: { cursed: { effects: '-1 saves', ends: 'clock.hours > 5' } } };
  const script = ['expose Ada cursed', 'wait 1d'];
  expect(groupsOf(scenarioOf({ party, rules, script, measure: ['Ada.hp'] }))).toHaveLength(1);
});

test('a roll that is left out keeps its place among the dice', () => {
  const rules = { conditions: { rot: { every: '1 day', each: ['2d6 wis damage', '1d6 damage'] } } };
  const script = ['expose Ada rot', 'wait 3d'];
  const { cached, plain } = bothWays(
    scenarioOf({ party: [{ name: 'Ada', hp: 40 }], rules, script, measure: ['Ada.hp'] }),
  );
  expect(cached).toEqual(plain);
});

test('the end of a modifier that nothing reads is still a moment for a measure to see', () => {
  const rules = { conditions: { clumsy: { every: '1 day', each: '-1 attack for 1d4 hours' } } };
  const measure = ['ever(clock.time == 10:00)'];
  const { cached, plain } = bothWays(
    scenarioOf({ party: ['Ada'], rules, script: ['expose Ada clumsy', 'wait 2d'], measure }),
  );
  expect(cached).toEqual(plain);
});

test('a condition that comes round too often stops a run, though nothing reads its count of saves', () => {
  const rules = { conditions: { tic: { every: '1 minute', each: '1 wis damage' } } };
  const script = ['expose Ada tic', { repeat: 70, do: ['wait 1d'] }];
  const player = quickestPlayer(scenarioOf({ party: ['Ada'], rules, script, measure: ['Ada.hp'] }));
  expect(player.play(1, 1)?.message).toBe('"tic" can come round 100,000 times at most');
});

test('once every branch is cached, a run needs no rules', () => {
  const script = [{ repeat: 3, do: ['sleep Ada 6h', 'wait 18h'] }];
  const measure = ['Ada.fatigue == none', 'Ada.fatigue == exhausted'];
  const player = quickestPlayer(scenarioOf({ party: ['Ada'], script, measure }));
  for (let run = 1; run <= 500; run++) resultOf(player, run);
  const before = changes.count;
  const endings = new Set();
  for (let run = 501; run <= 1000; run++) endings.add(resultOf(player, run).values.join());
  expect([changes.count - before, endings.size]).toEqual([0, 3]);
});

test.each([
  ['seldom', 'damage Ada 1d1000', false],
  ['often', 'damage Ada 1d2', true],
])('a cache of states that %s repeat is kept only if it pays, and no run changes', (_, line, isKept) => {
  const script = [{ repeat: 10, do: [line] }];
  const scenario = scenarioOf({ party: [{ name: 'Ada', hp: 10_000 }], script, measure: ['Ada.hp'] });
  const [cached, plain] = [quickestPlayer(scenario, undefined, 600), new BatchPlayer(scenario)];
  const runs = Array.from({ length: 600 }, (_, index) => index + 1);
  expect(runs.map((run) => resultOf(cached, run))).toEqual(runs.map((run) => resultOf(plain, run)));
  expect(Math.sign(cached.bytes)).toBe(Number(isKept));
});

test('typed faces are still used', () => {
  const player = quickestPlayer(
    scenarioOf({ party: ['Ada'], script: ['sleep Ada 6h d20=20'], measure: ['Ada.fatigue == none'] }),
  );
  const values = Array.from({ length: 20 }, (_, run) => resultOf(player, run + 1).values[0]);
  expect([...new Set(values)]).toEqual([1]);
});
