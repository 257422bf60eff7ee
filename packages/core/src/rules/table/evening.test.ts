import { expect, test } from 'vitest';
import { readAction } from '../../campaign/log/requests.ts';
import { cautionAbout } from '../../campaign/story/cautions.ts';
import { View } from '../../kernel/game/game.ts';
import { commandOf } from '../../kernel/game/plan.ts';
import { given } from '../../testing/test-table.ts';
import { countOf } from '../gear/gear.ts';
import { planOf } from '../index.ts';

const party = [{ name: 'Ada', level: 3, hp: 20 }, { name: 'Bo' }, { name: 'Cy' }];
const table = () => given({ party, dice: 'seeded' });

test('a watch costs its hours, and one in the middle of the night an interruption too', () => {
  const { events } = table().do('camp 9h Ada 2h, Bo 3h, Cy 4h');
  const nights = events.filter(({ type }) => type === 'woke').toSorted((a, b) => a.who - b.who);
  expect(nights.map(({ asleep, interruptions }) => [asleep / 3600, interruptions])).toEqual([
    [7, 0],
    [6, 1],
    [5, 0],
  ]);
});

test('the raised have a hit point for each level', () => {
  const raised = table().do('kill Ada', 'raise Ada');
  expect([raised.read('Ada.alive'), raised.read('Ada.hp')]).toEqual([true, 3]);
});

test('experience goes to each, or is shared among the living', () => {
  const awarded = table().do('xp party 100', 'kill Cy', 'xp party 501 shared');
  expect(party.map(({ name }) => awarded.read(`${name}.xp`))).toEqual([350, 350, 100]);
});

test('a warrior has the SRD’s figures', () => {
  expect(table().do('join Hob class=warrior level=4').campaign.character(3).sheet).toMatchObject({
    attack: 4,
    saves: { fort: 4, reflex: 1, will: 1 },
  });
});

test('party says whom it passed over', () => {
  expect(table().do('leave Cy', 'damage party 1').story.join()).toMatch(/Passed over: Cy /u);
});

test.each([
  [['wait 2d'], /downtime 2d$/u],
  [['rest party 8h'], /sleep party 8h$/u],
  [['sleep party', 'wait 2h', 'wake Bo'], /interrupt Bo 2h$/u],
  [['wait 3h'], /^null$/u],
  [['sleep party', 'wait 5h', 'wake party'], /^null$/u],
])('the caution after %j', (lines, caution) => {
  const { campaign } = table().do(...lines.slice(0, -1));
  const before = new View(campaign.state, campaign.firstRules);
  const entry = table()
    .do(...lines)
    .campaign.entries.at(-1);
  expect(String(cautionAbout(entry, before))).toMatch(caution);
});

const walkers = (race = 'human') =>
  given({
    party: [{ name: 'Ada', race, gear: ['5 rations'] }],
    rules: { load: { system: 'pounds' } },
    dice: 'seeded',
  });
const rations = ({ campaign }) => countOf(campaign.character(0), 'ration');

test.each([
  // A human makes 3 miles an hour on a road, and a dwarf 2.
  ['human', 'travel 24 miles', 8, 4],
  ['human', 'travel 6 miles through forest', 4, 4],
  ['dwarf', 'travel 12 miles', 6, 4],
  ['human', 'travel 30 miles camping', 26, 3],
  ['human', 'travel 60 miles', 52, 2],
])('a %s’s "%s" takes %d hours, and leaves %d rations of 5', (race, line, hours, left) => {
  const walked = walkers(race).do(line);
  expect([walked.read('clock.hours'), rations(walked), walked.read('Ada.fatigue')]).toEqual([
    hours,
    left,
    'none',
  ]);
});

test('a day has one ration, however often it is eaten', () => {
  expect(rations(walkers().do('eat party', 'march 2h', 'eat Ada'))).toBe(4);
});

test('a spell that the rules lack is recorded, but a slip for one that they have is not', () => {
  expect(table().do('Ada casts water breathing on Bo and Cy').story.join()).toContain(
    'Ada casts water breathing on Bo and Cy.',
  );
  expect(() => table().do('cast Ada circadian efector Bo')).toThrow(/unknown spell/u);
});

test('at the table a flight throws nothing away, and stops when it is caught', () => {
  const chased = (line) => {
    const laden = given({
      party: [{ name: 'Ada', hp: 40, gear: ['large sack', '1500 gp', 'plate'] }],
      dice: 'seeded',
    });
    const { action } = readAction(laden.campaign, line).right;
    laden.campaign.act(planOf(commandOf(action)));
    return [
      laden.read('Ada.gold'),
      laden.read('Ada.hp'),
      laden.read('fights.caught'),
      laden.campaign.state.encounter,
    ];
  };
  const flight = 'flee Ada 3 orcs distance=20 surprised=nobody outdoors';
  expect(chased(flight)).toEqual([1500, 40, 1, null]);
  expect(chased(`${flight} desperately`)[0]).toBeLessThan(1500);
});
