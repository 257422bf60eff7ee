import type * as t from 'io-ts';
import { closed } from '../codec/closed.ts';
import type { SystemCodecs } from '../codec/system-codecs.ts';
import { kind } from '../codec/tagged.ts';
import { Int, Text } from '../codec/values.ts';
import { Seat } from './party.ts';

/** Something on the agenda. Times are seconds from the midnight that starts day 1. */
export const Timer = closed({ due: Int, kind: Text, who: Seat, about: Text });
export type Timer = t.TypeOf<typeof Timer>;

export const clockActions = [kind('wait', { seconds: Int })] as const;

export const clockEvents = [kind('time-passed', { to: Int }), kind('fell-due', { timer: Timer })] as const;

export const clockCodecs = { actions: clockActions, events: clockEvents } satisfies SystemCodecs;
