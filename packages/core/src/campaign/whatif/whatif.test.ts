import { describe, expect, test } from 'vitest';
import { right } from '../../testing/test-log.ts';
import { given } from '../../testing/test-table.ts';
import { savesIn } from '../story/saves.ts';
import { changedStart } from './changed-start.ts';
import { compare } from './compare.ts';
import { changesAnything, tryReadings } from './readings.ts';
import { vary } from './vary.ts';

const played = (lines, what = {}) => given({ dice: 'seeded', ...what }).do(...lines).campaign;
const saves = (campaign) => savesIn(campaign.entries, campaign);
const naturals = (campaign, rule) =>
  saves(campaign)
    .filter((save) => rule === undefined || save.rule === rule)
    .map(({ natural }) => natural);
const edited = (campaign, at, how, action = null) => right(vary(campaign, { edit: { how, at, action } }));
const withSet = (campaign, path, value) =>
  right(vary(campaign, { start: right(changedStart(campaign, [{ path, value }])) }));

describe('every roll that still happens keeps its face', () => {
  test('when a longer wait moves it to another day', () => {
    const before = played([
      'downtime 1d',
      'dose Ada shadebane',
      'wait 2h',
      'sleep Ada 5h',
      'dose Ada shadebane d20=19',
    ]);
    const { after, newRolls, unusedRolls } = edited(before, 1, 'instead', 'downtime 3d');
    expect(naturals(after)).toEqual(naturals(before));
    expect([newRolls, unusedRolls]).toEqual([[], []]);
  });

  test('when the roll before it is dropped, or one is put before it', () => {
    const before = played(['dose Ada snakeweed d20=19', 'wait 1h d20=18', 'dose Ada snakeweed', 'wait 1h']);
    const [, , ...later] = naturals(before);
    expect(naturals(edited(before, 1, 'drop').after)).toEqual(later);
    const inserted = edited(before, 1, 'insert', 'dose Ada snakeweed');
    expect(naturals(inserted.after, 'drugs.initial').slice(1)).toEqual([19, later[0]]);
    expect(inserted.newRolls[0]).toMatchObject({ entry: 5, roll: { rule: 'drugs.initial', typed: [false] } });
  });

  test('when its timer now falls in another entry', () => {
    const before = played(['wait 20h', 'wait 3h', 'sleep Ada 8h d20=17'], {
      party: [{ name: 'Ada', addictedTo: 'snakeweed' }],
    });
    const { after } = edited(before, 2, 'instead', 'sleep Ada 8h');
    expect(saves(after)[0]).toMatchObject({ entry: 2, rule: 'drugs.withdrawal', natural: 17 });
  });

  test('when the new action rolls for the same thing, unless it brings a face of its own', () => {
    const before = played(['wait 10h', 'sleep Ada 5h d20=14']);
    expect(saves(edited(before, 2, 'instead', 'sleep Ada 7h').after)).toMatchObject([
      { natural: 14, dc: 13, success: true },
    ]);
    expect(naturals(edited(before, 2, 'instead', 'sleep Ada 7h d20=2').after)).toEqual([2]);
  });

  test('a typed face does not slide on to another roll', () => {
    const party = [{ name: 'Ada' }, { name: 'Bo' }];
    const before = played(['teleport party zone=3', 'sleep party 8h d20=2,19'], { party });
    const varied = edited(before, 1, 'instead', 'teleport Bo zone=3');
    expect(saves(varied.after)).toMatchObject([{ who: 'Bo', natural: 19 }]);
    expect(compare(varied, 9).unusedFaces).toEqual([
      { entry: 2, text: 'Ada, for the night: d20 = 2, typed' },
    ]);
  });

  test('both dice of a save at disadvantage', () => {
    const before = played(['sleep Bo 6h d20=18,15', 'note x'], {
      rules: { load: { system: 'stone-5e' } },
      party: [{ name: 'Bo', abilities: { str: 8 }, gear: ['backpack', 'longsword', 'plate', '1500 gp'] }],
    });
    expect(saves(edited(before, 1, 'insert', 'note y').after)).toMatchObject([
      { natural: 15, success: true },
    ]);
    const lighter = edited(before, 1, 'insert', 'drop Bo everything');
    expect(saves(lighter.after)).toMatchObject([{ natural: 18 }]);
    expect(compare(lighter, 9).unusedFaces).toEqual([
      { entry: 1, text: 'Bo, for the night: d20 = 15, typed' },
    ]);
  });
});

describe('a variation', () => {
  test('of a rule starts at the first difference and ends with both outcomes', () => {
    const before = played(['note x', 'sleep Ada 6h d20=13']);
    const { differences, outcomes } = compare(withSet(before, 'sleep.dc', 19), 9);
    expect(differences.map(({ entry }) => entry)).toEqual([2]);
    expect(outcomes).toContainEqual({ path: 'Ada.fatigue', was: 'fatigued', now: 'none' });
  });

  test('of a character moves the bonus', () => {
    const before = played(['sleep Ada 6h d20=13']);
    expect(saves(withSet(before, 'party.ada.abilities.con', 14).after)).toMatchObject([
      { bonus: 2, success: true },
    ]);
  });

  test('by the book has no overrides, and the same dice', () => {
    const before = played(['sleep Ada 6h d20=3 result=pass why=kindness', 'set Ada jetLag=4']);
    const { after } = right(vary(before, { byTheBook: true }));
    expect(after.entries.map(({ text }) => text)).toEqual(['sleep Ada 6h d20=3']);
    expect(saves(after)).toMatchObject([{ natural: 3, success: false }]);
  });

  test('lists the actions that are now impossible, and goes on', () => {
    const before = played([
      'join Bo new',
      'join Cy new',
      'sleep Ada',
      'damage Bo 1',
      'damage Cy 2',
      'wake Ada',
    ]);
    const withoutBo = edited(before, 1, 'drop');
    expect(compare(withoutBo, 9).impossible.map(({ entry }) => entry)).toEqual([4]);
    expect(withoutBo.after.state.characters.map(({ wounds }) => wounds)).toEqual([0, 2]);
    expect(compare(edited(before, 3, 'drop'), 9).impossible).toEqual([
      { entry: 6, text: 'wake Ada: Ada is not asleep' },
    ]);
  });
});

test('only the readings that would have changed the campaign are listed', () => {
  const before = played(['dose Ada snakeweed d20=10', 'wait 1m d20=20'], {
    party: [{ name: 'Ada', race: 'dwarf' }],
  });
  const changing = tryReadings(before).filter(changesAnything);
  expect(changing.map(({ ruling, reading, from }) => [ruling.name, reading, from])).toEqual([
    ['drugsArePoison', true, 1],
  ]);
});
