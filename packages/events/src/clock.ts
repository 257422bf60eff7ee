import type * as t from 'io-ts';
import { closed } from './codec/closed.ts';
import { kind } from './codec/tagged.ts';
import { Int, oneOf, Text } from './codec/values.ts';
import { Seat } from './party.ts';

/** In the order in which they happen when they fall due at one instant. */
export const TimerKind = oneOf(
  'buzz-ends',
  'spell-ends',
  'secondary',
  'withdrawal',
  'missed-night',
  'tally-falls',
);
export type TimerKind = t.TypeOf<typeof TimerKind>;

/** Something on the agenda. Times are seconds from the midnight that starts day 1. */
export const Timer = closed({ due: Int, kind: TimerKind, who: Seat, about: Text });
export type Timer = t.TypeOf<typeof Timer>;

export const clockActions = [kind('wait', { seconds: Int })] as const;

export const clockEvents = [kind('time-passed', { to: Int }), kind('fell-due', { timer: Timer })] as const;
