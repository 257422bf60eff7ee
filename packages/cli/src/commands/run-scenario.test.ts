import { expect, test } from 'vitest';
import { folderWith } from '../testing/program.ts';

const NIGHT = `title: A short night
party:
  - name: Ada
    saves: { fort: 2 }
script:
  - wait 16h
  - sleep Ada 6h d20=11
`;

const run = (text, ...args) => folderWith({ 'night.yaml': text }).tallystone('run', 'night.yaml', ...args);

test('run tells the story, with its dice and DCs', () => {
  const { status, stdout, stderr } = run(NIGHT);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toContain('A short night');
  expect(stdout).toContain('d20: 11* +2 base = 13, DC 14');
});

test('--json prints the status and the saves, and nothing else', () => {
  expect(run(NIGHT, '--json').json()).toMatchObject({
    clock: { day: 2, time: '06:00' },
    characters: {
      Ada: { alive: true, fatigue: 'fatigued', abilities: { str: 8 }, drugs: { snakeweed: { tally: 0 } } },
    },
    saves: [{ entry: 2, who: 'Ada', dc: 14, natural: 11, bonus: 2, success: false }],
  });
});

test('--set overrides the file', () => {
  expect(run(NIGHT, '--json', '--set', 'party.Ada.saves.fort=3').json().characters.Ada.fatigue).toBe('none');
});

test('a drawn seed is printed and plays the same again, and another run has other dice', () => {
  const text = 'party: [Ada]\nscript: [wait 12d]';
  const { seed, saves } = run(text, '--json').json();
  expect(run(text, '--json', '--seed', seed).json().saves).toEqual(saves);
  expect(run(text, '--json', '--seed', seed, '--run', '2').json().saves).not.toEqual(saves);
});

test('a file from Windows, with a byte-order mark and CRLF, reads the same', () => {
  const plain = run(NIGHT, '--seed', '1');
  expect(run(`\uFEFF${NIGHT.replaceAll('\n', '\r\n')}`, '--seed', '1').stdout).toBe(plain.stdout);
});

test('an unmet expectation exits with 1, and names its line', () => {
  expect(run(`${NIGHT}  - expect Ada.fatigue == none`)).toMatchObject({
    status: 1,
    stderr: 'night.yaml:8: expected Ada.fatigue == none, but Ada.fatigue is fatigued\n',
  });
});

test.each([
  [NIGHT.replace('saves', 'savs'), 'night.yaml:4: unknown key "savs"; did you mean "saves"?'],
  [`${NIGHT}  - dose Ada snakewed`, 'night.yaml:8: unknown drug "snakewed"; did you mean "snakeweed"?'],
  [NIGHT.replace('=11', '=21'), 'night.yaml:7: d20=21: a d20 shows 1 to 20, not "21"'],
])('bad input %# exits with 2, and gives the place and the cause', (text, complaint) => {
  expect(run(text)).toMatchObject({ status: 2, stdout: '', stderr: `${complaint}\n` });
});

test('a missing file exits with 2', () => {
  const { status, stderr } = folderWith().tallystone('run', 'lost.yaml');
  expect(status).toBe(2);
  expect(stderr).toMatch(/^lost\.yaml: cannot be read: [^\n]+\n$/u);
});

test('a name cannot send escape codes to the terminal', () => {
  const { stdout } = run('party: ["A\\e[2Jda"]\nscript: [sleep party 8h]');
  expect(stdout).toContain('[2Jda');
  expect(stdout).not.toContain('\u001B');
});
