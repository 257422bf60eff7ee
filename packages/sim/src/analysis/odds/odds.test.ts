import { abilityModifier, assemble, rulebookOf, SYSTEMS } from '@tallystone/core';
import { anyDrug, anyParty, anyRulings, anyScript } from '@tallystone/core/arbitraries';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { quickestPlayer } from '../batch/quickest-player.ts';
import { scenarioOf } from '../../testing/scenarios.ts';
import { sample } from '../batch/driver.ts';
import { Tally } from '../statistics/tally.ts';
import { oddsOf } from './odds.ts';

const solved = (written, options) => oddsOf(scenarioOf({ party: ['Ada'], ...written }), options);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const fractions = (written) => solved(written).right.measures.map(({ mean }) => mean?.fraction);

describe('worked by hand', () => {
  test('six hours’ sleep is a DC 14 save', () => {
    expect(fractions({ script: ['sleep Ada 6h'], measure: ['Ada.fatigue == fatigued'] })).toEqual(['13/20']);
  });

  test('2d4 temporary hit points have their whole distribution', () => {
    const [{ mean, values }] = solved({
      script: ['dose Ada barbarians-blood willing', 'wait 1m'],
      measure: ['Ada.tempHp'],
    }).right.measures;
    expect(mean).toEqual({ fraction: '5/1', decimal: 5 });
    expect(values.map(({ value, fraction }) => `${value}: ${fraction}`).join(', ')).toBe(
      '2: 1/16, 3: 1/8, 4: 3/16, 5: 1/4, 6: 3/16, 7: 1/8, 8: 1/16',
    );
  });

  test('`given`, `ever` and `until`', () => {
    const script = [
      { repeat: 3, until: 'Ada.fatigue != none', do: ['sleep Ada 6h', 'wait 18h'] },
      'sleep Ada 8h',
    ];
    const tired = 'ever(Ada.fatigue != none)';
    const measure = [tired, `clock.day == 2 given ${tired}`, 'Ada.hp given Ada.hp < 0'];
    // She passes three saves 7³ times in 8,000, and fails the first 5,200 times.
    expect(fractions({ script, measure })).toEqual(['7657/8000', '400/589', undefined]);
  });

  test('typed faces and overrides are honoured', () => {
    const measure = ['Ada.fatigue == fatigued', 'Bo.fatigue == fatigued'];
    const night = (words) =>
      fractions({ party: ['Ada', 'Bo'], script: [`sleep party 6h ${words}`], measure });
    expect(night('Bo.d20=20')).toEqual(['13/20', '0/1']);
    expect(night('dc=6')).toEqual(['1/4', '1/4']);
    expect(night('result=fail')).toEqual(['1/1', '1/1']);
  });

  test('a fraction too long for a double still has its decimal', () => {
    const script = [{ repeat: 300, do: ['sleep Ada 6h', 'wait 18h'] }];
    const [{ mean }] = solved({ script, measure: ['not ever(Ada.fatigue != none)'] }).right.measures;
    expect(mean.fraction).toBe(`${7n ** 300n}/${20n ** 300n}`);
    expect(mean.decimal / 0.35 ** 300).toBeCloseTo(1, 10);
  });
});

describe('characters', () => {
  test('whom nothing links are solved apart, even for a measure of them all', () => {
    const party = Array.from({ length: 12 }, (_, seat) => `Guard${seat}`);
    const measure = [party.map((name) => `${name}.fatigue == none`).join(' and ')];
    const { groups, mostStates, measures } = solved({ party, script: ['sleep party 6h'], measure }).right;
    expect([groups, measures[0].mean.fraction]).toEqual([12, `${7n ** 12n}/${20n ** 12n}`]);
    expect(mostStates).toBeLessThanOrEqual(2 ** 12);
  });

  test('are linked when one’s death would skip what happens to both', () => {
    const party = [{ name: 'Ada', abilities: { con: 2 }, addictedTo: ['barbarians-blood'] }, 'Bo'];
    const { groups, measures } = solved({
      party,
      script: ['downtime 1d', 'damage Ada,Bo 1'],
      measure: ['Bo.hp < Bo.maxHp'],
    }).right;
    // At −4 against DC 15 she lives on 19 or 20.
    expect([groups, measures[0].mean.fraction]).toEqual([1, '1/10']);
  });
});

