import { View, type Measure, type Rulebook, type Seen, type State } from '@tallystone/core';
import { DAY } from '@tallystone/events';

/** Takes one day's value of each measure. */
export type DayRecorder = (day: number, values: readonly number[]) => void;

/**
 * Reads measures at the start, which is day 0, and after every 24 hours. A day's values are those that the script
 * would give if it ended there. Each method takes the next day that is unread, and gives the next after it.
 */
export class DayReader {
  readonly #measures: readonly Measure[];
  readonly #days: number;
  readonly #start: number;
  readonly #view: View;

  constructor(
    measures: readonly Measure[],
    days: number,
    opening: State,
    rules: Rulebook,
    onRead: View['onRead'] = null,
  ) {
    this.#measures = measures;
    this.#days = days;
    this.#start = opening.now;
    this.#view = Object.assign(new View(opening, rules), { onRead });
  }

  /** Reads the days that end before `time`, in a state that holds until then. */
  before(time: number, next: number, state: State, seen: Seen, record: DayRecorder): number {
    let day = next;
    for (let now; day <= this.#days && (now = this.#start + day * DAY) < time; day++)
      record(day, this.#read({ ...state, now }, seen));
    return day;
  }

  /** Between two steps of a script, a day that has just ended is read before the next step can change it. */
  betweenSteps(next: number, state: State, seen: Seen, record: DayRecorder): number {
    return this.before(state.now + 1, next, state, seen, record);
  }

  /** A run that is over keeps its last values. */
  atEnd(next: number, state: State, seen: Seen, record: DayRecorder): void {
    const values = this.#read(state, seen);
    for (let day = next; day <= this.#days; day++) record(day, values);
  }

  #read(state: State, seen: Seen): number[] {
    this.#view.show(state);
    return this.#measures.map(({ read }) => read(this.#view, seen));
  }
}
