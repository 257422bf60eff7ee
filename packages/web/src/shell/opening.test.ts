import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { staticSite, withBrowser } from '../testing/pages.ts';

const visit = withBrowser();

// Six hours' sleep takes 6 from the DC, so at DC 12 five faces of the 20 fail, and at 16 nine do.
const NIGHT = `party: [Ada]
rules: { extends: rules.yaml }
script: [sleep Ada 6h]
measure: [{ tired: Ada.fatigue == fatigued }]
`;
const rulesWith = (dc: number) => `sleep: { dc: ${dc} }`;

async function atBench(files: Record<string, string>) {
  const user = await visit(await staticSite());
  await user.press('Bench');
  await user.drop(files);
  const shows = (text: string) =>
    expect.poll(() => user.textOf('tired'), { timeout: 20_000 }).toContain(text);
  return { ...user, shows };
}

test('a scenario asks for its own ruleset, keeps the good copy, and compares a second version', async () => {
  const { page, drop, sees, shows, press, field, saved } = await atBench({ 'night.yaml': NIGHT });
  await sees('cannot extend rules.yaml');
  await drop({ 'rules.yaml': rulesWith(12) });
  await shows('25.00% exact');

  await drop({ 'rules.yaml': '' });
  await sees(/rules.yaml:1: expected a ruleset\s+The earlier rules.yaml stays in use/u);
  await drop({ 'les.yaml': 'Buy milk' });
  await sees('les.yaml: not opened');
  await drop({ 'night.yaml': `${NIGHT}title: [`, 'rules.yaml': rulesWith(12) });
  await sees(/night.yaml:5: this is not valid YAML/u);
  await drop({ 'night.yaml': `${NIGHT}title: Edited` });
  await sees('night.yaml uses rules.yaml, as opened earlier');
  await shows('25.00% exact');

  await drop({ 'rules.yaml': rulesWith(16) });
  await shows('45.00% exact +20.00 points from 25.00%');
  const whole = parse(await saved('Export ▾', /^With its files/u));
  expect(whole.rules).toEqual({ sleep: { dc: 16 } });
  expect(parse(await saved('Export ▾', /^The scenario/u)).seed).toBe(whole.seed);

  await field('Runs').selectOption('1000');
  await press('Copy a link');
  await sees('The link is copied');
  const other = await visit(await page.evaluate(() => navigator.clipboard.readText()));
  await other.settled();
  expect(await other.textOf('tired')).toContain('45.00% exact +20.00 points from 25.00%');
  expect(await other.field('Runs').inputValue()).toBe('1000');
});

test('two scenarios are both opened, and a log that is damaged at its start is not taken for one', async () => {
  const { drop, sees, shows, field } = await atBench({
    'night.yaml': NIGHT,
    'other.yaml': NIGHT.replace('6h', '7h'),
    'rules.yaml': rulesWith(12),
  });
  await shows('25.00% exact');
  await drop({ 'camp.jsonl': 'party: [Ada]\n' });
  await sees(/^camp.jsonl/u);
  expect(await field('Scenario').innerText()).not.toContain('camp.jsonl');
  await field('Scenario').selectOption('other.yaml');
  await shows('20.00% exact');
});
