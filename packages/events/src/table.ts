import * as t from 'io-ts';
import { closed } from './codec/closed.ts';
import { kind } from './codec/tagged.ts';
import { Text } from './codec/values.ts';

/** A new value, as it would be written in a file, for the rule at a dotted path. */
export const RuleChange = closed({ path: Text, value: t.unknown });
export type RuleChange = t.TypeOf<typeof RuleChange>;

export const tableActions = [kind('rule', { change: RuleChange })] as const;

export const tableEvents = [kind('rule-changed', { change: RuleChange })] as const;

export const tableRefusals = [] as const;
