import type { State } from '@tallystone/core';
import type { Override, TypedFaces } from '@tallystone/events';
import type { Seen } from '../../measures/watches.ts';
import { plus, type Weight } from './weight.ts';

/** What the action under way has yet to use. */
export interface Typed {
  readonly faces: readonly TypedFaces[];
  /** The override in force now, and whether any save has taken it. */
  readonly override: Override | null;
  readonly overrideUsed: boolean;
}

/** One way that things may stand, with its chance. */
export interface World {
  readonly state: State;
  readonly seen: Seen;
  /** When the time that is passing will have passed. */
  readonly until: number;
  readonly typed: Typed | null;
  weight: Weight;
}

/** Worlds at one place in a script. Equal ones are kept as one, with their chances added. */
export class Worlds {
  readonly all: World[] = [];
  readonly #byHash = new Map<number, World[]>();

  add(world: World): void {
    const hash = hashOf(world.seen, hashOf(world.state, world.until | 0)) >> 1;
    const alike = this.#byHash.get(hash);
    const equal = alike?.find((other) => areEqual(world, other));
    if (equal) {
      equal.weight = plus(equal.weight, world.weight);
      return;
    }
    if (alike) alike.push(world);
    else this.#byHash.set(hash, [world]);
    this.all.push(world);
  }
}

function areEqual(a: World, b: World): boolean {
  return (
    a.until === b.until &&
    areAlike(a.state, b.state) &&
    areAlike(a.seen, b.seen) &&
    areAlike(a.typed, b.typed)
  );
}

/** Most of the time goes here. It is quicker than a library's, which must allow for more than plain data. */
function areAlike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++) if (!areAlike(a[index], b[index])) return false;
    return true;
  }
  for (const key in a) if (!areAlike(a[key as keyof object], b[key as keyof object])) return false;
  for (const key in b)
    if (a[key as keyof object] === undefined && b[key as keyof object] !== undefined) return false;
  return true;
}

/** These parts are large and seldom replaced, so each one's hash is worked out once. */
const SELDOM_REPLACED = new Set(['sheet', 'gear', 'ground']);
const remembered = new WeakMap<object, number>();

/** It knows nothing of the state's shape, so a new field is covered at once. */
function hashOf(value: unknown, hash: number): number {
  if (typeof value === 'number') return mix(hash, value * 8);
  if (typeof value === 'string') return mix(hash, value.length * 128 + value.charCodeAt(0));
  if (typeof value !== 'object' || value === null) return mix(hash, value ? 1 : 0);
  let mixed = hash;
  if (Array.isArray(value)) {
    for (const element of value) mixed = hashOf(element, mixed);
    return mix(mixed, value.length);
  }
  for (const key in value) {
    const part = (value as Record<string, unknown>)[key];
    const isLarge = typeof part === 'object' && part !== null && SELDOM_REPLACED.has(key);
    mixed = isLarge ? mix(mixed, rememberedHash(part)) : hashOf(part, mixed);
  }
  return mixed;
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
