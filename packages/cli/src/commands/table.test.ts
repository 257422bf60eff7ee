import { spawnSync } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import { Chain } from '@tallystone/events';
import { describe, expect, test } from 'vitest';
import { folderWith, PROGRAM } from '../testing/program.ts';

function campaign(scenario) {
  const folder = folderWith({ 'start.yaml': `seed: s\nparty: [Ada, Bo]\n${scenario}` });
  const run = folder.tallystone('run', 'start.yaml', '--log', 'log', '--json').json();
  const play = (lines, ...args) =>
    spawnSync(process.execPath, [PROGRAM, 'play', folder.path('log'), ...args], {
      input: lines.join('\n'),
      encoding: 'utf8',
    });
  return { ...folder, run, play, text: () => readFileSync(folder.path('log'), 'utf8') };
}

describe('replay', () => {
  test('prints what run did, with the measures, those of a newcomer included', () => {
    const { tallystone, run } = campaign(`
script: [damage Ada 5, heal Ada 5, join Cy hp=6, damage Cy 2]
measure: [min(Ada.hp), max(Cy.hp), ever(Cy.alive)]`);
    expect(run.measures.map(({ value }) => value)).toEqual([3, 6, 1]);
    expect(tallystone('replay', 'log', '--json').json()).toEqual(run);
  });

  test('--at shows the party as it stood then, or as corrected', () => {
    const { tallystone } = campaign('script: [damage Ada 1, damage Ada 2, damage Ada 4]');
    tallystone('amend', 'log', '1', '--drop');
    const hpAt = (...args) => tallystone('replay', 'log', '--json', '--at', ...args).json().characters.Ada.hp;
    expect([hpAt('0'), hpAt('2'), hpAt('2', '--corrected'), hpAt('4')]).toEqual([8, 5, 6, 2]);
    expect(tallystone('replay', 'log', '--at', '5').status).toBe(2);
  });

  test('senseless events in a sound chain get a message that names the entry', () => {
    const { tallystone, path, text } = campaign('script: [wait 1h]');
    const { hash, ...line } = JSON.parse(text().split('\n')[1]);
    const events = [{ type: 'addicted', who: 0, drug: 'moonshine' }];
    appendFileSync(path('log'), new Chain(undefined, hash).seal({ ...line, entry: 2, events }));
    const { status, stderr } = tallystone('replay', 'log');
    expect(status).toBe(2);
    expect(stderr).toMatch(/^log:3: entry 2 is damaged[^\n]*\n$/u);
  });

  test('a scenario is not taken for a damaged log', () => {
    expect(campaign('').tallystone('replay', 'start.yaml').stderr).toMatch(/not a campaign log/u);
  });
});

describe('do', () => {
  test('takes an action in words, as a shell passes them', () => {
    const { tallystone, text } = campaign('');
    const { saves } = tallystone(
      'do',
      'log',
      'sleep',
      'Ada',
      '6h',
      'd20=3',
      'dc=2',
      'why=a soft bed',
      '--json',
    ).json();
    expect(saves).toMatchObject([{ entry: 1, who: 'Ada', natural: 3, dc: 2, success: true }]);
    expect(JSON.parse(text().split('\n')[1]).command.why).toBe('a soft bed');
  });

  test('a refused action changes nothing', () => {
    const { tallystone, text } = campaign('dice: table');
    const before = text();
    const refusals = ['wake Ada', 'sleep Ada 6h', 'wait 1h d20=3', 'dose Ada snakewed'].map((action) =>
      tallystone('do', 'log', action),
    );
    expect(refusals.map(({ status }) => status)).toEqual([2, 2, 2, 2]);
    expect(refusals.map(({ stderr }) => stderr).join('')).toMatch(
      /not asleep.*needs a d20 from Ada.*left unused.*"snakeweed"/su,
    );
    expect(text()).toBe(before);
  });
});

describe('play', () => {
  test('asks for each real die, after those that were typed', () => {
    const { play } = campaign('dice: table');
    const { stdout, stderr } = play(['sleep party 6h d20=4', '21', '17', 'quit', 'wait 1h'], '--json');
    expect(stderr).toMatch(/Bo's d20 for the night\?.*shows 1 to 20/su);
    expect(JSON.parse(stdout)).toMatchObject({
      clock: { time: '14:00' },
      saves: [{ natural: 4 }, { natural: 17 }],
    });
  });

  test('goes on after a slip, and has help, undo, history and explain', () => {
    const { play, tallystone } = campaign('');
    const { stdout, stderr } = play([
      'slep Ada',
      'help sleep',
      'wait 1h',
      'wait 2h',
      'undo',
      'history',
      'explain 1',
    ]);
    expect(stderr).toContain('did you mean "sleep"');
    expect(stdout).toMatch(/sleep WHO.*undoes entry 2.*undone by entry 3.*Entry 1: wait 1h/su);
    expect(tallystone('verify', 'log', '--json').json()).toMatchObject({ ok: true, entries: 3 });
  });
});

test('whatif leaves the log alone, and amend adopts just what it showed', () => {
  const { tallystone, text, run } = campaign('script: [wait 1h, dose Ada shadebane, sleep party 5h]');
  const before = text();
  const whatif = tallystone('whatif', 'log', '--at', '1', '--instead', 'teleport Bo zone=4', '--json').json();
  expect(text()).toBe(before);
  expect(whatif.before).toEqual(run);
  expect(whatif.after.characters.Bo.jetLag).toBe(4);
  expect(tallystone('amend', 'log', '1', '--instead', 'teleport Bo zone=4', '--json').json()).toEqual(
    whatif.after,
  );
});

test('rules shows what is in force in a log, with --set on top', () => {
  const { tallystone } = campaign('script: [rule sleep.dc=18]');
  const { stdout } = tallystone('rules', 'sleep', 'log', '--set', 'sleep.insomnia=1d6');
  expect(stdout).toMatch(/sleep\.dc +18 +your own, in place of 20/u);
  expect(stdout).toMatch(/sleep\.insomnia +1d6/u);
});
