import type * as t from 'io-ts';
import { closed } from './codec/closed.ts';
import { kind } from './codec/tagged.ts';
import { Int, list, Text } from './codec/values.ts';
import { Seat } from './party.ts';

export const Stack = closed({ item: Text, count: Int });
export type Stack = t.TypeOf<typeof Stack>;

export const inventoryRules = {};

export const inventoryRulings = {};

export const inventoryActions = [] as const;

export const inventoryEvents = [kind('equipped', { who: Seat, stacks: list(Stack) })] as const;

export const inventoryRefusals = [] as const;
