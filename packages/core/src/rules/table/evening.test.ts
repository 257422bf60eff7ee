import { expect, test } from 'vitest';
import { cautionAbout } from '../../campaign/story/cautions.ts';
import { View } from '../../kernel/game/game.ts';
import { given } from '../../testing/test-table.ts';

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
