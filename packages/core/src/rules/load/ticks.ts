/**
 * Totals and limits are compared as whole numbers of ticks, so that a load on a limit is exactly on it. The usual
 * fractions of a unit, such as a third, a sixteenth or one coin in 750, are whole numbers of them.
 */
export const TICKS = 63_000_000;

export type Rounding = 'up' | 'down' | 'exact';

export const ticksIn = (units: number) => Math.round(units * TICKS);

/** Less than a tick is the error of adding decimal fractions, and starts no new unit. */
export function roundedBy(rounding: Rounding, units: number): number {
  if (rounding === 'exact') return units;
  return rounding === 'up' ? Math.ceil(units - 0.5 / TICKS) + 0 : Math.floor(units + 0.5 / TICKS);
}

export function areSame(a: readonly number[], b: readonly number[]): boolean {
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return a.length === b.length;
}
