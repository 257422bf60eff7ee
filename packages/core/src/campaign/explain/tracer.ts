import type { Event, Seat } from '@tallystone/events';
import type { View } from '../../kernel/game/game.ts';
import { TABLES } from '../../rules/index.ts';
import { concerns, type Change, type Chronicle } from '../story/chronicle.ts';
import { dayAndTime, entryNamed, point, sentenceOf, shownStatus, type Point } from '../story/wording.ts';
import { fieldOfCharacter, originOfTimer } from './origins.ts';
import { explainRoll } from './roll.ts';

const MOST_CHANGES_TRACED = 50;
const MOST_CAUSES = 4;
const MOST_LEADING_UP = 3;

type Reader = (view: View) => unknown;

/** A value's latest changes, and the position before which there may be more that were not followed. */
interface Changes {
  readonly changes: readonly Change[];
  readonly horizon: number;
}

/** Follows the values of one character, or of another root of the status, back to their causes. */
export class Tracer {
  /** The events and the values that have had a part, for the rules that are to be cited. */
  readonly evidence: Event[] = [];
  readonly changing = new Set<string>();
  readonly #chronicle: Chronicle;
  readonly #root: string;
  readonly #who: Seat | null;
  readonly #traced = new Map<string, Changes>();

  constructor(chronicle: Chronicle, root: string, who: Seat | null) {
    this.#chronicle = chronicle;
    this.#root = root;
    this.#who = who;
  }

  trace(path: string, read: Reader): Point {
    const { campaign, events } = this.#chronicle;
    const own = this.#changesOf(read, events.length);
    const [latest] = own.changes;
    if (latest || this.#traced.size === 0) this.changing.add(path);
    // Only the value that was asked about has its sum spelt out.
    const working = this.#traced.size === 0 ? this.#fieldAt(path)?.working?.(campaign) : null;
    this.#traced.set(path, own);

    const inputs = this.#fieldAt(path)?.inputs ?? [];
    const inputPoints = inputs.flatMap((input) => {
      const readInput = this.#traced.has(input) ? null : this.#fieldAt(input)?.read;
      return readInput ? [this.trace(input, readInput)] : [];
    });
    // A change that came with a change of an input is told under that input.
    const ofInputs = inputs.flatMap((input) => this.#traced.get(input) ?? []);
    const isOwn = ({ position }: Change) =>
      ofInputs.every(
        ({ changes, horizon }) =>
          position >= horizon && changes.every((other) => other.position !== position),
      );

    const since = latest
      ? `; it was ${shownStatus(latest.from)} until entry ${this.#chronicle.at(latest.position).entry.entry}`
      : `, as it was ${this.#beginning()}`;
    return point(`${this.#root}.${path} is ${shownStatus(read(campaign))}${since}.`, [
      ...(working ?? []).map((line) => point(line)),
      ...this.#causes(own.changes.filter(isOwn)),
      ...(latest?.to === true ? this.#trigger(path, latest.position) : []),
      ...inputPoints,
    ]);
  }

  #beginning(): string {
    const [chronicle, who] = [this.#chronicle, this.#who];
    if (who === null || who < chronicle.sceneAt(0).state.characters.length) return 'from the start';
    const [joining] = chronicle.changes(
      ({ state }) => who < state.characters.length,
      chronicle.events.length,
    );
    return `on joining, in entry ${joining && chronicle.at(joining.position).entry.entry}`;
  }

  #fieldAt(path: string) {
    return this.#who === null ? null : fieldOfCharacter(this.#chronicle.campaign, this.#who, path);
  }

  /** The value that set this one off, as it stood at that moment. */
  #trigger(path: string, position: number): Point[] {
    const trigger = this.#fieldAt(path)?.ledUpToBy;
    const read = trigger && this.#fieldAt(trigger)?.read;
    if (!read) return [];
    const value = shownStatus(read(this.#chronicle.sceneAt(position)));
    return [
      point(
        `${this.#root}.${trigger} was then ${value}.`,
        this.#causes(this.#changesOf(read, position).changes),
      ),
    ];
  }

  /** The changes since the value was last what it started as, the latest first. */
  #changesOf(read: Reader, until: number): Changes {
    const comparable: Reader = (view) => {
      const value = read(view);
      return Array.isArray(value) ? shownStatus(value) : value;
    };
    const first = comparable(this.#chronicle.sceneAt(0));
    const changes: Change[] = [];
    for (const change of this.#chronicle.changes(comparable, until)) {
      if (change.from === undefined) break;
      changes.push(change);
      if (change.to === first || changes.length === MOST_CHANGES_TRACED)
        return { changes, horizon: change.position };
      if (change.from === first)
        return { changes, horizon: this.#horizonBefore(comparable, change.position) };
    }
    return { changes, horizon: 0 };
  }

  #horizonBefore(read: Reader, position: number): number {
    const [earlier] = this.#chronicle.changes(read, position);
    return earlier ? earlier.position + 1 : 0;
  }

  #causes(changes: readonly Change[]): Point[] {
    const more = changes.length > MOST_CAUSES ? [point('There were earlier changes too.', [], 'roll')] : [];
    return [...changes.slice(0, MOST_CAUSES).map((change) => this.#cause(change)), ...more];
  }

  #cause({ position, from, to }: Change): Point {
    const { entry, event } = this.#chronicle.at(position);
    const after = this.#chronicle.sceneAt(position + 1);
    const told = sentenceOf(event, after);
    const text = `From ${shownStatus(from)} to ${shownStatus(to)} in ${entryNamed(entry)} (${dayAndTime(after.state.now)})`;
    return point(`${text}${told ? `: ${told.text}` : '.'}`, this.#leadingUpTo(position), told?.tone);
  }

  /** The checks that the character had just made, and what called for them; the latest first. */
  #leadingUpTo(position: number): Point[] {
    const [chronicle, who] = [this.#chronicle, this.#who];
    if (who === null) return [];
    const points: Point[] = [];
    const start = chronicle.startOf(chronicle.at(position).entry);
    for (let earlier = position - 1; earlier >= start && points.length < MOST_LEADING_UP; earlier--) {
      const { event } = chronicle.at(earlier);
      if (event.type === 'time-passed') break;
      if (event.type === 'fell-due') {
        const origin = event.timer.who === who ? originOfTimer(chronicle, earlier, event) : null;
        return origin === null
          ? points
          : [...points, point(`That goes back to ${entryNamed(chronicle.at(origin).entry)}.`)];
      }
      const told = concerns(event, who) ? this.#asCause(event, earlier, position) : null;
      if (told) {
        points.push(told);
        this.evidence.push(event);
      }
      if (told && TABLES.story.causes[event.type] === 'first') break;
    }
    return points;
  }

  /** An amount that was rolled bears only on the event just after it. */
  #asCause(event: Event, position: number, effect: number): Point | null {
    if ('roll' in event)
      return 'success' in event || position === effect - 1
        ? explainRoll(this.#chronicle, position, event)
        : null;
    return event.type in TABLES.story.causes
      ? sentenceOf(event, this.#chronicle.sceneAt(position + 1))
      : null;
  }
}
