import {
  ADDICTION_DC,
  DOSE_DC,
  SAVES_TO_RECOVER,
  SCORE,
  succeeds,
  THRESHOLD,
  WITHDRAWAL_DC,
  type Die,
} from './story.ts';

/** The story as events and a reducer, for the peers that are built on a library. */
export type Event =
  | { type: 'dosed' | 'buzzed' | 'sobered' | 'tallied' | 'addicted' | 'endured' | 'slept' }
  | { type: 'saved'; dc: number; face: number; success: boolean }
  | { type: 'suffered'; con: number; wis: number };

export function firstState() {
  const ada = {
    con: SCORE,
    wis: SCORE,
    buzzed: false,
    tally: 0,
    addicted: false,
    everAddicted: false,
    savesPassed: 0,
  };
  return { day: 0, ada };
}

export type State = ReturnType<typeof firstState>;

export function reduce(state: State, event: Event): void {
  const { ada } = state;
  switch (event.type) {
    case 'buzzed':
    case 'sobered':
      ada.buzzed = event.type === 'buzzed';
      break;
    case 'tallied':
      ada.tally++;
      break;
    case 'addicted':
      ada.addicted = true;
      ada.everAddicted = true;
      ada.savesPassed = 0;
      break;
    case 'endured':
      ada.savesPassed++;
      if (ada.savesPassed === SAVES_TO_RECOVER) ada.addicted = false;
      break;
    case 'suffered':
      ada.con -= event.con;
      ada.wis -= event.wis;
      break;
    case 'slept':
      state.day++;
      ada.con = Math.min(SCORE, ada.con + 1);
      ada.wis = Math.min(SCORE, ada.wis + 1);
      break;
    default:
  }
}

export function playDay(ada: () => State['ada'], die: Die, emit: (event: Event) => void): void {
  function saves(dc: number): boolean {
    const face = die(20);
    const success = succeeds(face, ada().con, dc);
    emit({ type: 'saved', dc, face, success });
    return success;
  }

  if (ada().con <= 0) return;
  emit({ type: 'dosed' });
  if (!saves(DOSE_DC)) emit({ type: 'buzzed' });
  if (!saves(DOSE_DC)) {
    emit({ type: 'buzzed' });
    emit({ type: 'tallied' });
    if (ada().tally >= THRESHOLD && !ada().addicted && !saves(ADDICTION_DC)) emit({ type: 'addicted' });
  }
  if (ada().buzzed) emit({ type: 'sobered' });
  else if (ada().addicted) {
    emit(saves(WITHDRAWAL_DC) ? { type: 'endured' } : { type: 'suffered', con: die(6), wis: die(6) });
  }
  emit({ type: 'slept' });
}
