import {
  ADDICTION_DC,
  DAYS,
  dieFor,
  DOSE_DC,
  SAVES_TO_RECOVER,
  SCORE,
  succeeds,
  THRESHOLD,
  WITHDRAWAL_DC,
} from './story.ts';

/** The floor: a few variables, with no events, no log and no other story that it could play. */
export function bareLoop(run: number): boolean {
  const die = dieFor(run);
  let con = SCORE;
  let tally = 0;
  let savesPassed = 0;
  let addicted = false;
  let everAddicted = false;
  for (let day = 0; day < DAYS && con > 0; day++) {
    const initial = !succeeds(die(20), con, DOSE_DC);
    const secondary = !succeeds(die(20), con, DOSE_DC);
    if (secondary) tally++;
    if (secondary && tally >= THRESHOLD && !addicted && !succeeds(die(20), con, ADDICTION_DC)) {
      addicted = true;
      everAddicted = true;
      savesPassed = 0;
    }
    if (addicted && !initial && !secondary) {
      if (succeeds(die(20), con, WITHDRAWAL_DC)) addicted = ++savesPassed < SAVES_TO_RECOVER;
      else {
        con -= die(6);
        die(6); // The Wisdom damage, which bears on nothing here.
      }
    }
    if (con > 0 && con < SCORE) con++;
  }
  return everAddicted;
}
