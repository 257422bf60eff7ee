import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, ROOT } from '@tallystone/cli/testing';
import { expect, test } from 'vitest';
import { staticSite, withBrowser } from '../testing/pages.ts';

const visit = withBrowser();

const VAULT = `
seed: vault
party: [{ name: <b>Zoë</b>, level: 5, gear: [backpack, 4 torches, 2 rations, rope] }]
script: ['drop party rope']
expedition:
  dungeon:
    rooms:
      porch: { exits: [outside 10 ft, vault 10 ft] }
      vault: { treasure: [120 gp] }
measure: [{ Gold: expedition.gold }]
`;

test('a batch is reported, and a run is walked on the map with its loads and what it dropped', async () => {
  const { page, press, drop, settled, textOf, field } = await visit(await staticSite());
  await press('Expedition');
  await drop({ 'vault.yaml': VAULT });
  await settled();
  const { tallystone } = folderWith({ 'vault.yaml': VAULT });
  const { measures } = tallystone('simulate', 'vault.yaml', '--json').json();
  expect(Number(await page.locator('.tile strong').innerText())).toBeCloseTo(measures[0].mean, 0);
  expect(await textOf('Results')).toMatch(/Brought home.*The map.*porch/u);

  await press('One run');
  const here = page.locator('.map .here title');
  expect(await here.count()).toBe(0);
  await press('One entry on');
  expect(await here.textContent()).toContain('porch');
  await press('Play');
  await here.filter({ hasText: 'vault' }).waitFor({ state: 'attached' });
  await press('Pause');
  expect(await textOf('Loads')).toMatch(/<b>Zoë<\/b>.*pace/u);
  expect(await textOf('What was dropped where')).toMatch(/Town.*<b>Zoë<\/b>: .*rope/u);
  await field('Timeline').press('Home');
  await expect.poll(() => textOf('What was dropped where')).toContain('Nothing yet');
});

test('a run opens at the Table at the step shown, and real dice get a reason in place of a run', async () => {
  const { page, press, drop, field } = await visit(await staticSite());
  await press('Expedition');
  await drop({ 'vault.yaml': VAULT });
  await press('One run');
  await field('Timeline').press('Home');
  await press('One entry on');
  await press('Open at the Table');
  expect(await page.locator('.entries [aria-current=true] .number').innerText()).toBe('1');

  await press('Expedition');
  await drop({ 'real.yaml': VAULT.replace('seed: vault', 'dice: table') });
  expect(await page.locator('.results .problem').innerText()).toContain('dice');
});

test('the same seed gives the same log, hash for hash, in the browser as in Node', async () => {
  const { press, field, saved } = await visit(await staticSite());
  await press('Expedition');
  await press(/redoubt.yaml/u);
  await field('Run').fill('7');
  await press('Open at the Table');
  const inBrowser = await saved('Download the log');

  const { path, tallystone } = folderWith();
  tallystone('run', join(ROOT, 'examples/redoubt.yaml'), '--run', '7', '--log', 'node.jsonl');
  expect(inBrowser).toBe(readFileSync(path('node.jsonl'), 'utf8'));
  expect(inBrowser).toContain('"type":"saved"');
});
