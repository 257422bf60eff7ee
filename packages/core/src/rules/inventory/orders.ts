import type { ActionOf, Seat } from '@tallystone/events';

// Actions for tactics, which need not know their shapes.

export function pickupAction(
  who: Seat,
  item: string,
  count: number,
  partner: Seat | null = null,
): ActionOf<'pickup'> {
  return { type: 'pickup', who: [who], item, count, stowed: false, into: null, partner };
}

export function dropAction(who: Seat, item: string, count: number): ActionOf<'drop'> {
  return { type: 'drop', who: [who], item, count };
}

export function giveAction(from: Seat, to: Seat, item: string, count: number): ActionOf<'give'> {
  return { type: 'give', who: from, to, item, count, stowed: false, into: null };
}

export function useAction(who: Seat, item: string, on: Seat | null = null): ActionOf<'use'> {
  return { type: 'use', who: [who], item, count: 1, on };
}
