import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { folderWith, ROOT } from '../testing/program.ts';
import * as arbitraries from './arbitraries.ts';
import * as library from './index.ts';

const { loadScenario, odds, parseScenario, replay, run, simulate, TallystoneError } = library;
const NIGHT = {
  seed: 'moth',
  party: [{ name: 'Ada', hp: 9 }],
  script: ['damage Ada 2', 'dose Ada snakeweed'],
  measure: ['Ada.drugs.snakeweed.buzzed'],
};

test('the surface is this, and no more', () => {
  expect(Object.keys(library).toSorted()).toEqual([
    'TallystoneError',
    'act',
    'addToLog',
    'check',
    'explain',
    'influence',
    'loadScenario',
    'odds',
    'parseScenario',
    'profile',
    'replay',
    'run',
    'simulate',
    'sweep',
    'tune',
    'whatIf',
  ]);
  expect(Object.keys(arbitraries).toSorted()).toEqual([
    'anyCharacter',
    'anyDrug',
    'anyParty',
    'anyRulings',
    'anyScript',
  ]);
});

test('it gives what the program gives', async () => {
  const { tallystone, path } = folderWith({ 'night.json': JSON.stringify(NIGHT) });
  const scenario = loadScenario(path('night.json'));
  const { status, measures, saves } = run(scenario, { run: 3 });
  expect(tallystone('run', 'night.json', '--run', '3', '--json').json()).toMatchObject({
    ...status,
    measures,
    saves,
  });
  const sampled = await simulate(scenario, { runs: 250 });
  expect(tallystone('simulate', 'night.json', '--runs', '250', '--json').json().measures).toMatchObject(
    sampled.measures,
  );
});

test('a save against DC 15 with no bonus fails on 14 faces of 20', () => {
  const scenario = parseScenario(NIGHT, { set: { 'drugs.snakeweed.dc': 15 } });
  expect(odds(scenario).measures).toMatchObject([{ fraction: '7/10', mean: 0.7 }]);
});

test('a log replays to its end, or to an entry', () => {
  const played = run(parseScenario(NIGHT));
  expect(replay(played.log()).story()).toEqual(played.story());
  expect([0, 1].map((at) => replay(played.log(), { at }).status.characters.Ada.hp)).toEqual([9, 7]);
});

test('a failed expect stops a run, and rejects a batch', async () => {
  const scenario = parseScenario('party: [Ada]\nscript:\n  - expect not Ada.alive');
  expect(run(scenario).stopped.place).toBe('scenario:3');
  await expect(simulate(scenario)).rejects.toThrow('scenario:3: in run 1');
});

test.each([
  [() => parseScenario('party: [Ada]\nsead: 1'), 'scenario:2: unknown key "sead"'],
  [() => parseScenario('party: [Ada]\nrules: { extends: package.json }'), 'only loadScenario opens files'],
  [() => run(parseScenario(NIGHT), { run: 0 }), 'run: expected a whole number'],
  [() => run(NIGHT), 'has to come from loadScenario'],
  [() => replay(run(parseScenario(NIGHT)).log().replace('"amount":2', '"amount":1')), 'log:2:'],
])('bad input %# throws a TallystoneError', (call, message) => {
  expect(call).toThrow(TallystoneError);
  expect(call).toThrow(message);
});

const TIRED = {
  seed: 'moth',
  party: ['Ada'],
  script: ['sleep Ada 6h'],
  measure: ['Ada.fatigue == fatigued'],
};

test('a sweep gives the cells that the program gives', async () => {
  const written = { ...TIRED, variants: { plain: {}, hardy: { 'party.Ada.saves.fort': 4 } } };
  const { tallystone } = folderWith({ 'night.json': JSON.stringify(written) });
  const printed = tallystone(
    ...'sweep night.json --vary sleep.dc=20,22 --baseline hardy --runs 200 --json'.split(' '),
  );
  const swept = await library.sweep(parseScenario(written), {
    vary: { 'sleep.dc': [20, 22] },
    baseline: 'hardy',
    runs: 200,
  });
  expect(JSON.parse(JSON.stringify(swept.cells))).toEqual(printed.json().cells);
  expect(await swept.html()).toContain('<svg');
});

