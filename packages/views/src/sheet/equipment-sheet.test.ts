import { given } from '@tallystone/core/testing';
import { expect, test } from 'vitest';
import { loadComparison } from './comparison.ts';
import { equipmentSheet } from './equipment-sheet.ts';
import { printFit } from './print-fit.ts';
import { sheetPage } from './sheet-page.tsx';

const GEAR = ['leather', 'longsword', 'backpack', 'small sack', '45 arrows', '6 torches', '100 gp'];
const table = (system, gear = GEAR, name = 'Ada') =>
  given({ rules: { load: { system } }, party: [{ name, gear }] });
const sheetOf = ({ campaign }) => equipmentSheet(campaign, 0);
const box = (sheet, title) => sheet.sections.find((section) => section.title === title);

test('a total shows its parts, the rule behind it, and what more fits', () => {
  const sheet = sheetOf(table('stone-odd'));
  expect(sheet.verdict).toBe('4 stones: unburdened, pace 120');
  expect(Object.fromEntries(sheet.working)).toMatchObject({
    Total: 'armour 1 + weapons 1 + coins and gems 1 + bundles 1 = 4 stones',
    // 50 fill the started stone, and 150 the fifth.
    'Before the next step': '1 stone, or 200 coins',
  });
  expect(box(sheet, 'Coins and gems').notes).toEqual(['100 at 150 to a stone, rounded up.']);
  expect(box(sheet, 'Encumbrance rule')).toMatchObject({ total: '20-10-7-5', current: 0 });
});

test('bundles are numbered, and an empty container is among them', () => {
  expect(box(sheetOf(table('stone-odd')), 'Bundles').grid.rows).toEqual([
    ['1', 'small sack (empty)'],
    ['2,3,4', '45 arrows'],
    ['5', '6 torches'],
  ]);
});

test('under stone-3e the limit itself is too much, and house figures are marked', () => {
  const sheet = sheetOf(table('stone-3e'));
  expect(Object.fromEntries(sheet.working)['Before the next step']).toBe('under 1 stone, or 400 coins');
  expect(box(sheet, 'Armour').grid.rows).toEqual([['leather armour', '†1']]);
  expect(box(sheet, 'Lifting').grid.rows.map((row) => row[1])).toEqual(['100 lb', '200 lb', '500 lb']);
  expect(sheet.footnotes).toHaveLength(1);
});

test('under JDIMS it shows both what was brought and what was found', () => {
  expect(
    Object.fromEntries(sheetOf(table('jdims').do('pickup Ada bust', 'pickup Ada 3 scrolls')).working),
  ).toMatchObject({
    Brought: expect.stringContaining('= 4 stones: unburdened'),
    Found: '6 Small, at 5 to a Large = 1 Large item',
    'Before the next step': '3 Small items, or 399 coins',
  });
});

test('it lists what is stored, what is at hand, and what has no room', () => {
  const stowing = sheetOf(table('stow-and-load').do('store Ada 60 gp'));
  expect(box(stowing, 'Stored items').grid.rows).toEqual([['60 gp']]);
  expect(box(stowing, 'At hand').grid.rows).toEqual([['1', 'longsword']]);
  expect(box(sheetOf(table('stone-odd', ['rope'])), 'Containers').notes).toEqual(['No room for a rope.']);
});

test('a comparison rates the same gear under each system', () => {
  const systems = ['stone-odd', 'stone-3e', 'stone-5e', 'stow-and-load', 'jdims', 'pounds'];
  expect(
    loadComparison(table('stone-odd').campaign, 0, systems).grid.rows.map((row) => row.slice(0, 4)),
  ).toEqual([
    ['stone-odd', '4 stones', 'unburdened', '120'],
    ['stone-3e', '4 stones', 'medium load', '80'],
    ['stone-5e', '3½ stones', 'encumbered', '80'],
    ['stow-and-load', '14 load', 'lightly encumbered', '90'],
    ['jdims', '0 Large items', 'unburdened', '120'],
    ['pounds', '36¼ lb', 'medium load', '80'],
  ]);
});

test('the page keeps names as text', () => {
  const page = sheetPage([sheetOf(table('stone-odd', [{ name: '<img src=x>', lb: 20 }], '<script>'))]);
  expect(page).not.toMatch(/<script|<img/u);
  expect(page).toContain('&lt;img src=x>');
});

test('a long list is set smaller, and loses no line', () => {
  const gear = Array.from({ length: 60 }, (_, index) => ({ name: `thing ${index}`, lb: 1 }));
  const [short, long] = [printFit(sheetOf(table('pounds'))), printFit(sheetOf(table('pounds', gear)))];
  expect(long.points).toBeLessThan(short.points);
  expect(
    long.columns
      .flat()
      .flatMap(({ grid }) => grid.rows)
      .filter(([label]) => label.startsWith('thing')),
  ).toHaveLength(60);
});

const pockets = (gear) =>
  sheetOf(
    given({
      rules: {
        load: {
          system: 'pockets',
          pockets: {
            unit: 'slot',
            sheet: 'slots',
            counts: ['held', 'packed'],
            steps: { free: { limit: { held: 2, packed: 4 } }, encumbered: { run: 0 } },
            kinds: {
              arms: { is: 'ready', count: 'held' },
              coins: { is: 'coin', per: 100, count: 'packed' },
              gear: { count: 'packed' },
            },
          },
        },
      },
      party: [{ name: 'Ada', gear }],
    }),
  );

test('slots end soon after the last limit, when the last step has none', () => {
  const held = box(pockets(['dagger']), 'Held');
  expect(held.total).toBe('1 of 2');
  expect(held.grid.rows).toEqual([
    ['1', 'dagger', ''],
    ['2', '', ''],
    ['3', '', 'encumbered'],
    ['4', '', ''],
  ]);
});

test('a step that begins within a long run of slots is marked', () => {
  expect(box(pockets(['9 torches']), 'Packed').grid.rows[0]).toEqual(['1–9', '9 torches', 'encumbered']);
});

test('with several counts, it says what is left in each', () => {
  expect(Object.fromEntries(pockets(['2 daggers', 'rope']).working)['Before the next step']).toBe(
    '0 held and 3 packed, or 300 coins',
  );
});

test('it says what a step does to running', () => {
  const sheet = pockets(['3 daggers']);
  expect(Object.fromEntries(sheet.working).Effects).toBe('cannot run');
  expect(box(sheet, 'Encumbrance rule').grid.rows[1].at(-1)).toBe('cannot run');
  expect(box(sheetOf(table('pounds')), 'Encumbrance rule').grid.rows[2].at(-1)).toContain('runs at ×3');
});

test('what overflows the containers is listed, under a system that asks for no room', () => {
  // A backpack has room for 3 stones of 150 coins.
  expect(box(pockets(['backpack', '600 gp']), 'Containers').grid.rows).toEqual([
    ['backpack', '', '450 gp'],
    ['outside', '', '150 gp'],
  ]);
});
