import type * as t from 'io-ts';
import { oneOf } from '../codec/values.ts';

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export const Ability = oneOf(...ABILITIES);
export type Ability = t.TypeOf<typeof Ability>;

export const Save = oneOf('fort', 'reflex', 'will');
export type Save = t.TypeOf<typeof Save>;
