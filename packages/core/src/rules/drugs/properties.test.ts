import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyStory, NEW_DRUG } from '../../testing/random-stories.ts';
import { CaseCoverage } from '../../testing/case-coverage.ts';
import { given } from '../../testing/test-table.ts';

const DAY = 24 * 3600;
const stories = anyStory({ drugs: [NEW_DRUG], verbs: ['dose', 'wait', 'downtime', 'offer', 'sleep'] }, 40);

/** One character's habit, worked out afresh from nothing but the doses, the saves and the time. */
class Ledger {
  tally = 0;
  passed = 0;
  recovered = false;
  lastUse = 0;
  cleanDays = 0;
  dead = false;

  constructor(member, { rulings, drugs }, coverage) {
    this.addicted = member.addictedTo?.includes(NEW_DRUG) ?? false;
    Object.assign(this, { rulings, drug: drugs[NEW_DRUG], coverage });
  }

  passTimeTo(now) {
    const rolling = this.rulings.dayWithoutUse === 'rolling';
    const since = rolling ? this.lastUse : (Math.floor(this.lastUse / DAY) + 1) * DAY;
    for (; !this.dead && since + (this.cleanDays + 1) * DAY <= now; this.cleanDays++) {
      this.coverage.note(this.tally > 0 ? 'a clean day' : 'a clean day at 0');
      this.tally = Math.max(0, this.tally - 1);
    }
  }

  secondaryEffect(next) {
    this.tally++;
    const atRisk = this.tally >= this.drug.addictionThreshold && !this.addicted && !this.dead;
    assert.equal(next?.roll?.rule === 'drugs.addiction', atRisk);
    if (!this.addicted) this.coverage.note(atRisk ? 'at the threshold' : 'below the threshold');
  }

  addictionSave({ parts, success }, before) {
    assert.ok(before.type === 'dose-settled' && before.tookHold);
    const penalties = parts.filter(({ source }) => source === 'recovered').map(({ amount }) => amount);
    assert.deepEqual(penalties, this.recovered ? [-4] : []);
    if (this.recovered) this.coverage.note('a save after recovery');
    if (!success) Object.assign(this, { addicted: true, passed: 0 });
    else if (this.rulings.addictionSave === 'resets-tally') this.tally = 0;
  }

  withdrawalSave({ success }) {
    if (success) this.passed++;
    else if (this.rulings.recovery === 'in-a-row') this.passed = 0;
    if (this.passed < this.drug.recoveryThreshold) return;
    this.coverage.note(this.passed > 1 ? 'a recovery of several saves' : 'a recovery of one save');
    Object.assign(this, { addicted: false, recovered: true });
  }

  read(event, now, before, next) {
    // Within an instant the tally falls last, so this stops just short of it.
    this.passTimeTo(now - 1);
    if (event.type === 'dosed') {
      this.passTimeTo(now);
      Object.assign(this, { lastUse: now, cleanDays: 0 });
    }
    if (event.type === 'died') this.dead = true;
    if (event.type === 'buzz-began' && this.rulings.relapseResets) this.passed = 0;
    if (event.type === 'dose-settled' && event.tookHold) this.secondaryEffect(next);
    if (event.roll?.rule === 'drugs.addiction') this.addictionSave(event, before);
    if (event.roll?.rule === 'drugs.withdrawal') this.withdrawalSave(event);
  }
}

test('the tally, addiction saves and recovery agree with a ledger kept beside the game', () => {
  const coverage = new CaseCoverage();
  fc.assert(
    fc.property(stories, (story) => {
      const table = given(story);
      const ledgers = story.party.map((member) => new Ledger(member, story.rules, coverage));
      for (const line of story.lines) {
        let { now } = table.campaign.state;
        const { events } = table.do(line);
        for (const [index, event] of events.entries()) {
          now = event.to ?? event.timer?.due ?? now;
          ledgers[event.who ?? event.roll?.who]?.read(event, now, events[index - 1], events[index + 1]);
        }
        for (const [seat, ledger] of ledgers.entries()) {
          ledger.passTimeTo(now);
          const { tally, addicted, recovered: recovering } = ledger;
          expect(table.read(`${story.party[seat].name}.drugs.${NEW_DRUG}`)).toMatchObject({
            tally,
            addicted,
            recovering,
          });
        }
      }
    }),
  );
  const cases = ['below the threshold', 'at the threshold', 'a clean day', 'a clean day at 0'];
  expect(coverage.rarerThan(10, [...cases, 'a recovery of several saves', 'a save after recovery'])).toEqual(
    [],
  );
});

test('the living are in withdrawal exactly when addicted and not buzzed', () => {
  const coverage = new CaseCoverage();
  fc.assert(
    fc.property(stories, (story) => {
      const table = given(story);
      for (const line of story.lines) {
        const { alive, drugs } = table.do(line).read('Ada');
        const { addicted, buzzed, withdrawal } = drugs[NEW_DRUG];
        if (!alive) return;
        expect(withdrawal).toBe(addicted && !buzzed);
        coverage.note(`${addicted ? 'addicted' : 'free'}, ${buzzed ? 'buzzed' : 'sober'}`);
      }
    }),
    { numRuns: 50 },
  );
  expect(
    coverage.rarerThan(10, ['addicted, buzzed', 'addicted, sober', 'free, buzzed', 'free, sober']),
  ).toEqual([]);
});

/** The line on which Ada is first addicted. */
function addictedAt(story, fort) {
  const table = given({ ...story, party: story.party.map(({ name }) => ({ name, saves: { fort } })) });
  const line = story.lines.findIndex((text) => table.do(text).read(`Ada.drugs.${NEW_DRUG}.addicted`));
  return line < 0 ? Infinity : line;
}

test('on the same dice, a higher Fortitude is never addicted sooner', () => {
  const coverage = new CaseCoverage();
  // It cannot hold where failing a save does good: if the drug steadies Fortitude, or a passed save clears the tally.
  const harmless = (effects) => effects.filter((effect) => !/con|fort|saves|checks/u.test(effect));
  fc.assert(
    fc.property(
      stories,
      fc.integer({ min: -3, max: 4 }),
      fc.integer({ min: 1, max: 8 }),
      (story, fort, more) => {
        const drug = story.rules.drugs[NEW_DRUG];
        const rules = {
          rulings: { ...story.rules.rulings, addictionSave: 'every-dose' },
          drugs: {
            [NEW_DRUG]: { ...drug, initial: harmless(drug.initial), secondary: harmless(drug.secondary) },
          },
        };
        const [weaker, stronger] = [fort, fort + more].map((save) => addictedAt({ ...story, rules }, save));
        expect(stronger).toBeGreaterThanOrEqual(weaker);
        if (weaker < Infinity) coverage.note(stronger > weaker ? 'later' : 'together');
      },
    ),
  );
  expect(coverage.rarerThan(5, ['later', 'together'])).toEqual([]);
});
