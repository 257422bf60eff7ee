import { readFileSync, writeFileSync } from 'node:fs';
import { resealed } from '@tallystone/core/testing/log';
import { expect, test } from 'vitest';
import { folderWith } from '../testing/program.ts';

test('the command that whatif prints for adopting ends as the what-if does', () => {
  const { tallystone } = folderWith({
    'habit.yaml':
      'seed: 1\nparty: [{ name: Wren, addictedTo: barbarians-blood }]\nscript: [downtime 1d d20=20]',
  });
  tallystone('run', 'habit.yaml', '--log', 'log');
  const { stdout } = tallystone('whatif', 'log', '--set', 'rulings.firstWithdrawalDay=automatic');
  const [, ...adoption] = stdout.trimEnd().split('\n').at(-1).trim().split(' ');
  // 2 Con damage less the night's 1 leaves Con 9, which takes 1 from her 8 hit points.
  expect(tallystone(...adoption, '--json').json().characters.Wren.hp).toBe(7);
  expect(tallystone('verify', 'log').status).toBe(0);
  expect(tallystone('undo', 'log', '--json').json().characters.Wren.hp).toBe(8);
});

test('amend writes nothing until the GM accepts that today’s rules decide an old entry differently', () => {
  const { tallystone, path } = folderWith({
    'night.yaml':
      'seed: 1\nrules: { sleep: { dc: 24 } }\nparty: [Ada]\nscript: [wait 1h, sleep Ada 6h d20=15]',
  });
  tallystone('run', 'night.yaml', '--log', 'log');
  const old = resealed(readFileSync(path('log'), 'utf8'), (header, lines) => {
    header.rules.sleep.dc = 20;
    for (const line of [header, ...lines]) line.behaviour = 1;
  });
  writeFileSync(path('log'), old);
  expect(tallystone('verify', 'log').stdout).toMatch(/Only the hash could be checked of entry 2/u);

  const refused = tallystone('amend', 'log', '1', '--instead', 'wait 2h');
  expect([refused.status, readFileSync(path('log'), 'utf8')]).toEqual([2, old]);
  expect(refused.stderr).toMatch(/today’s rules would decide entry 2 differently.*--new-rules/su);
  expect(tallystone('amend', 'log', '1', '--instead', 'wait 2h', '--new-rules').status).toBe(0);
  expect(tallystone('verify', 'log').stdout).toMatch(
    /0\.1\.0 decided the opening\.\n.*decided entries 1 to 3/u,
  );
});

/** Ada's 15 failed against DC 18 under the release that wrote it, and passes against 14 today. */
function oldNight() {
  const folder = folderWith({
    'night.yaml':
      'seed: 1\nrules: { sleep: { dc: 24 } }\nparty: [Ada]\nscript: [sleep Ada 6h d20=15, damage Ada 1]',
  });
  folder.tallystone('run', 'night.yaml', '--log', 'log');
  const old = resealed(readFileSync(folder.path('log'), 'utf8'), (header, lines) => {
    header.rules.sleep.dc = 20;
    for (const line of [header, ...lines]) line.behaviour = 1;
  });
  writeFileSync(folder.path('log'), old);
  return folder.tallystone;
}

test('--new-rules alone decides an old log again, as verify and whatif advise', () => {
  const tallystone = oldNight();
  for (const command of ['verify', 'whatif'])
    expect(tallystone(command, 'log').stdout).toMatch(/DC 18.*DC 14.*amend log --new-rules/su);
  expect(tallystone('amend', 'log', '--new-rules', '--json').json().characters.Ada.fatigue).toBe('none');

  const { status, stdout } = tallystone('verify', 'log');
  expect([status, stdout.includes('--new-rules')]).toEqual([0, false]);
  expect(stdout).toMatch(/0\.1\.0 decided the opening and entry 2\.\n.*decided entries 1 and 3/u);
  expect(tallystone('explain', 'log', '1').stdout).toContain('The amendment in entry 3 decided it again.');
  expect(tallystone('amend', 'log', '--new-rules').status).toBe(2);
  expect(tallystone('undo', 'log', '--json').json().characters.Ada.fatigue).toBe('fatigued');
});

test('a change under new rules ends with all three outcomes, and never says that nothing differs', () => {
  const { stdout, stderr } = oldNight()(
    'amend',
    'log',
    '1',
    '--instead',
    'sleep Ada 6h d20=15',
    '--new-rules',
  );
  expect(stdout).toMatch(
    /How it ends\n +Before +Today’s rules alone +Amended\n.*Ada.fatigue +fatigued +none +none/su,
  );
  expect(stdout).not.toContain('Nothing goes differently');
  expect((stdout + stderr).match(/Even with no change/gu)).toHaveLength(1);
});

test('explain dates a newcomer’s figure from their joining', () => {
  const { tallystone } = folderWith({ 'a.yaml': 'party: [Ada]\nscript: [wait 1h, join Moll new]' });
  tallystone('run', 'a.yaml', '--log', 'log');
  expect(tallystone('explain', 'log', 'Moll.maxHp').stdout).toContain('as it was on joining, in entry 2');
});