test('a baseline can be given by path, and vary only so', async () => {
  const scenario = parseScenario(TIRED);
  const options = { vary: { 'sleep.dc': [20, 22] }, baseline: { 'sleep.dc': 22 }, exact: true };
  const { cells } = await library.sweep(scenario, options);
  expect(cells.map(({ baseline }) => baseline)).toEqual([false, true]);
  await expect(library.sweep(scenario, { vary: ['sleep.dc=20,22'] })).rejects.toThrow('values by path');
});

test('a nudge of the DC is one face of the die, and a precision is reached', async () => {
  const { cells } = await library.influence(parseScenario(TIRED), { exact: true });
  expect(cells.find(({ set }) => set['sleep.dc']).measures[0].difference.fraction).toBe('1/20');
  const { measures, precision } = await simulate(parseScenario(TIRED), { precision: 0.05 });
  expect([precision.reached, measures[0].high - measures[0].low <= 0.05]).toEqual([true, true]);
});

test('an action adds the same entry to a log’s text, to its file, and through the program', async () => {
  const log = run(parseScenario(NIGHT)).log();
  const { tallystone, path } = folderWith({ 'a.jsonl': log, 'b.jsonl': log });
  const added = library.act(log, 'damage Ada 3');
  expect([
    added.status.characters.Ada.hp,
    (await library.addToLog(path('a.jsonl'), 'damage Ada 3')).told,
  ]).toEqual([4, added.told]);
  tallystone('do', 'b.jsonl', 'damage Ada 3');
  expect(['a.jsonl', 'b.jsonl'].map((name) => readFileSync(path(name), 'utf8'))).toEqual([
    added.log,
    added.log,
  ]);
  await expect(library.addToLog(path('a.jsonl'), 'damage Bo 3')).rejects.toThrow(TallystoneError);
});

test.each([
  [() => library.sweep(parseScenario(TIRED)), 'say what to vary'],
  [() => library.sweep(parseScenario(TIRED), { vary: { 'sleep.dcc': '1..2' } }), 'did you mean "dc"'],
  [() => library.tune(parseScenario(TIRED), { vary: { 'sleep.dc': '1..2' } }), 'target: expected a number'],
  [() => library.check(parseScenario(TIRED), { always: 'Ada.hp' }), 'a claim is true or false'],
  [() => library.profile('shadbane'), 'did you mean "shadebane"'],
  [async () => library.whatIf(run(parseScenario(NIGHT)).log(), { drop: true }), 'which entry'],
  [async () => library.explain(run(parseScenario(NIGHT)).log(), 'Ada.hq'), 'unknown key'],
])('bad input %# to an analysis rejects with a TallystoneError', async (call, message) => {
  await expect(call()).rejects.toMatchObject({
    name: 'TallystoneError',
    message: expect.stringContaining(message),
  });
});

describe('the manual', () => {
  const page = readFileSync(`${ROOT}docs/library.md`, 'utf8');

  test.each([...page.matchAll(/```js\n(.*?)```/gsu)].map(([, code]) => code))(
    'snippet %# prints what it says',
    (code) => {
      const { folder, path } = folderWith({ 'snippet.mjs': code });
      mkdirSync(path('node_modules'));
      symlinkSync(ROOT, path('node_modules/tallystone'), 'junction');
      symlinkSync(`${ROOT}node_modules/fast-check`, path('node_modules/fast-check'), 'junction');
      const env = { ...process.env, FORCE_COLOR: '0' };
      const { stdout, stderr } = spawnSync(process.execPath, ['snippet.mjs'], {
        cwd: folder,
        env,
        encoding: 'utf8',
      });
      expect(stderr).toBe('');
      expect(stdout.trimEnd().split('\n')).toEqual(code.match(/(?<=; \/\/ ).*/gu));
    },
  );
});

test('what would have no effect is refused', async () => {
  await expect(simulate(parseScenario({ ...NIGHT, dice: 'table' }))).rejects.toThrow(
    /^scenario:\d+: .*dice/u,
  );
  await expect(simulate(parseScenario(NIGHT), { run: 5 })).rejects.toThrow('did you mean "runs"?');
  expect(() => parseScenario(NIGHT, { measure: ['Ada.hp'] })).toThrow('did you mean "measures"?');
  expect(() => parseScenario({ party: [{ name: 'Ada', hp: NaN }] })).toThrow('"NaN"');
});
