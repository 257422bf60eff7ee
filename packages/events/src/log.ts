import type * as t from 'io-ts';
import { Command } from './action.ts';
import { closed } from './codec/closed.ts';
import { Int, list, Text } from './codec/values.ts';
import { Event } from './event.ts';

/** An action with the events that it caused. `text` is the command as one would type it. */
export const Entry = closed({ entry: Int, text: Text, command: Command, events: list(Event) });
export type Entry = t.TypeOf<typeof Entry>;
