import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { lookUp, VERBS } from '@tallystone/core';
import { given } from '@tallystone/core/testing';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { markdownTable } from './layout/markdown.ts';
import { catalogueGrid } from './testing/catalogue.ts';
import { stoneAgainstPounds } from './testing/stone-against-pounds.ts';

const { rules } = given().campaign;
const GENERATED = /(?<=<!-- generated -->).*(?=<!-- end -->)/su;

const table = (headings, rows) =>
  [headings, headings.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`);
const code = (text) => `\`${String(text).replaceAll('|', '\\|')}\``;

const actions = table(
  ['Action', 'Meaning'],
  Object.values(VERBS).map(({ usage, summary }) => [code(usage), summary]),
);

const rulings = table(
  ['Ruling', 'Reading', 'Meaning'],
  lookUp(rules, 'rulings').right[0].rulings.flatMap(({ path, inForce, readings }) =>
    readings
      .toSorted((a, b) => Number(b.value === inForce) - Number(a.value === inForce))
      .map(({ value, meaning }, index) => [
        index === 0 ? code(path.replace('rulings.', '')) : '',
        code(value),
        meaning,
      ]),
  ),
);

// `vitest run --update` writes the tables again.
test.each([
  ['load/stone-3e.md', markdownTable(stoneAgainstPounds(rules))],
  ['load/catalogue.md', markdownTable(catalogueGrid(rules))],
  ['actions.md', actions],
  ['rulings.md', rulings],
])('the table in %s is the program’s own', async (name, lines) => {
  const filepath = fileURLToPath(new URL(`../../../docs/${name}`, import.meta.url));
  const page = readFileSync(filepath, 'utf8');
  expect(page).toMatch(GENERATED);
  const written = page.replace(GENERATED, () => `\n\n${lines.join('\n')}\n\n`);
  await expect(await format(written, { ...(await resolveConfig(filepath)), filepath })).toMatchFileSnapshot(
    filepath,
  );
});

test('the stone rule equals the SRD’s maximum at Strength 10, and is half of it at 25', () => {
  const { rows } = stoneAgainstPounds(rules);
  expect(rows[9]).toEqual(['10', '10-5-3', '100-50-30', '100-66-33', '100%']);
  expect(rows[24]).toEqual(['25', '40-20-11', '400-200-110', '800-533-266', '50%']);
});