describe('gives no odds', () => {
  test('if any dice break an expectation, or leave a face unused', () => {
    expect(solved({ script: ['sleep Ada 6h', 'expect Ada.fatigue == none'] }).left).toMatchObject({
      kind: 'expectation',
      path: ['script', '1'],
    });
    expect(solved({ script: ['sleep Ada 8h d20=3'] }).left).toMatchObject({ kind: 'objection' });
  });

  test('past the budget', () => {
    const rules = { drugs: { snakeweed: { buzz: '100d1000 rounds' } } };
    expect(solved({ rules, script: ['dose Ada snakeweed'], measure: ['Ada.hp'] }).left).toEqual({
      kind: 'too-large',
      message: expect.stringContaining('budget'),
    });
  });
});

test('the Will save against one’s own doses in downtime counts the Wisdom that withdrawal took', () => {
  const scenario = scenarioOf({
    rules: { addiction: { compulsionInWithdrawal: 0 }, drugs: { shadebane: { withdrawal: ['1d6 wis'] } } },
    party: [{ name: 'Ada', addictedTo: 'shadebane', gear: ['1 shadebane'] }],
    script: ['downtime 2d'],
    measure: ['Ada.drugs.shadebane.tally'],
  });
  expect(oddsOf(scenario).right.measures).toEqual(oddsOf(scenario, { noShortCuts: true }).right.measures);
});

test('a companion whom no measure reads adds no states, though the party sleeps together', () => {
  const script = ['dose Bo abyss-dust', 'damage Bo 1d100 nonlethal', 'sleep party 6h'];
  const odds = oddsOf(scenarioOf({ party: ['Ada', 'Bo'], script, measure: ['Ada.fatigue == none'] })).right;
  const alone = oddsOf(
    scenarioOf({ party: ['Ada'], script: script.slice(2), measure: ['Ada.fatigue == none'] }),
  ).right;
  expect([odds.measures, odds.mostStates]).toEqual([alone.measures, alone.mostStates]);
});

test('odds and batches follow a new rule that makes the night’s save read Wisdom, with no other edit', () => {
  const wise = {
    hooks: {
      nightTroubles: (game, who) => [
        { addTo: (bonus) => bonus.add(abilityModifier(game, who, 'wis'), 'ability', 'wis') },
      ],
    },
  };
  const plain = scenarioOf({
    rules: { drugs: { shadebane: { initial: ['1d2 wis damage'], secondary: ['7 wis damage'] } } },
    party: ['Ada'],
    script: ['dose Ada shadebane willing', 'sleep Ada 6h'],
    measure: ['Ada.fatigue == fatigued'],
  });
  const scenario = { ...plain, rules: rulebookOf(assemble([...SYSTEMS, wise]), plain.rules.document).right };
  // Wisdom 2 or 1 is −4 or −5 against DC 14, which fails on 17 or 18 faces.
  expect(oddsOf(scenario).right.measures[0].mean.fraction).toBe('7/8');
  const player = quickestPlayer(scenario);
  const fatigued = Array.from(
    { length: 4000 },
    (_, run) => player.play(run + 1) ?? player.read(scenario.measures[0]),
  );
  expect(fatigued.filter(Boolean).length / 4000).toBeCloseTo(7 / 8, 1.5);
});

