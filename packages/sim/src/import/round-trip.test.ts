import { anyDrug } from '@tallystone/core/arbitraries';
import { Drug, itemFields } from '@tallystone/events';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { imported } from '../testing/imports.ts';
import { scenarioOf } from '../testing/scenarios.ts';
import { COLUMNS } from './entries/columns.ts';
import { rulesCsv } from './export-csv.ts';
import { statBlock } from './write-stat-block.ts';

const rulesOf = (rules) => scenarioOf({ party: ['Ada'], rules }).rules;
/** A stat block spells each effect in the usual way, so `1d4 damage` comes back as `1d4 hp damage`. */
const withoutWording = (drug) =>
  JSON.parse(JSON.stringify(drug, (key, value) => (key === 'text' ? undefined : value)));
const keysOf = (table) => COLUMNS[table].map(({ key }) => key).toSorted();

test('every figure of an item and of a drug has a column', () => {
  // Kilograms are read and written as pounds.
  const figures = Object.keys(itemFields).filter((key) => key !== 'kg');
  expect(keysOf('gear')).toEqual(['id', 'like', ...figures].toSorted());
  expect(keysOf('drugs')).toEqual(['id', ...Object.keys(Drug.props)].toSorted());
});

test('the whole catalogue is in its CSV, figure for figure', () => {
  const rules = rulesOf({});
  const { document, said } = imported(rulesCsv(rules, ['gear']));
  // Under new ids, no default can fill a gap.
  const copies = Object.entries(document.items).map(([id, row]) => [`copy-${id}`, row]);
  const { items } = rulesOf({ items: Object.fromEntries(copies) });
  const written = Object.keys(rules.document.items);
  expect(written.map((id) => ({ ...items.get(`copy-${id}`), id }))).toEqual(
    written.map((id) => rules.items.get(id)),
  );
  expect(said).toEqual([]);
});

test('house rules come back from one CSV of both tables as they were', () => {
  const rules = rulesOf({
    items: {
      torch: { lb: 1.125, supply: false },
      'Heavy Mace': { aliases: [] },
      'stakes (3)': {
        like: 'shield',
        'Check Penalty': -1,
        aliases: ['pegs; long', 'a, b'],
        value: '1,200 gp',
      },
      '=1+1': { name: "'=2", lb: 1 / 3 },
    },
    drugs: { snakeweed: { initial: [], name: 'The "Weed", cured' } },
  });
  const { yaml, said } = imported(rulesCsv(rules, ['gear', 'drugs']));
  const again = rulesOf(parse(yaml));
  expect(again.items.rows).toEqual(rules.items.rows);
  expect(again.drugs.rows).toEqual(rules.drugs.rows);
  expect(said).toEqual([]);
});

test('any drug comes back from its CSV and from its stat block as it was', () => {
  const property = fc.property(anyDrug(), (zest) => {
    const rules = rulesOf({ drugs: { zest } });
    const drug = rules.drugs.get('zest');
    const readBack = (text) => rulesOf(imported(text).document).drugs.get('zest');
    expect(readBack(rulesCsv(rules, ['drugs']))).toEqual(drug);
    expect(withoutWording(readBack(statBlock(drug).join('\n')))).toEqual(withoutWording(drug));
  });
  fc.assert(property, { numRuns: 30 });
});

test('a figure that nothing would read is left out, so that the ruleset can be used', () => {
  const { document, said } = imported('name,weight,magical\nwand,1,yes\n');
  expect(rulesOf(document).items.get('wand')).toMatchObject({ lb: 1, magical: false });
  expect(JSON.stringify(said)).toContain('its magical is left out');
});

test.each([{ dc: 'none' }, { dc: 12, tolerance: 2 }])(
  'a drug with %j and no habit keeps its hazards through a stat block',
  (save) => {
    const zest = {
      ...save,
      buzz: '1 hour',
      crash: ['fatigued for 2 hours'],
      overdose: ['1d4 con damage', '1d6 hp damage'],
      overdoseWithin: '2 hours',
      interactions: { snakeweed: ['1 wis damage'] },
    };
    const drug = rulesOf({ drugs: { zest } }).drugs.get('zest');
    const { document, said } = imported(statBlock(drug).join('\n'));
    expect(said).toEqual([]);
    expect(rulesOf(document).drugs.get('zest')).toEqual(drug);
  },
);
