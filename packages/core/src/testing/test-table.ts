import { unwrap, type Event, type Setup } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { Campaign } from '../campaign/games/campaign.ts';
import { storyOf } from '../campaign/story/narrate.ts';
import { savesIn, type SaveRecord } from '../campaign/story/saves.ts';
import { parseCommand } from '../kernel/grammar/command.ts';
import { vocabularyOf } from '../kernel/grammar/vocabulary.ts';
import { valueAt } from '../kernel/ruleset/document.ts';
import { statusOf } from '../kernel/status/status.ts';
import { rulesFromGear } from '../rules/gear/gear-list.ts';
import { planOf, readRulebook } from '../rules/index.ts';
import { readMember } from '../rules/table/member.ts';

export interface Given extends Partial<Pick<Setup, 'seed' | 'run' | 'dice'>> {
  /** As a scenario would have them. The party is Ada alone unless it is given. */
  readonly party?: readonly unknown[];
  readonly rules?: unknown;
}

/** A campaign for tests, driven by lines of text. Its dice are real unless `dice` says otherwise. */
export class TestTable {
  readonly campaign: Campaign;

  constructor({
    party = [{ name: 'Ada' }],
    rules: patch,
    seed = 'test',
    run = 1,
    dice = 'table',
  }: Given = {}) {
    const rules = unwrap(readRulebook(patch, rulesFromGear(party)));
    const members = party.map((member) => unwrap(readMember(member, rules)));
    this.campaign = new Campaign(
      {
        title: null,
        seed,
        run,
        dice,
        rules: rules.document,
        party: members,
        site: null,
        plan: null,
        past: null,
      },
      rules,
    );
  }

  /** Throws the message of the first line that is misread or objected to. */
  do(...lines: readonly string[]): this {
    for (const line of lines) {
      const entry = E.flatMap(parseCommand(line, vocabularyOf(this.campaign)), (command) =>
        this.campaign.act(planOf(command)),
      );
      if (E.isLeft(entry)) throw entry.left;
    }
    return this;
  }

  /** A part of a character's status, such as `Ada.load.pace`, or of the rest, such as `clock`. */
  read(path: string): unknown {
    const status = statusOf(this.campaign);
    return valueAt(status.characters, path.split('.')) ?? valueAt(status, path.split('.'));
  }

  /** The events of the latest entry. */
  get events(): readonly Event[] {
    return this.campaign.entries.at(-1)?.events ?? [];
  }

  /** The saves of the latest entry. */
  get saves(): readonly SaveRecord[] {
    return savesIn(this.campaign.entries.slice(-1), this.campaign);
  }

  get story(): readonly string[] {
    return storyOf(this.campaign).map(({ text }) => text);
  }
}

export function given(what?: Given): TestTable {
  return new TestTable(what);
}
