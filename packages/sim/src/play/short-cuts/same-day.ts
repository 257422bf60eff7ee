import { dayOf, moveTimes, type StateDraft } from '@tallystone/core';
import { DAY, type Seat } from '@tallystone/events';

/** Not the first day, since that leaves no room for yesterday's times. */
const USUAL_DAY = 2;

/**
 * Moves a state by whole days to the usual day, so that days which differ only in their date are equal. Gives the
 * seconds by which it went back. No time may reach 0, which stands for none, so a long memory can hold it back.
 */
export function moveToUsualDay(state: StateDraft, changing?: readonly Seat[]): number {
  const daysOut = dayOf(state.now) - USUAL_DAY;
  // An expedition keeps its records by date.
  if (daysOut === 0 || state.expedition) return 0;
  let earliest = Infinity;
  moveTimes(state, (time) => ((earliest = Math.min(earliest, time)), time), changing);
  const seconds = Math.min(daysOut, Math.ceil(earliest / DAY) - 1) * DAY;
  if (seconds !== 0) moveTimes(state, (time) => time - seconds, changing);
  return seconds;
}
