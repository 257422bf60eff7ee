import { expect, test } from 'vitest';
import { folderWith } from '../testing/program.ts';

function logOf(scenario) {
  const { tallystone } = folderWith({ 'a.yaml': scenario });
  tallystone('run', 'a.yaml', '--log', 'log');
  return (...words) => tallystone('whatif', 'log', ...words);
}

const NIGHT = 'seed: 1\nparty: [Ada, Old Tom]\nscript: [wait 1m, sleep Old Tom 6h d20=3]';

test('a what-if opens with what would have changed, and for whom', () => {
  const [, verdict] = logOf(NIGHT)('--at', '2', '--instead', 'sleep Old Tom 8h').stdout.split('\n');
  expect(verdict).toBe('Old Tom would have ended rested, not fatigued.');
});

test('the odds are of fresh dice, even where the real ones fell alike both ways', () => {
  const { odds, outcomes } = logOf(NIGHT)('--set', 'sleep.dc=14', '--runs', '2000', '--json').json();
  expect(outcomes).toEqual([]);
  // Six hours take 6 off the DC: 13 faces of 20 miss 14, and 7 miss 8.
  expect(odds.measures).toMatchObject([
    { label: 'Old Tom ends tired', was: expect.closeTo(0.65, 1), now: expect.closeTo(0.35, 1) },
  ]);
});

test('the text for a chat has no paths and no long fractions', () => {
  const { stdout } = logOf(NIGHT)(
    '--at',
    '1',
    '--instead',
    'wait 1 round',
    '--set',
    'sleep.dc=5',
    '--markdown',
  );
  expect(stdout).toContain('Old Tom’s fatigue: fatigued → none');
  expect(stdout).not.toMatch(/\p{L}\\?\.\p{L}|\.\d{3}/u);
});

const TRIP = `seed: 1
rules: { wandering: { chance: 0 in 6 } }
party: [{ name: Ada, hp: 30, gear: [backpack, 6 torches, 5 rations] }]
expedition: { dungeon: { rooms: { hall: { exits: [outside, vault] }, vault: { treasure: [50 gp] } } } }`;

test('tactics that choose afresh make up for a step that was lost', () => {
  const whatif = logOf(TRIP);
  const seen = (...more) =>
    whatif('--at', '2', '--instead', 'wait 1m', '--json', ...more).json().after.expedition.roomsSeen;
  expect([seen(), seen('--afresh')]).toEqual([1, 2]);
});

test('with a change that bears on nothing, they choose as they did', () => {
  expect(logOf(TRIP)('--set', 'jetLag.aid=1', '--afresh', '--json').json()).toMatchObject({
    differing: 0,
    verdict: null,
  });
});
