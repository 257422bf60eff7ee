import { Seat, type Entry, type Event } from '@tallystone/events';
import type { View } from '../../kernel/game/game.ts';
import type { State } from '../../kernel/state/state.ts';
import { Scene } from '../../kernel/story/scene.ts';
import { copyState, emptyState, reduce } from '../../rules/index.ts';
import type { Campaign } from '../games/campaign.ts';
import { foldAll } from '../games/fold.ts';
import { Narrator, type StoryLine } from '../story/narrate.ts';

const EVENTS_A_CHECKPOINT = 2000;

/** The event at `position` changed a value. */
export interface Change {
  readonly position: number;
  readonly from: unknown;
  readonly to: unknown;
}

/** A campaign that can be looked at from any moment. A position counts the events since the opening. */
export class Chronicle {
  readonly campaign: Campaign;
  readonly events: Event[] = [];
  readonly #owners: Entry[] = [];
  readonly #starts = new Map<number, number>();
  readonly #checkpoints: State[];

  constructor(campaign: Campaign) {
    this.campaign = campaign;
    this.#checkpoints = [foldAll(emptyState(), campaign.opening)];
    for (const entry of campaign.entries) {
      this.#starts.set(entry.entry, this.events.length);
      for (const event of entry.events) {
        this.events.push(event);
        this.#owners.push(entry);
      }
    }
  }

  startOf({ entry }: Entry): number {
    return this.#starts.get(entry) ?? this.events.length;
  }

  at(position: number): { readonly entry: Entry; readonly event: Event } {
    const [entry, event] = [this.#owners[position], this.events[position]];
    if (entry === undefined || event === undefined) throw new RangeError(`no event has position ${position}`);
    return { entry, event };
  }

  /** How things stood just before the event at `position`. */
  sceneAt(position: number): Scene {
    const block = Math.floor(position / EVENTS_A_CHECKPOINT);
    const state = foldAll(this.#checkpoint(block), this.events.slice(block * EVENTS_A_CHECKPOINT, position));
    return new Scene(state, this.campaign.firstRules);
  }

  tell(entry: Entry): StoryLine[] {
    return new Narrator(this.sceneAt(this.startOf(entry)).state, this.campaign.firstRules).tell(entry);
  }

  /** The position of the latest event before `position` that is `wanted`, if any. */
  latest(position: number, wanted: (event: Event) => boolean): number | null {
    for (let earlier = position - 1; earlier >= 0; earlier--)
      if (wanted(this.at(earlier).event)) return earlier;
    return null;
  }

  /** The changes of a value before `position`, the latest first. It reads as undefined until it exists. */
  *changes(read: (view: View) => unknown, position: number): Generator<Change> {
    for (let block = Math.floor(position / EVENTS_A_CHECKPOINT); block >= 0; block--) {
      const draft = copyState(this.#checkpoint(block));
      const view = new Scene(draft, this.campaign.firstRules);
      const found: Change[] = [];
      const start = block * EVENTS_A_CHECKPOINT;
      let from = read(view);
      for (const [index, event] of this.events
        .slice(start, Math.min(position, start + EVENTS_A_CHECKPOINT))
        .entries()) {
        if ('roll' in event) continue;
        reduce(draft, event);
        if (event.type === 'rule-changed') view.show(draft);
        const to = read(view);
        if (to !== from) found.push({ position: start + index, from, to });
        from = to;
      }
      yield* found.toReversed();
    }
  }

  #checkpoint(block: number): State {
    let state = this.#checkpoints[Math.min(block, this.#checkpoints.length - 1)] ?? emptyState();
    for (let next = this.#checkpoints.length; next <= block; next++) {
      state = foldAll(state, this.events.slice((next - 1) * EVENTS_A_CHECKPOINT, next * EVENTS_A_CHECKPOINT));
      this.#checkpoints.push(state);
    }
    return state;
  }
}

export function concerns(event: Event, who: Seat): boolean {
  return 'roll' in event ? event.roll.who === who : 'who' in event && event.who === who;
}
