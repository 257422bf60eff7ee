import type { Entry, Seat } from '@tallystone/events';
import { View } from '../../kernel/game/game.ts';
import { emptyState, reduce } from '../../rules/index.ts';
import type { Campaign } from '../games/campaign.ts';

/** A moment: during the entry with this index among those that stand, at this time on the clock. */
export interface Moment {
  readonly index: number;
  readonly at: number;
}

export interface Lane {
  readonly who: Seat;
  readonly condition: string;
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

export function courseOf({ opening, entries, firstRules }: Campaign): Course {
  const state = emptyState();
  const view = new View(state, firstRules);
  const degrees = firstRules.tables.story.lanes;
  const lanes: Lane[][] = [];

  function observe(index: number): void {
    for (const [who, character] of state.characters.entries()) {
      const own = (lanes[who] ??= Object.keys(degrees).map((condition) => ({ who, condition, changes: [] })));
      for (const { condition, changes } of own) {
        const degree = character.presence === 'dead' ? 0 : (degrees[condition]?.(view, who) ?? 0);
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
