import { Chronicle, courseOf, type Campaign, type Course, type Moment, type Scene } from '@tallystone/core';

/** A campaign that can be scrubbed. A step counts the entries that have happened, so step 0 is the start. */
export class Timeline {
  readonly campaign: Campaign;
  readonly chronicle: Chronicle;
  readonly course: Course;
  readonly steps: number;
  readonly #stepsByEntry: ReadonlyMap<number, number>;

  constructor(campaign: Campaign) {
    this.campaign = campaign;
    this.chronicle = new Chronicle(campaign);
    this.course = courseOf(campaign);
    this.steps = campaign.entries.length;
    this.#stepsByEntry = new Map(campaign.entries.map(({ entry }, index) => [entry, index + 1]));
  }

  /** The step just after an entry, if it stands. */
  stepOf(entry: number): number | undefined {
    return this.#stepsByEntry.get(entry);
  }

  /** How many events have happened by a step. */
  positionAt(step: number): number {
    const next = this.campaign.entries[step];
    return next ? this.chronicle.startOf(next) : this.chronicle.events.length;
  }

  sceneAt(step: number): Scene {
    return this.chronicle.sceneAt(this.positionAt(step));
  }

  /** From 0 to 1. Every entry is as wide as any other, and within one the clock runs evenly. */
  placeOf({ index, at }: Moment): number {
    const [from = at, to = at] = this.course.times.slice(index, index + 2);
    const within = to > from ? (at - from) / (to - from) : 0;
    return (index + within) / Math.max(1, this.steps);
  }
}
