import { TIMER_ORDER, type Seat, type Timer, type TimerKind } from '@tallystone/events';
import type { State, StateDraft } from './state.ts';

/** A total order, so that the agenda does not depend on the order in which its timers were set. */
function comesBefore(a: Timer, b: Timer): boolean {
  if (a.due !== b.due) return a.due < b.due;
  if (a.kind !== b.kind) return TIMER_ORDER[a.kind as TimerKind] < TIMER_ORDER[b.kind as TimerKind];
  return a.who === b.who ? a.about < b.about : a.who < b.who;
}

export function schedule(
  { agenda }: StateDraft,
  due: number,
  kind: TimerKind,
  who: Seat,
  about: string,
): void {
  const timer = { due, kind, who, about };
  let place = agenda.length;
  for (; place > 0; place--) {
    const other = agenda[place - 1];
    if (other === undefined || !comesBefore(other, timer)) break;
    agenda[place] = other;
  }
  agenda[place] = timer;
}

export function cancel({ agenda }: StateDraft, kind: TimerKind, who: Seat, about: string): void {
  let kept = 0;
  for (const timer of agenda) {
    if (timer.who !== who || timer.kind !== kind || timer.about !== about) agenda[kept++] = timer;
  }
  while (agenda.length > kept) agenda.pop();
}

export function cancelAll(state: StateDraft, who: Seat): void {
  state.agenda = state.agenda.filter((timer) => timer.who !== who);
}

/** When such a timer falls due, if one is set. Of several, it is the last. */
export function dueAt({ agenda }: State, kind: TimerKind, who: Seat, about: string): number | undefined {
  return agenda.find((timer) => timer.kind === kind && timer.who === who && timer.about === about)?.due;
}
