import fc from 'fast-check';
import * as E from 'fp-ts/lib/Either.js';
import { expect, test } from 'vitest';
import { parseCommand } from '../../kernel/grammar/command.ts';
import { vocabularyOf } from '../../kernel/grammar/vocabulary.ts';
import { statusOf } from '../../kernel/status/status.ts';
import { planOf, readRulebook } from '../../rules/index.ts';
import { anyLine } from '../../testing/random-commands.ts';
import { anyStory } from '../../testing/random-stories.ts';
import { CaseCoverage } from '../../testing/case-coverage.ts';
import { right, TestLog } from '../../testing/test-log.ts';
import { given } from '../../testing/test-table.ts';
import { amendmentOf } from '../log/corrections.ts';
import { logLines } from '../log/log.ts';
import { replaySteps } from '../log/steps.ts';
import { verifyLog } from '../log/verify.ts';
import { changedStart } from './changed-start.ts';
import { compare } from './compare.ts';
import { vary } from './vary.ts';

const EVERYTHING = { bookkeeping: true, fights: true, dice: true };
const HEAVY = ['plate', 'longsword', 'backpack', '1200 gp'];

/** Stories under every load system, in which the first member may be laden enough for disadvantage. */
const anyCampaign = fc
  .tuple(
    anyStory(EVERYTHING, 25),
    fc.constantFrom(...right(readRulebook()).load.systems, 'stone-5e'),
    fc.boolean(),
  )
  .map(([story, system, laden]) => ({
    ...story,
    rules: { ...story.rules, load: { system } },
    party: story.party.map((member, seat) => (laden && seat === 0 ? { ...member, gear: HEAVY } : member)),
  }));

/** Lines that draw an objection are left out, as they would be at the table. */
function played(story, onStep = null) {
  const { campaign } = given(story);
  campaign.onStep = onStep;
  for (const line of story.lines) campaign.act(planOf(right(parseCommand(line, vocabularyOf(campaign)))));
  return campaign;
}

test('no change changes nothing', () => {
  const coverage = new CaseCoverage();
  fc.assert(
    fc.property(anyCampaign, (story) => {
      const before = played(story);
      for (const event of before.entries.flatMap(({ events }) => events)) {
        coverage.note(event.type);
        if (event.type === 'saved' && event.roll.faces.length > 1) coverage.note('disadvantage');
        if (event.overridden) coverage.note('override');
      }
      const varied = right(vary(before, {}));
      expect(varied.after.entries).toEqual(before.entries);
      expect(compare(varied, 9)).toMatchObject({ differing: 0, newRolls: [], unusedFaces: [], outcomes: [] });
    }),
    { numRuns: 120 },
  );
  expect(coverage.rarerThan(3, ['disadvantage', 'override', 'foe-struck', 'chase-ran'])).toEqual([]);
});

const CHANGES = [
  { path: 'rulings.firstWithdrawalDay', value: 'automatic' },
  { path: 'sleep.missedNightAfter', value: '12h' },
  { path: 'rules.load.system', value: 'stone-5e' },
  { path: 'party.Ada.abilities.con', value: 6 },
];

test('adopting a what-if gives its ending, in a log that verifies and that no change then changes', () => {
  const anyEdit = fc.record({
    how: fc.constantFrom('instead', 'insert', 'drop', null),
    pick: fc.nat(),
    line: anyLine(vocabularyOf(given().campaign), { bookkeeping: true, fights: true }),
  });
  const coverage = new CaseCoverage();
  fc.assert(
    fc.property(anyCampaign, anyEdit, fc.subarray(CHANGES), (story, { how, pick, line }, changes) => {
      const table = new TestLog();
      table.text = [...logLines(played(story))].join('');
      const { campaign } = table.log;
      const at = campaign.entries[pick % campaign.entries.length]?.entry;
      const edit = how && at ? { how, at, action: how === 'drop' ? null : line } : null;
      const start = changes.length > 0 ? right(changedStart(campaign, changes)) : null;
      const amended = amendmentOf(campaign, { edit, changes, faces: [], why: null });
      fc.pre(E.isRight(amended) || !amended.left.startsWith('at that moment'));

      coverage.note(start ? 'start' : 'edit');
      const supposed = right(vary(campaign, { edit, start })).after;
      const { log } = table.add(right(amended).line);
      expect(statusOf(log.campaign)).toEqual(statusOf(supposed));
      expect(verifyLog(log)).toEqual({ damage: null, byHashAlone: [] });
      expect(right(vary(log.campaign, {})).after.entries).toEqual(log.campaign.entries);
      expect(statusOf(table.undo().log.campaign)).toEqual(statusOf(campaign));
    }),
    { numRuns: 40 },
  );
  expect(coverage.rarerThan(3, ['start', 'edit'])).toEqual([]);
});

test('the recorded steps show every state that the rules stopped at, and no other', () => {
  const withoutRepeats = (states) => states.filter((state, index) => state !== states[index - 1]);
  fc.assert(
    fc.property(anyCampaign, (story) => {
      const lines = story.lines.map((line) => line.replace(/ (?:\S*d20|result|dc)=.*/u, ''));
      const live = [JSON.stringify(given(story).campaign.state)];
      const campaign = played({ ...story, lines }, ({ state }) => live.push(JSON.stringify(state)));
      const replayed = [];
      replaySteps(campaign, ({ state }) => replayed.push(JSON.stringify(state)));
      expect(withoutRepeats(replayed)).toEqual(withoutRepeats(live));
    }),
    { numRuns: 40 },
  );
});
