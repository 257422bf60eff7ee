import { spawnSync } from 'node:child_process';
import { readFileSync, truncateSync } from 'node:fs';
import { LIMITS } from '@tallystone/events';
import { workbookOf } from '@tallystone/sim/testing/workbooks';
import { expect, test } from 'vitest';
import { folderWith, PROGRAM, ROOT } from './testing/program.ts';

const spelt = (number) => number.toLocaleString('en-US');

test('the manual has every limit, with its figure', () => {
  const rows = readFileSync(`${ROOT}docs/limits.md`, 'utf8').matchAll(/^\|[^|]+\| +([\d,]+) +\| `(\w+)`/gmu);
  expect(Object.fromEntries([...rows].map(([, figure, key]) => [key, figure]))).toEqual(
    Object.fromEntries(Object.entries(LIMITS).map(([key, figure]) => [key, spelt(figure)])),
  );
});

const HUGE = 999_999_999_999;
const ADA = 'party: [Ada]\n';
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const run = (text) => ({ text, args: 'run file' });
const member = (keys) => run(`party: [{ name: Ada, ${keys} }]`);
const script = (steps) => run(`${ADA}script: [${steps}]`);
const expedition = (keys) => run(`${ADA}expedition: { dungeon: { roomsPerLevel: 3 }, ${keys} }`);
const dungeon = (keys) => run(`${ADA}expedition: { dungeon: { ${keys} } }`);
const rules = (keys, steps = '') => run(`${ADA}rules: { ${keys} }\nscript: [${steps}]`);
const command = (args) => ({ text: ADA, args });

