import { DAY, type Entry, type Roll, type Timer } from '@tallystone/events';
import { dayOf } from '../clock/calendar.ts';

/** A roll as it first fell. */
export interface OldRoll {
  readonly entry: number;
  readonly at: number;
  readonly roll: Roll;
  /** Its roller's name, rule, subject and size of die. Only a roll with the same key can be the same roll. */
  readonly key: string;
  /** What called for it, if it was not the entry's own action. */
  readonly timer: Timer | null;
  claimed: boolean;
}

export function keyOf(name: string, { rule, about }: Pick<Roll, 'rule' | 'about'>, sides: number): string {
  return `${sides} ${rule} ${about}\n${name}`;
}

/**
 * Decides which old roll a roll of a changed campaign is. Addresses alone will not do: a longer wait moves all
 * later rolls to other days, and a dropped dose moves the next one up a place. So a roll is the nearest in time
 * of its own entry's, or, if a timer called for it, of those that timers called for in any entry.
 */
export class RollMemory {
  readonly #entries = new Map<number, { readonly start: number; readonly rolls: OldRoll[] }>();
  readonly #timed = new Map<string, OldRoll[]>();
  #own = new Map<string, OldRoll[]>();
  #entry = 0;
  /** How much earlier the present entry started the first time. */
  #shift = 0;

  constructor(entries: readonly Entry[], start: number, nameOf: (who: number) => string) {
    let at = start;
    for (const { entry, events } of entries) {
      const rolls: OldRoll[] = [];
      this.#entries.set(entry, { start: at, rolls });
      let due: Timer | null = null;
      for (const event of events) {
        if (event.type === 'time-passed') [at, due] = [event.to, null];
        else if (event.type === 'fell-due') [at, due] = [event.timer.due, event.timer];
        if (!('roll' in event)) continue;
        const { roll } = event;
        const timer: Timer | null = due?.who === roll.who && due.about === roll.about ? due : null;
        const old = {
          entry,
          at,
          roll,
          key: keyOf(nameOf(roll.who), roll, roll.sides),
          timer,
          claimed: false,
        };
        rolls.push(old);
        if (timer) file(this.#timed, old.key, old);
      }
    }
  }

  begin(entry: number, now: number): void {
    const { start = now, rolls = [] } = this.#entries.get(entry) ?? {};
    this.#entry = entry;
    this.#shift = now - start;
    this.#own = new Map();
    for (const old of rolls) file(this.#own, this.#ownKey(old.key, old.roll.occasion, old.at), old);
  }

  claim(key: string, occasion: number, now: number): Roll | null {
    const then = now - this.#shift;
    const own = nearest(then, this.#own.get(this.#ownKey(key, occasion, now)));
    // The rounds of a fight that has moved in time are told apart by their exact moments.
    const reach = this.#shift === 0 || occasion === dayOf(now) ? DAY : 1;
    const gap = own && Math.abs(own.at - then) < reach ? Math.abs(own.at - then) : DAY;
    const timed = gap === 0 ? undefined : this.#nearestTimed(key, now, gap);
    const old = timed ?? (gap < DAY ? own : undefined);
    if (old) old.claimed = true;
    return old?.roll ?? null;
  }

  unclaimed(): OldRoll[] {
    return [...this.#entries.values()].flatMap(({ rolls }) => rolls.filter(({ claimed }) => !claimed));
  }

  #nearestTimed(key: string, now: number, within: number): OldRoll | undefined {
    const old = nearest(now, this.#timed.get(key));
    if (old === undefined || Math.abs(old.at - now) >= within) return undefined;
    // A second save belongs to its dose, so one of another entry is the same only at the very same moment.
    return old.timer?.kind === 'secondary' && old.entry !== this.#entry && old.at !== now ? undefined : old;
  }

  /** Turns and rounds are told apart by their occasions, so long as the entry has not moved in time. */
  #ownKey(key: string, occasion: number, at: number): string {
    return this.#shift === 0 && occasion !== dayOf(at) ? `${occasion} ${key}` : key;
  }
}

function file(lists: Map<string, OldRoll[]>, key: string, old: OldRoll): void {
  const list = lists.get(key);
  if (list) list.push(old);
  else lists.set(key, [old]);
}

/** The unclaimed roll that is nearest to `time`, and of several at one moment the first. */
function nearest(time: number, rolls: OldRoll[] = []): OldRoll | undefined {
  for (;;) {
    const index = indexOfNearest(rolls, time);
    if (!rolls[index]?.claimed) return rolls[index];
    rolls.splice(index, 1);
  }
}

function indexOfNearest(rolls: readonly OldRoll[], time: number): number {
  const next = firstFrom(rolls, time);
  const [earlier, later] = [rolls[next - 1]?.at ?? -Infinity, rolls[next]?.at ?? Infinity];
  return time - earlier < later - time ? firstFrom(rolls, earlier) : next;
}

function firstFrom(rolls: readonly OldRoll[], time: number): number {
  let [low, high] = [0, rolls.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((rolls[middle]?.at ?? time) < time) low = middle + 1;
    else high = middle;
  }
  return low;
}