describe('over generated scenarios', () => {
  const vocabularyFor = (written) => ({
    names: written.party.map(({ name }) => name),
    rules: scenarioOf(written).rules,
  });
  const small = { buzz: '1d2 hours' };
  const anyScenario = fc
    .record({
      party: anyParty(['zest'], 2),
      rules: fc.record({
        rulings: anyRulings(),
        drugs: anyDrug().map((drug) => ({ zest: { ...drug, ...small } })),
      }),
    })
    .chain((written) => {
      const last = String(written.party.at(-1).name);
      const lines = anyScript(vocabularyFor(written), { drugs: ['zest'] }, 3).map((all) =>
        all.map((line) => line.replace(/[37]d$/u, '1d')),
      );
      const measures = [
        'Ada.hp',
        'Ada.fatigue',
        'Ada.drugs.zest.timesAddicted >= 1',
        `ever(${last}.drugs.zest.withdrawal)`,
        `min(${last}.abilities.str)`,
        `Ada.alive and ${last}.fatigue == none`,
        'clock.hours',
      ];
      const condition = fc.constantFrom('true', 'Ada.fatigue == none', `not ${last}.drugs.zest.buzzed`);
      return fc
        .tuple(lines, condition, lines, fc.subarray(measures, { minLength: 1, maxLength: 3 }))
        .map(([first, when, second, measure]) => ({
          ...written,
          script: ['dose Ada zest', 'sleep party 6h', ...first, { if: when, do: second.slice(0, 2) }],
          measure,
        }));
    });
  // Any that is large enough to report progress is left out, to keep this quick.
  const tooLarge = new Error('too large');
  function withoutShortCuts(scenario) {
    try {
      return oddsOf(scenario, {
        noShortCuts: true,
        onProgress: () => {
          throw tooLarge;
        },
      }).right;
    } catch (error) {
      if (error === tooLarge) return null;
      throw error;
    }
  }
  const cases = fc
    .sample(anyScenario, 150)
    .map((written) => scenarioOf(written))
    .flatMap((scenario) => {
      const plain = withoutShortCuts(scenario);
      return plain === null ? [] : [{ scenario, plain, quick: oddsOf(scenario).right }];
    });

  test('the short cuts change no fraction', () => {
    expect(cases.length).toBeGreaterThan(100);
    expect(cases.filter(({ quick }) => quick.groups > 1).length).toBeGreaterThan(10);
    for (const { quick, plain } of cases) expect(quick.measures).toEqual(plain.measures);
  });

  describe('sampled', () => {
    const [RUNS_IN_TRIAL, TRIALS] = [200, 30];
    const runs = RUNS_IN_TRIAL * TRIALS;
    /** By case, each measure with its exact odds and its value in every run. */
    const sampled = [];

    beforeAll(async () => {
      for (const [seed, { scenario, quick }] of cases.entries()) {
        if (quick.measures.every(({ values }) => values.length === 1)) continue;
        const all = [];
        await sample([scenarioOf(scenario.document, { seed: String(seed) })], {
          runs,
          onChunk: (chunk) => all.push(...chunk.values),
        });
        sampled.push(
          scenario.measures.map(({ isShare }, column, { length }) => ({
            isShare,
            exact: quick.measures[column],
            shown: all.filter((_, index) => index % length === column),
          })),
        );
      }
    }, 120_000);

    test('every mean is as near the exact one as chance allows', () => {
      // Bernstein's inequality holds for any distribution. A fair mean breaks it less than once in ten million.
      const logOdds = Math.log(2 / 1e-7);
      expect(sampled.length).toBeGreaterThan(50);
      for (const { exact, shown } of sampled.flat()) {
        const offsets = exact.values.map(({ value }) => value - exact.mean.decimal);
        const variance = sum(exact.values.map(({ decimal }, index) => decimal * offsets[index] ** 2));
        const furthest = Math.max(...offsets.map(Math.abs));
        const allowed = Math.sqrt((2 * variance * logOdds) / runs) + (2 * furthest * logOdds) / (3 * runs);
        expect(Math.abs(sum(shown) / runs - exact.mean.decimal)).toBeLessThan(allowed + 1e-9);
      }
    });

    test('95% of intervals hold the exact value', () => {
      // Measures of the same runs miss together, so each trial has one measure, and runs of its own.
      const trials = sampled.flatMap((measures) => {
        const varying = measures.filter(({ exact }) => exact.values.length > 1);
        return Array.from({ length: TRIALS }, (_, trial) => {
          const { isShare, exact, shown } = varying[trial % varying.length];
          const tally = new Tally(isShare, false);
          for (let run = trial * RUNS_IN_TRIAL; run < (trial + 1) * RUNS_IN_TRIAL; run++)
            tally.add(shown[run], run);
          return { exact: exact.mean.decimal, ...tally.estimate() };
        });
      });
      // A number that never varied is given no interval, and so makes no claim.
      const intervals = trials.filter(({ noInterval }) => !noInterval);
      expect(intervals.length).toBeGreaterThan(Math.max(1500, 0.9 * trials.length));
      const coverage =
        intervals.filter(({ exact, low, high }) => low <= exact && exact <= high).length / intervals.length;
      // The trials are independent, so honest intervals fall this short about once in a thousand seeds.
      expect(coverage).toBeGreaterThan(0.95 - 3 * Math.sqrt((0.95 * 0.05) / intervals.length));
      expect(coverage).toBeLessThan(0.98);
    });
  });
});