/** For each limit, input that is far past it, and what the refusal says if that is not the figure. */
const PAST = {
  fileBytes: { ...run(''), size: 10 ** 9, says: '2 MB' },
  logBytes: { text: '', args: 'replay file', size: 10 ** 9, says: '500 MB' },
  yamlParts: run(`party: ${']'.repeat(1_900_000)}`),
  yamlAliases: {
    ...run(`a0: &a0 [x]\n${times(30, (n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`).join('\n')}`),
    says: 'alias',
  },
  yamlNesting: run(`party: ${'['.repeat(50_000)}${']'.repeat(50_000)}`),
  extendsDepth: {
    ...run(`${ADA}rules: { extends: r0 }`),
    files: times(12, (n) => [`r${n}`, `extends: r${n + 1}`]),
  },
  importBytes: { text: '', args: 'import file', size: 10 ** 9, says: '20 MB' },
  workbookBytes: {
    ...command('import big.xlsx'),
    files: [['big.xlsx', workbookOf({ Gear: ' '.repeat(31_000_000) })]],
    says: '30 MB',
  },
  importLines: { text: `Name,Weight\n${'a,1\n'.repeat(400_000)}`, args: 'import file' },
  importColumns: { text: `Name,Weight\n${'a,'.repeat(400_000)}`, args: 'import file' },
  mapSquares: { text: `{"doors":[],"rects":[{"x":0,"y":0,"w":${HUGE},"h":9}]}`, args: 'import file' },
  nameLength: run(`party: [${'a'.repeat(100_000)}]`),
  lineLength: script(`note ${'a '.repeat(100_000)}`),
  measureNesting: run(`${ADA}measure: "${'('.repeat(900)}Ada.hp${')'.repeat(900)}"`),
  ruleNumber: command(`run file --set sleep.dc=${HUGE}`),
  quantity: script(`pickup Ada ${HUGE} gp`),
  diceInRoll: command(`run file --set drugs.snakeweed.buzz=${HUGE}d4hours`),
  dieSides: command(`run file --set drugs.snakeweed.buzz=1d${HUGE}hours`),
  durationDays: script(`downtime ${HUGE}d`),
  partySize: run(`party: [${times(20_000, (n) => `n${n}`).join(', ')}]`),
  level: member(`level: ${HUGE}`),
  abilityScore: member(`abilities: { str: ${HUGE} }`),
  gearLines: member(`gear: [${'rope, '.repeat(20_000)}]`),
  runningDoses: script('{ repeat: 900000, do: dose Ada snakeweed }'),
  rolledUses: script('use Ada 1000000 potions'),
  scriptNesting: script(`${'{ repeat: 1, do: '.repeat(40)}wait 1h${' }'.repeat(40)}`),
  scriptActions: script('{ repeat: 1000000, do: { repeat: 1000000, do: wait 1s } }'),
  scriptDays: script('downtime 3000d, '.repeat(2000)),
  openPasses: { ...script('{ until: not Ada.alive, do: [] }'), status: 1 },
  monsters: script(`fight party ${HUGE} norkers`),
  attacks: {
    ...script('wait 1h'),
    text: `party: [Ada]\nrules: { monsters: { ghoul: { attacks: ${HUGE} claws +1 (1) } } }`,
  },
  rooms: dungeon('roomsPerLevel: 5000, levels: 100'),
  dungeonLevels: dungeon(`roomsPerLevel: 1, levels: ${HUGE}`),
  passageFeet: dungeon('rooms: { hall: { exits: [outside 999999 ft] } }'),
  journeyMiles: expedition(`journey: { miles: ${HUGE} }`),
  trips: expedition(`trips: ${HUGE}`),
  tripDays: expedition('longestTrip: 3000'),
  runs: command(`simulate file --runs ${HUGE}`),
  effectsInList: rules(`conditions: { x: { effects: [${times(5000, () => 'sickened').join()}] } }`),
  conditions: rules(`conditions: { ${times(3000, (n) => `c${n}: { is: ill }`).join()} }`),
  triggers: rules(`triggers: [${times(600, () => '{ on: wake, do: heal 1 }').join()}]`),
  conditionLevels: rules('conditions: { x: { again: worsens } }', '{ repeat: 2000, do: expose Ada x }'),
  conditionRepeats: rules('conditions: { x: { every: 1 round, each: heal 1 } }', 'expose Ada x, wait 3000d'),
  effectDepth: rules('triggers: [{ on: damage, if: amount > 0, do: [heal 1, 1 damage] }]', 'damage Ada 1'),
  effectsAtOnce: rules(
    `counters: { deep: {} }, triggers: [{ on: damage, if: self.counters.deep < 6, do: [add 1 to deep, ${'heal 9 and 1 damage, '.repeat(9)} take 1 from deep] }]`,
    'damage Ada 1',
  ),
  profileRuns: command(`rules shadebane --runs ${HUGE}`),
  sweepCells: command('sweep file --vary sleep.dc=1..1000 --vary drugs.snakeweed.dc=1..1000'),
  daysFollowed: command(`simulate file --by-day ${HUGE}`),
  dailyFigures: command('sweep file --vary sleep.dc=1..100 --by-day 3000'),
  checkStories: command(`check file --runs ${HUGE}`),
  checkActions: command(`check file --length ${HUGE}`),
  workers: command(`simulate file --workers ${HUGE}`),
};

test.each(Object.keys(LIMITS))('input past %s is refused within a heap of 256 MB', (key) => {
  const { text, args, size, files = [], status = 2, says = spelt(LIMITS[key]) } = PAST[key];
  const { folder, path } = folderWith(Object.fromEntries([['file', text], ...files]));
  if (size) truncateSync(path('file'), size);
  const result = spawnSync(process.execPath, ['--max-old-space-size=256', PROGRAM, ...args.split(' ')], {
    cwd: folder,
    encoding: 'utf8',
    timeout: 30_000,
  });
  expect(result.stderr.replaceAll(',', '')).toContain(says.replaceAll(',', ''));
  expect(result.status).toBe(status);
});

test.each([
  [50, (depth) => `measure: "${'('.repeat(depth)}Ada.hp${')'.repeat(depth)}"`],
  [20, (depth) => `script: [${'{ repeat: 1, do: ['.repeat(depth)}wait 1h${'] }'.repeat(depth)}]`],
])('nesting %i deep is allowed, and one more is not', (limit, nested) => {
  const { tallystone } = folderWith({ 'at.yaml': ADA + nested(limit), 'past.yaml': ADA + nested(limit + 1) });
  expect(tallystone('run', 'at.yaml').status).toBe(0);
  expect(tallystone('run', 'past.yaml').stderr).toContain(`nest ${limit} deep at most`);
});
