import type { Seat, Timer } from '@tallystone/events';

/** A character who has left the table, with the timers that wait for their return. */
export interface Absence {
  readonly who: Seat;
  readonly since: number;
  readonly timers: readonly Timer[];
}

declare module '../../kernel/state/state.ts' {
  interface StateDraft {
    absences: readonly Absence[];
  }
}
