import type { State } from '@tallystone/core';
import type { Seat } from '@tallystone/events';

/** These parts are large and seldom replaced, so each one's hash is worked out once. */
const isSeldomReplaced = (key: string) => key === 'sheet' || key === 'gear' || key === 'ground';
const remembered = new WeakMap<object, number>();

/** For states that differ only in the characters of `seats`, if those are given. */
export function hashOfState(state: State, seats: readonly Seat[] | undefined, hash: number): number {
  return hashOf(seats ? { ...state, characters: seats.map((seat) => state.characters[seat]) } : state, hash);
}

/** It knows nothing of the state's shape, so a new field is covered at once. */
export function hashOf(value: object, hash: number): number {
  let mixed = hash;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) mixed = withPart(value[index], mixed);
    return mixed;
  }
  for (const key in value) {
    const part = (value as Record<string, unknown>)[key];
    mixed =
      isSeldomReplaced(key) && typeof part === 'object' && part !== null
        ? mix(mixed, rememberedHash(part))
        : withPart(part, mixed);
  }
  return mixed;
}

function withPart(part: unknown, hash: number): number {
  if (typeof part === 'number') return mix(hash, part * 8);
  if (typeof part === 'string') return mix(hash, part.length * 128 + part.charCodeAt(0));
  if (typeof part !== 'object' || part === null) return mix(hash, part ? 1 : 0);
  return hashOf(part, mix(hash, 2));
}

function rememberedHash(part: object): number {
  let hash = remembered.get(part);
  if (hash === undefined) remembered.set(part, (hash = hashOf(part, 0)));
  return hash;
}

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}
