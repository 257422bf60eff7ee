import type { Bedding } from '@tallystone/events';

/** A night in progress. */
export interface NightDraft {
  since: number;
  interruptions: number;
  /** Seconds spent up and about. */
  awake: number;
  readonly bedding: Bedding;
  /** Jet lag on lying down. */
  lag: number;
}

export function copyNight({ since, interruptions, awake, bedding, lag }: Readonly<NightDraft>): NightDraft {
  return { since, interruptions, awake, bedding, lag };
}
