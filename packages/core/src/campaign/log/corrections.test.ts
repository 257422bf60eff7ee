import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { vocabularyOf } from '../../kernel/grammar/vocabulary.ts';
import { anyLine } from '../../testing/random-commands.ts';
import { TestLog } from '../../testing/test-log.ts';
import { savesIn } from '../story/saves.ts';
import { whyNotStanding } from './corrections.ts';
import { listHistory } from './listing.ts';
import { verifyLog } from './verify.ts';

const standing = ({ log }) => log.history.standing.map(({ entry, text }) => `${entry} ${text}`);
const saves = ({ log: { campaign } }) => savesIn(campaign.entries, campaign);
const naturals = (table) => saves(table).map(({ natural }) => natural);

describe('undo', () => {
  test('goes back one action at a time, and numbers are not used again', () => {
    const table = new TestLog().do('wait 1h', 'wait 2h', 'wait 3h').undo().undo().do('wait 4h');
    expect(standing(table)).toEqual(['1 wait 1h', '6 wait 4h']);
    expect(whyNotStanding(table.log.history, 3)).toMatch(/see entry 4, "undo 3"/u);
  });

  test('cannot be used to roll again', () => {
    const table = new TestLog().do('dose Ada snakeweed', 'dose Ada snakeweed');
    const first = naturals(table);
    table.undo().undo().do('note again', 'dose Ada snakeweed', 'dose Ada snakeweed');
    expect(naturals(table)).toEqual(first);
  });

  test('takes back an amendment whole', () => {
    const table = new TestLog().do('teleport Ada zone=5', 'sleep Ada 8h');
    const before = table.log.campaign.entries;
    expect(table.amend(1, 'drop').undo().log.campaign.entries).toEqual(before);
  });

  test('needs something to undo', () => {
    expect(() => new TestLog().do('wait 1h').undo().undo()).toThrow(/nothing to undo/u);
  });
});

describe('amend', () => {
  const three = () => new TestLog().do('wait 1h', 'wait 2h', 'wait 3h');

  test('replaces, drops and inserts, and only appends', () => {
    expect(standing(three().amend(2, 'instead', 'wait 90 minutes'))).toEqual([
      '1 wait 1h',
      '2 wait 1h30m',
      '3 wait 3h',
    ]);
    expect(standing(three().amend(2, 'drop'))).toEqual(['1 wait 1h', '3 wait 3h']);
    expect(standing(three().amend(2, 'insert', 'note x'))).toEqual([
      '1 wait 1h',
      '4 note x',
      '2 wait 2h',
      '3 wait 3h',
    ]);
    expect(three().amend(2, 'drop').text.startsWith(three().text)).toBe(true);
  });

  test('leaves what was first written in the history', () => {
    const listed = listHistory(three().amend(2, 'drop').log, { who: null, text: null });
    expect(listed[1]).toMatchObject({ text: 'wait 2h', fate: 'dropped by entry 4', stands: false });
  });

  test('cannot be used to roll again', () => {
    const table = new TestLog().do('dose Ada snakeweed', 'dose Ada snakeweed');
    const first = naturals(table);
    expect(naturals(table.amend(1, 'instead', 'dose Ada snakeweed'))).toEqual(first);
    expect(naturals(table.amend(1, 'drop').amend(2, 'insert', 'dose Ada snakeweed'))).toEqual(first);
  });

  test('a later dose has a die of its own, not that of one which moved up', () => {
    const doses = Array(3).fill('dose Ada snakeweed');
    const [, second, third] = naturals(new TestLog().do(...doses));
    expect(second).not.toBe(third);
    expect(naturals(new TestLog().do(doses[0], doses[1]).amend(1, 'drop').do(doses[2]))).toEqual([
      second,
      third,
    ]);
  });

  test('refuses a new action that would be refused at the table', () => {
    expect(() => three().amend(2, 'instead', 'wake Ada')).toThrow(/Ada is not asleep/u);
    expect(() => three().amend(2, 'instead', 'wait 1h d20=3')).toThrow(/left unused/u);
    expect(() => three().amend(2, 'instead', 'dose Ada snakewed')).toThrow(/snakeweed/u);
  });

  test('with real dice, wants a face for each new roll', () => {
    const table = new TestLog({ dice: 'table' }).do('wait 1h', 'sleep Ada 8h');
    expect(() => table.amend(1, 'instead', 'teleport Ada zone=3')).toThrow(
      /entry 2 now needs a d20 from Ada/u,
    );
    expect(() => table.amend(1, 'instead', 'teleport Ada zone=3', 'd20=7,8')).toThrow(
      /no new roll needs d20=8/u,
    );
    table.amend(1, 'instead', 'teleport Ada zone=3', 'd20=7');
    expect(saves(table)).toMatchObject([{ entry: 2, natural: 7, bonus: -3, dc: 12 }]);
    expect(verifyLog(table.log).damage).toBeNull();
  });

  test('a forged amendment does not verify', () => {
    const table = three();
    table.add({ ...three().amend(2, 'drop').log.history.lines[3], redecided: [] });
    expect(verifyLog(table.log).damage?.entry).toBe(4);
  });
});

test('a log verifies after any mix of actions, undos and amendments', () => {
  const line = anyLine(vocabularyOf(new TestLog().log.campaign), { bookkeeping: true });
  const how = fc.constantFrom('do', 'do', 'do', 'undo', 'instead', 'drop', 'insert');
  fc.assert(
    fc.property(fc.array(fc.tuple(how, line, fc.nat()), { maxLength: 14, size: 'max' }), (steps) => {
      const table = new TestLog();
      for (const [step, action, pick] of steps) {
        const { standing: entries } = table.log.history;
        if (step === 'do' || entries.length === 0) table.do(action);
        else if (step === 'undo') table.undo();
        else
          amendUnlessRefused(
            table,
            entries[pick % entries.length].entry,
            step,
            step === 'drop' ? null : action,
          );
      }
      expect(verifyLog(table.log).damage).toBeNull();
    }),
    { numRuns: 25 },
  );
});

function amendUnlessRefused(table, ...edit) {
  try {
    table.amend(...edit);
  } catch (error) {
    if (!error.message.includes('at that moment')) throw error;
  }
}
