import { expect, test } from 'vitest';
import { given } from '../../testing/test-table.ts';

test('a save is told with its die, each modifier and its DC', () => {
  const table = given({ party: [{ name: 'Ada', abilities: { con: 12 }, saves: { fort: 2 } }] });
  expect(table.do('teleport Ada zone=4', 'sleep Ada 8h carpet d20=10').story).toEqual([
    'Ada teleports to zone +4, with 4 zones of jet lag.',
    'Ada lies down to sleep.',
    'Ada wakes after 8 hours: a full night.',
    "Ada's Fortitude save for the night fails (d20: 10* +2 base +1 Con -4 jet lag +2 carpet = 11, DC 12).",
    'Ada is fatigued after a jet-lagged night.',
  ]);
});

test('those who do the same thing share a sentence', () => {
  const { story } = given({ party: [{ name: 'Ada' }, { name: 'Bram' }] }).do('sleep party 8h');
  expect(story).toEqual([
    'Ada and Bram lie down to sleep.',
    'Ada and Bram wake after 8 hours: a full night.',
  ]);
});

test.each([
  [['dose Ada abyss-dust willing d4=1,2,3'], 'Ada is buzzed until 14:00 (3d4: 1*+2*+3*).'],
  [['teleport Ada zone=12', 'sleep Ada 8h d20=20'], 'succeeds on a natural 20'],
  [['sleep Ada 6h result=pass d20=2 why="a feather bed"'], 'succeeds, as the GM rules'],
  [['damage Ada 10 con', 'dose Ada snakeweed'], '"dose Ada snakeweed" is skipped: Ada is dead.'],
])('%j is told with "%s"', (lines, words) => {
  expect(
    given()
      .do(...lines)
      .story.join('\n'),
  ).toContain(words);
});

test('a house figure is marked, unless the user has set it', () => {
  const told = (rules) =>
    given({ party: [{ name: 'Ada', addictedTo: 'shadebane' }], rules })
      .do('downtime 1d d20=20')
      .story.join('\n');
  expect(told({})).toMatch(/1 of the 5 .*house/u);
  expect(told({ drugs: { shadebane: { recoveryThreshold: 3 } } })).toContain('1 of the 3 saves');
});
