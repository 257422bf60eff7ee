/** These parts are large and seldom replaced, so each one's hash is worked out once. */
const SELDOM_REPLACED = new Set(['sheet', 'gear', 'ground']);
const remembered = new WeakMap<object, number>();

/** It knows nothing of the state's shape, so a new field is covered at once. */
export function hashOf(value: unknown, hash: number): number {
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
