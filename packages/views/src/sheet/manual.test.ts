import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { given } from '@tallystone/core/testing';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { markdownTable } from '../markdown.ts';
import { catalogueGrid } from './catalogue.ts';
import { stoneAgainstPounds } from './stone-against-pounds.ts';

const { rules } = given().campaign;
const GENERATED = /(?<=<!-- generated -->).*(?=<!-- end -->)/su;

// `vitest run --update` writes the tables again.
test.each([
  ['stone-3e.md', stoneAgainstPounds],
  ['catalogue.md', catalogueGrid],
])('the table in %s is the ruleset’s', async (name, gridOf) => {
  const filepath = fileURLToPath(new URL(`../../../../docs/load/${name}`, import.meta.url));
  const page = readFileSync(filepath, 'utf8');
  expect(page).toMatch(GENERATED);
  const written = page.replace(GENERATED, `\n\n${markdownTable(gridOf(rules)).join('\n')}\n\n`);
  await expect(await format(written, { ...(await resolveConfig(filepath)), filepath })).toMatchFileSnapshot(
    filepath,
  );
});

test('the stone rule equals the SRD’s maximum at Strength 10, and is half of it at 25', () => {
  const { rows } = stoneAgainstPounds(rules);
  expect(rows[9]).toEqual(['10', '10-5-3', '100-50-30', '100-66-33', '100%']);
  expect(rows[24]).toEqual(['25', '40-20-11', '400-200-110', '800-533-266', '50%']);
});
