import type { Entry, Seat } from '@tallystone/events';
import type { Character } from '../characters/character.ts';
import type { Campaign } from '../engine/campaign.ts';
import { reduce } from '../engine/reduce.ts';
import { emptyState } from '../engine/state.ts';
import { feltLag } from '../jet-lag/lag.ts';
import { fatigueOf } from '../sleep/fatigue.ts';

const GRADES_OF_FATIGUE = { none: 0, fatigued: 1, exhausted: 2 } as const;

/** How far gone a character is in each condition. 0 is not at all. */
const DEGREES = {
  buzz: ({ habits }: Character) => habits.filter(({ buzzes }) => buzzes > 0).length,
  withdrawal: ({ habits }: Character) => habits.filter(({ withdrawal }) => withdrawal !== 'no').length,
  fatigue: (character: Character) => GRADES_OF_FATIGUE[fatigueOf(character)],
  lag: feltLag,
};

export type Condition = keyof typeof DEGREES;
const CONDITIONS = Object.keys(DEGREES) as Condition[];

/** A moment: during the entry with this index among those that stand, at this time on the clock. */
export interface Moment {
  readonly index: number;
  readonly at: number;
}

export interface Lane {
  readonly who: Seat;
  readonly condition: Condition;
  /** Each degree holds until the next. */
  readonly changes: (Moment & { readonly degree: number })[];
}

/** A campaign at a glance. */
export interface Course {
  /** The clock before each entry, and last after them all. */
  readonly times: readonly number[];
  /** One for each condition that a character has ever had. */
  readonly lanes: readonly Lane[];
}

export function courseOf({ opening, entries }: Campaign): Course {
  const state = emptyState();
  const lanes: Lane[][] = [];

  function observe(index: number): void {
    for (const [who, character] of state.characters.entries()) {
      const own = (lanes[who] ??= CONDITIONS.map((condition) => ({ who, condition, changes: [] })));
      for (const { condition, changes } of own) {
        const degree = character.presence === 'dead' ? 0 : DEGREES[condition](character);
        if (degree !== (changes.at(-1)?.degree ?? 0)) changes.push({ index, at: state.now, degree });
      }
    }
  }

  function follow({ events }: Entry, index: number): number {
    for (const event of events) {
      if ('roll' in event) continue;
      reduce(state, event);
      observe(index);
    }
    return state.now;
  }

  for (const event of opening) reduce(state, event);
  observe(0);
  const times = [state.now, ...entries.map(follow)];
  return { times, lanes: lanes.flat().filter(({ changes }) => changes.length > 0) };
}
