import type { Event, Seat } from '@tallystone/events';
import type { Campaign } from '../engine/campaign.ts';
import { View } from '../engine/game.ts';
import { otherReadings, withReading } from '../ruleset/rulings.ts';
import type { Field } from '../status/field.ts';
import { capitalised } from '../story/scene.ts';
import { Chronicle, type Change } from './chronicle.ts';
import type { Explanation } from './explanation.ts';
import { rulesBehind, rulingPoint } from './grounds.ts';
import { inputsOf } from './inputs.ts';
import { concerns, originOfTimer, readerOf } from './origins.ts';
import { explainRoll } from './roll.ts';
import { dayAndTime, entryNamed, point, sentenceOf, shownStatus, type Point } from './wording.ts';

const MOST_CHANGES_TRACED = 50;
const MOST_CAUSES = 4;
const MOST_LEADING_UP = 4;

/** A value of the status: the name of a character or of another root, and the keys under it. */
export interface StatusPath {
  readonly root: string;
  readonly keys: readonly string[];
  readonly field: Field;
}

type Reader = (view: View) => unknown;

/** Follows a value back through the values that it depends on, to the actions and the dice. */
export function explainValue(campaign: Campaign, { root, keys, field }: StatusPath): Explanation {
  const seat = campaign.state.characters.findIndex(({ sheet }) => sheet.name === root);
  const path = keys.join('.');
  const tracer = new Tracer(campaign, root, seat < 0 ? null : seat);
  const reasons = [
    tracer.trace(path, (seat < 0 ? null : readerOf(campaign, seat, path)) ?? field.read).point,
  ];
  const value = shownStatus(field.read(campaign));

  const rulings = otherReadings(campaign.rules).flatMap(({ ruling, reading }) => {
    const other = shownStatus(
      field.read(new View(campaign.state, withReading(campaign.rules, ruling, reading))),
    );
    return other === value ? [] : [rulingPoint(ruling, reading, [point(`It would be ${other}.`)])];
  });
  return {
    title: `Why ${root}.${path} is ${value}`,
    context: [`${capitalised(dayAndTime(campaign.state.now))}.`],
    story: [],
    reasons,
    rules: rulesBehind(tracer.evidence, [...tracer.changing], campaign.rules),
    rulings,
  };
}

class Tracer {
  /** The rolls and the values that have had a part, for the rules that are to be cited. */
  readonly evidence: Event[] = [];
  readonly changing = new Set<string>();
  readonly #chronicle: Chronicle;
  readonly #root: string;
  readonly #who: Seat | null;
  readonly #traced = new Map<string, readonly Change[]>();

  constructor(campaign: Campaign, root: string, who: Seat | null) {
    this.#chronicle = new Chronicle(campaign);
    this.#root = root;
    this.#who = who;
  }

  trace(path: string, read: Reader): { readonly point: Point; readonly changes: readonly Change[] } {
    const { campaign } = this.#chronicle;
    const changes = this.#changesInForce(read);
    const [latest] = changes;
    if (latest || this.#traced.size === 0) this.changing.add(path);
    this.#traced.set(path, changes);

    const inputs = this.#who === null ? [] : inputsOf(path, campaign.rules);
    const inputPoints = inputs.flatMap((input) => {
      const readInput = this.#traced.has(input) ? null : readerOf(campaign, this.#who ?? 0, input);
      return readInput ? [this.trace(input, readInput).point] : [];
    });
    // A change that came with a change of an input is told under that input.
    const inherited = new Set(
      inputs.flatMap((input) => this.#traced.get(input) ?? []).map(({ position }) => position),
    );
    const oldestKnown = Math.max(-1, ...inputs.map((input) => this.#horizonOf(input)));
    const own = changes.filter(({ position }) => !inherited.has(position) && position > oldestKnown);
    const causes = own.slice(0, MOST_CAUSES).map((change) => this.#cause(change));
    if (own.length > MOST_CAUSES) causes.push(point('There were earlier changes too.', [], 'roll'));

    const since =
      latest?.from === undefined
        ? ', as it was from the start'
        : `; it was ${shownStatus(latest.from)} until entry ${this.#chronicle.at(latest.position).entry.entry}`;
    const text = `${this.#root}.${path} is ${shownStatus(read(campaign))}${since}.`;
    return { point: point(text, [...causes, ...inputPoints]), changes };
  }

  /** The position before which an input's changes were not followed, though there may be more. */
  #horizonOf(input: string): number {
    const changes = this.#traced.get(input) ?? [];
    const cutShort = changes.length === MOST_CHANGES_TRACED || changes.length === 1;
    return cutShort ? (changes.at(-1)?.position ?? 0) - 1 : -1;
  }

  /** The changes since the value was last what it started as, the latest first. */
  #changesInForce(read: Reader): Change[] {
    const written: Reader = (view) => {
      const value = read(view);
      return Array.isArray(value) ? shownStatus(value) : value;
    };
    const first = written(this.#chronicle.sceneAt(0));
    const changes: Change[] = [];
    for (const change of this.#chronicle.changes(written, this.#chronicle.events.length)) {
      if (change.from === undefined) break;
      changes.push(change);
      if (change.from === first || change.to === first || changes.length === MOST_CHANGES_TRACED) break;
    }
    return changes;
  }

  #cause({ position, from, to }: Change): Point {
    const { entry, event } = this.#chronicle.at(position);
    const after = this.#chronicle.sceneAt(position + 1);
    const told = sentenceOf(event, after);
    const text = `${shownStatus(from)} to ${shownStatus(to)} in ${entryNamed(entry)} (${dayAndTime(after.state.now)})`;
    return point(`From ${text}${told ? `: ${told.text}` : '.'}`, this.#leadingUpTo(position), told?.tone);
  }

  /** What happened to the character just before, at the same instant of the same entry; the latest first. */
  #leadingUpTo(position: number): Point[] {
    const chronicle = this.#chronicle;
    const points: Point[] = [];
    for (let earlier = position - 1; earlier >= chronicle.startOf(chronicle.at(position).entry); earlier--) {
      const { event } = chronicle.at(earlier);
      if (event.type === 'fell-due' && event.timer.who === this.#who) {
        const origin = originOfTimer(chronicle, earlier, event);
        if (origin !== null)
          points.push(point(`That goes back to ${entryNamed(chronicle.at(origin).entry)}.`));
      }
      if (event.type === 'fell-due' || event.type === 'time-passed' || points.length >= MOST_LEADING_UP)
        break;
      if (this.#who === null || !concerns(event, this.#who)) continue;
      this.evidence.push(event);
      const told =
        'roll' in event
          ? explainRoll(chronicle, earlier, event)
          : sentenceOf(event, chronicle.sceneAt(earlier + 1));
      if (told) points.push(told);
      if (event.type === 'woke') break;
    }
    return points;
  }
}
