import { sameContent, type Entry, type Event, type Roll } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { TypedFacePool } from '../dice/typed-faces.ts';
import type { Campaign } from '../engine/campaign.ts';
import { Game } from '../engine/game.ts';
import { Objection } from '../engine/objection.ts';
import { perform } from '../engine/perform.ts';
import type { Plan } from '../engine/plan.ts';
import { reduce } from '../engine/reduce.ts';
import { copyState, type State, type StateDraft } from '../engine/state.ts';
import { refusal } from '../engine/targets.ts';
import { formatCommand } from '../grammar/command.ts';
import { Planner } from '../grammar/planner.ts';
import { vocabularyOf } from '../grammar/vocabulary.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';
import { unusedFacesMessage } from '../story/objections.ts';
import { KeptDice, rollerName } from './kept-dice.ts';
import { RollMemory } from './roll-memory.ts';

export interface PlacedRoll {
  readonly entry: number;
  readonly roll: Roll;
}

/** Decides a campaign's entries a second time, in place, from another state or under other rules. */
export class SecondGame extends Game {
  readonly keepsRecord = true;
  readonly dice: KeptDice;
  readonly memory: RollMemory;
  readonly newRolls: PlacedRoll[] = [];
  /** What would have refused an action at the table: a typed face or an override with no use. */
  readonly objections: { readonly entry: number; readonly message: string }[] = [];
  readonly #planner = new Planner();
  #entry = 0;
  #events: Event[] = [];

  /** `entries` are those whose rolls are to be kept, and `from` is the state before them. */
  constructor(original: Campaign, entries: readonly Entry[], from: State, rules: Rulebook) {
    super(copyState(from), rules);
    this.memory = new RollMemory(entries, from.now, (who) => rollerName(original, who));
    this.dice = new KeptDice(this, original, this.memory);
  }

  emit(event: Event): void {
    reduce(this.state as StateDraft, event);
    this.#events.push(event);
    if ('roll' in event && this.dice.isNew) this.newRolls.push({ entry: this.#entry, roll: event.roll });
  }

  /** Gives `old` itself if it goes as it did. It is read from its text, since seats may have moved. */
  again(old: Entry, byTheBook = false): Entry {
    const read = this.#planner.plan(old.text, this);
    if (E.isLeft(read)) return { ...old, events: [{ type: 'skipped', refusal: refusal('unknown-name') }] };
    const plain = byTheBook && read.right.command.override !== null;
    const command = plain ? { ...read.right.command, override: null, why: null } : read.right.command;
    const events = this.#decide(old.entry, { ...read.right, command });
    if (sameContent(events, old.events)) return old;
    return { ...old, text: plain ? formatCommand(command, vocabularyOf(this)) : old.text, command, events };
  }

  /** Decides an action that the campaign did not have, or says why it cannot be read. */
  afresh(entry: number, line: string): E.Either<string, Entry> {
    const read = this.#planner.plan(line, this);
    if (E.isLeft(read)) return E.left(read.left.message);
    const { command } = read.right;
    const text = formatCommand(command, vocabularyOf(this));
    const pool = new TypedFacePool(command.faces, null);
    this.dice.typed = pool;
    const events = this.#decide(entry, read.right);
    this.dice.typed = null;
    if (pool.unused().length > 0 && events[0]?.type !== 'skipped')
      this.objections.push({ entry, message: unusedFacesMessage(this, pool.unused()) });
    return E.right({ entry, text, command, events });
  }

  #decide(entry: number, plan: Plan): Event[] {
    this.#entry = entry;
    this.#events = [];
    this.memory.begin(entry, this.state.now);
    try {
      perform(
        this,
        plan.command.faces.length > 0 ? { ...plan, command: { ...plan.command, faces: [] } } : plan,
      );
    } catch (error) {
      // What the action did up to the objection stands, since a second game must go on to the end.
      if (!(error instanceof Objection)) throw error;
      this.objections.push({ entry, message: error.message });
    }
    return this.#events;
  }
}
