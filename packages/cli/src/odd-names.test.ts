import { readFileSync } from 'node:fs';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { folderWith } from './testing/program.ts';

const NAMES = ['__proto__', 'constructor', '=1+1', '<img src=x>', 'Red\u001B[31m', '@A1\u009B'];
const figures = {
  dc: 30,
  buzz: '1h',
  addictionDc: 30,
  addictionThreshold: 1,
  withdrawalDc: 9,
  recoveryThreshold: 1,
  compulsionDc: 9,
};
const each = (valueOf) => Object.fromEntries(NAMES.map((name) => [name, valueOf(name)]));

const FILES = {
  'odd.json': JSON.stringify({
    title: NAMES.join(' '),
    seed: NAMES.join(' '),
    rules: { drugs: each((name) => ({ name, ...figures })) },
    party: NAMES.map((name) => ({ name, hp: 7, gear: [{ name: `${name} cup`, lb: 1 }] })),
    script: NAMES.map((name) => `dose "${name}" "${name}" d20=2`),
    measure: each((name) => `"${name}".hp`),
  }),
};

function withLog() {
  const folder = folderWith(FILES);
  expect(folder.tallystone('run', 'odd.json', '--log', 'odd.jsonl')).toMatchObject({ status: 0, stderr: '' });
  return folder;
}

const CONTROL = /[^\P{Cc}\n]/u;
const FORMULA = /(?:^|,)"?[=@]/mu;

test('odd names are keys like any other, in the state and through a log', () => {
  const { characters } = withLog().tallystone('replay', 'odd.jsonl', '--json').json();
  expect(Object.keys(characters)).toEqual(NAMES);
  for (const [index, { hp, drugs }] of Object.values(characters).entries()) {
    const buzzed = Object.values(drugs)
      .slice(-NAMES.length)
      .map((drug) => drug.buzzed);
    expect([hp, buzzed]).toEqual([7, NAMES.map((_, other) => other === index)]);
  }
});

test.each([
  ['run odd.json'],
  ['history odd.jsonl'],
  ['rules odd.json --stat-block'],
  ['sheet odd.jsonl'],
  ['sheet odd.jsonl --json --html page.html'],
  ['explain odd.jsonl 4 --html page.html'],
  ['rules drugs odd.jsonl --html page.html'],
  ['simulate odd.json --runs 5 --html page.html'],
])('"%s" shows them as text', (line) => {
  const { tallystone, path } = withLog();
  const { status, stdout, stderr } = tallystone(...line.split(' '));
  expect(status).toBe(0);
  expect(stdout).toMatch(/<img src=x>/iu);
  expect(stdout + stderr).not.toMatch(CONTROL);
  const pages = line.includes('--html') ? [parseHTML(readFileSync(path('page.html'), 'utf8')).document] : [];
  for (const page of pages) {
    expect(page.querySelector('img')).toBeNull();
    expect(page.body.textContent).toContain('<img src=x>');
  }
});

test.each(['simulate odd.json --runs 2', 'odds odd.json', 'rules odd.json'])(
  'the CSV of "%s" has no formula',
  (line) => {
    const { tallystone, path } = folderWith(FILES);
    tallystone(...line.split(' '), '--csv', 'table.csv');
    const csv = readFileSync(path('table.csv'), 'utf8');
    expect(csv).toContain("'=1+1");
    expect(csv).not.toMatch(FORMULA);
  },
);

test('they are imported as they are, and printed as text', () => {
  const { tallystone } = folderWith({
    'party.csv': `Name,Level,Gear\n${NAMES.map((name) => `${name},1,${name}`).join('\n')}`,
  });
  const { stdout, stderr } = tallystone('import', 'party.csv');
  expect(stdout + stderr).not.toMatch(CONTROL);
  const { characters } = folderWith({ 'party.yaml': stdout })
    .tallystone('run', 'party.yaml', '--json')
    .json();
  expect(Object.keys(characters)).toEqual(NAMES);
});
