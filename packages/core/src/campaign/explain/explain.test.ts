import { describe, expect, test } from 'vitest';
import { characterFields } from '../../kernel/status/status.ts';
import { right, TestLog } from '../../testing/test-log.ts';
import { given } from '../../testing/test-table.ts';
import { explainEntry } from './entry.ts';
import { explainValue } from './value.ts';

const flat = (points) => points.flatMap(({ text, because }) => [text, ...flat(because)]);
const entry = ({ log }, number) => right(explainEntry(log, number, { who: null, mostRolls: 9 }));

function value(campaign, path) {
  const keys = path.split('.');
  const field = keys.reduce((fields, key) => fields[key], characterFields(0, campaign.rules));
  return right(explainValue(campaign, { root: 'Ada', keys, field }));
}

describe('an entry', () => {
  test('shows the face, each modifier with the entry that caused it, and how the DC arose', () => {
    const table = new TestLog().do('damage Ada 4 con', 'teleport Ada zone=-3', 'sleep Ada 6h30m d20=11');
    expect(flat(entry(table, 3).reasons)).toEqual([
      "Ada's Fortitude save for the night fails: 6 against DC 14.",
      'd20 = 11, typed',
      '-2 Con, from entry 1, “damage Ada 4 con”',
      '-3 jet lag, from entry 2, “teleport Ada zone=-3”',
      'DC 14: 20 (sleep.dc), less 1 an hour for 6 hours 30 minutes of rest, rounded up',
    ]);
  });

  test('tells seeded from typed, and gives the GM’s word with its reason', () => {
    const reasons = flat(
      entry(new TestLog().do('sleep Ada 6h dc=5 result=fail why="a cursed bed"'), 1).reasons,
    );
    expect(reasons[1]).toMatch(/^d20 = \d+, seeded$/u);
    expect(reasons.slice(2)).toEqual([
      'DC 5: set by the GM ("a cursed bed")',
      'The GM ruled it a fail ("a cursed bed")',
    ]);
  });

  test('cites the rule with its source, and marks a house figure and a changed one', () => {
    const party = [{ name: 'Ada', addictedTo: 'shadebane' }];
    const table = new TestLog({ party }).do('rule drugs.shadebane.withdrawalDc=9', 'downtime 1d d20=15');
    const { reasons, rules } = entry(table, 2);
    expect(flat(reasons)).toContain(
      'DC 9: drugs.shadebane.withdrawalDc (your own, in place of 12), since entry 1',
    );
    expect(rules[0]).toMatchObject({
      title: 'Withdrawal',
      source: expect.stringContaining('Justin Alexander'),
    });
    expect(rules.flatMap(({ figures }) => figures)).toContainEqual(
      expect.objectContaining({ path: 'drugs.shadebane.recoveryThreshold', mark: 'house' }),
    );
  });

  test('names just the rulings whose other reading would have changed it', () => {
    const table = new TestLog().do('sleep Ada 6h d20=2', 'sleep Ada 6h d20=2');
    expect(entry(table, 1).rulings).toEqual([]);
    expect(entry(table, 2).rulings.map(({ text }) => text.split(' ')[0])).toEqual(['rulings.fatigueStacks']);
  });

  test('says that another reading would have brought an addiction sooner, and not that it would spare it', () => {
    // The first dose leaves a penalty of 4 on action checks, which fails the first save if saves are among them.
    const rules = { drugs: { 'abyss-dust': { addictionThreshold: 1, secondary: [] } } };
    const table = new TestLog({ rules }).do(
      'dose Ada abyss-dust willing d4=4,4,4',
      'wait 1m d20=14',
      'dose Ada abyss-dust willing d4=4,4,4',
      'wait 1m d20=2',
    );
    const lines = flat(entry(table, 4).rulings);
    expect(lines.filter((line) => line.endsWith('is addicted to abyss dust.'))).toContain(
      'Sooner, in entry 2: Ada is addicted to abyss dust.',
    );
  });

  test('that was undone or amended says so', () => {
    const table = new TestLog().do('sleep Ada 6h d20=2').undo().do('wait 1h').amend(3, 'instead', 'wait 2h');
    expect(entry(table, 1).context).toContain('Entry 2 corrects it: undo 1.');
    expect(entry(table, 1).reasons).toHaveLength(1);
    expect(entry(table, 3)).toMatchObject({
      title: 'Entry 3: wait 2h',
      context: expect.arrayContaining([expect.stringContaining('"wait 1h"')]),
    });
    expect(() => entry(table, 5)).toThrow(/the log has 4 entries/u);
  });
});

describe('a value', () => {
  const laden = {
    rules: { load: { system: 'stone-3e' } },
    party: [{ name: 'Ada', abilities: { str: 12 }, gear: [{ name: 'anvil', lb: 30 }] }],
  };

  test('pace leads back through load, Strength, fatigue and a failed save to the teleport', () => {
    const { campaign } = given(laden).do('teleport Ada zone=5', 'sleep Ada 8h d20=12', 'wait 1h');
    expect(flat(value(campaign, 'load.pace').reasons).join('\n')).toMatch(
      /pace is 80; it was 120.*step is 1.*str is 10; it was 12.*fatigue is fatigued.*save for the night fails.*-5 jet lag, from entry 1, “teleport/su,
    );
  });

  test('a cause that is over is left out, however long ago the one that holds', () => {
    const { campaign } = given({ dice: 'seeded' }).do(
      'damage Ada 3 str',
      'downtime 3d',
      'damage Ada 2 str',
      'set Ada fatigue=none',
    );
    const text = flat(value(campaign, 'abilities.str').reasons).join('\n');
    expect(text).toContain('From 10 to 8 in entry 3');
    expect(text).not.toContain('entry 1');
  });

  test('is traced across thousands of events', () => {
    const { campaign } = given().do(
      'downtime 600d',
      'teleport Ada zone=2',
      'leave Ada',
      ...Array(2500).fill('wait 1h'),
    );
    expect(value(campaign, 'jetLag').reasons[0].text).toBe('Ada.jetLag is 2; it was 0 until entry 2.');
  });
});
