import { Fatigue, type Bedding } from '@tallystone/events';
import type { Slice } from '../../kernel/engine/system.ts';
import type { CharacterDraft } from '../../kernel/state/state.ts';

/** A night in progress. */
export interface NightDraft {
  since: number;
  interruptions: number;
  /** Seconds spent up and about. */
  awake: number;
  readonly bedding: Bedding;
  /** What the hook `lagAtBedtime` gave. */
  lag: number;
}

function copyNight({ since, interruptions, awake, bedding, lag }: Readonly<NightDraft>): NightDraft {
  return { since, interruptions, awake, bedding, lag };
}

declare module '../../kernel/state/state.ts' {
  interface CharacterDraft {
    /** The fatigue that sleep can lift. Any other is among the modifiers. */
    fatigue: Fatigue;
    /** Whether several causes of fatigue add up to exhaustion, which an hour's rest undoes. */
    compounded: boolean;
  }
  interface NonStatFields {
    night: NightDraft | null;
  }
}

export const sleepSlice: Slice<CharacterDraft> = {
  initial: { fatigue: 'none', compounded: false, night: null },
  copy(from, to) {
    to.fatigue = from.fatigue;
    to.compounded = from.compounded;
    to.night = from.night && copyNight(from.night);
  },
  moveTimes({ night }, move) {
    if (night) night.since = move(night.since);
  },
};
