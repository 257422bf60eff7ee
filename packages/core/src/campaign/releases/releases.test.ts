import { BEHAVIOUR_VERSION } from '@tallystone/events';
import { describe, expect, test } from 'vitest';
import { withMovedKeys } from '../../kernel/ruleset/document.ts';
import { resealed, right, TestLog } from '../../testing/test-log.ts';
import { explainEntry } from '../explain/entry.ts';
import { verifyLog } from '../log/verify.ts';
import { savesIn } from '../story/saves.ts';
import { changedStart } from '../whatif/changed-start.ts';
import { compare } from '../whatif/compare.ts';
import { tryReadings } from '../whatif/readings.ts';
import { vary } from '../whatif/vary.ts';
import { RELEASES } from './releases.ts';
import { upgradeHeader } from './upgrade.ts';

test('the last release is this one', () => {
  expect(RELEASES.at(-1).behaviour).toBe(BEHAVIOUR_VERSION);
});

describe('a stored ruleset', () => {
  const later = [{ behaviour: 2, addedRules: { sleep: { snoring: 0, insomnia: 9 } } }];
  const moves = { 'sleep.dc': 'night.saveDc' };
  const rules = { sleep: { dc: 20, insomnia: '1d4' } };

  test('gains the keys added since with their stated values, and has its renamed keys moved', () => {
    expect(upgradeHeader({ behaviour: 1, rules }, later, moves).rules).toEqual({
      sleep: { insomnia: '1d4', snoring: 0 },
      night: { saveDc: 20 },
    });
  });

  test('is left alone by its own release and earlier ones', () => {
    expect(upgradeHeader({ behaviour: 3, rules }, later).rules).toEqual(rules);
  });

  test('has an old rule action follow its key', () => {
    expect(withMovedKeys({ sleep: { dc: 15 } }, moves)).toEqual({ night: { saveDc: 15 } });
  });
});

/**
 * A log of a release in which the night's DC was 4 higher than its ruleset says. Ada's 15 failed against DC 18, where
 * today's rules would pass it against 14.
 */
function oldLog() {
  const table = new TestLog({ party: [{ name: 'Ada' }, { name: 'Bo' }], rules: { sleep: { dc: 24 } } });
  table.do('mark One', 'sleep Ada 6h d20=15', 'damage Bo 2');
  table.text = resealed(table.text, (header, lines) => {
    Object.assign(header, { tallystone: 1, behaviour: 1 }).rules.sleep.dc = 20;
    for (const line of lines) for (const key of ['behaviour', 'steps']) delete line[key];
  });
  return table;
}

const saves = ({ campaign }) => savesIn(campaign.entries, campaign);

describe('a log whose rules have changed since', () => {
  test('is sound, and says which entry only its hash vouches for', () => {
    expect(verifyLog(oldLog().log)).toEqual({ damage: null, byHashAlone: [2] });
  });

  test('takes new entries under today’s version, which are decided again in full', () => {
    const table = oldLog().do('sleep Bo 6h d20=15');
    expect(table.log.history.lines.map(({ behaviour }) => behaviour)).toEqual([1, 1, 1, BEHAVIOUR_VERSION]);
    expect(saves(table.log).map(({ dc }) => dc)).toEqual([18, 14]);
    expect(verifyLog(table.log)).toEqual({ damage: null, byHashAlone: [2] });
    const line = table.log.history.lines[3];
    expect(verifyLog(oldLog().add({ ...line, events: line.events.slice(1) }).log).damage.entry).toBe(4);
  });

  test('keeps a save as it was when a bookmark is renamed', () => {
    const { log } = oldLog().amend(1, 'instead', 'mark Two');
    expect(saves(log)).toMatchObject([{ dc: 18, success: false }]);
    expect(log.history.lines[3].redecided.map(({ entry }) => entry)).toEqual([1]);
    expect(verifyLog(log).damage).toBeNull();
  });

  test('differs in nothing under a change that does not bear on the save', () => {
    const { campaign } = oldLog().log;
    const start = right(changedStart(campaign, [{ path: 'jetLag.aid', value: 1 }]));
    expect(compare(right(vary(campaign, { start })), 9)).toMatchObject({
      differing: 0,
      outcomes: [],
      unusedFaces: [],
      release: { kept: [2], redecided: [] },
    });
    expect(tryReadings(campaign).flatMap(({ outcomes }) => outcomes)).toEqual([]);
  });

  test('puts down to the release what a change that bears on the save did not cause', () => {
    const { campaign } = oldLog().log;
    const start = right(changedStart(campaign, [{ path: 'party.Ada.saves.fort', value: 1 }]));
    const { outcomes, release } = compare(right(vary(campaign, { start })), 9);
    expect(outcomes).toEqual([]);
    expect(release.redecided).toEqual([2]);
    expect(release.outcomes).toContainEqual({ path: 'Ada.fatigue', was: 'fatigued', now: 'none' });
  });

  test('is explained as its own release’s, with no ruling blamed for the difference', () => {
    const { context, rulings } = right(explainEntry(oldLog().log, 2, { who: null, mostRolls: 9 }));
    expect(context).toContain('The rules of release 0.1.0 decided it.');
    expect(rulings).toEqual([]);
  });
});
