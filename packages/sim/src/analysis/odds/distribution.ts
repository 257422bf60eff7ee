import { View, type Measure } from '@tallystone/core';
import { Fraction } from 'fraction.js';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Meter } from './budget.ts';
import type { Group } from './links.ts';
import { exactOf, fractionOf, plus, times, type Exact, type Weight } from './weight.ts';
import type { World } from './worlds.ts';

export interface Solved {
  readonly group: Group;
  readonly worlds: readonly World[];
}

export interface ExactMeasure {
  /** Null if `given` never holds. */
  readonly mean: Exact | null;
  /** The chance that `given` holds. */
  readonly kept: Exact;
  /** In rising order, each with its chance among the runs that are kept. */
  readonly values: readonly (Exact & { readonly value: number })[];
}

/** `solved` has each group that the measure reads. */
export function distributionOf(
  measure: Measure,
  solved: readonly Solved[],
  { rules }: Scenario,
  meter: Meter,
  onRead: View['onRead'],
): ExactMeasure {
  const read = ({ state }: World) => Object.assign(new View(state, rules), { onRead });
  const worlds = solved.length === 1 ? (solved[0]?.worlds ?? []) : pairedUp(measure, solved, read, meter);
  const weights = new Map<number, Weight>();
  for (const world of worlds) {
    const value = measure.read(read(world), world.seen);
    const earlier = weights.get(value);
    if (!Number.isNaN(value)) weights.set(value, earlier ? plus(earlier, world.weight) : world.weight);
  }

  const chances = [...weights]
    .toSorted(([a], [b]) => a - b)
    .map(([value, weight]) => ({ value, chance: fractionOf(weight) }));
  const kept = chances.reduce((total, { chance }) => total.add(chance), new Fraction(0));
  const sum = chances.reduce((total, { value, chance }) => total.add(chance.mul(value)), new Fraction(0));
  return {
    mean: chances.length > 0 ? exactOf(sum.div(kept)) : null,
    kept: exactOf(kept),
    values: chances.map(({ value, chance }) => ({ value, ...exactOf(chance.div(kept)) })),
  };
}

/** Every combination of the groups' final states, merging those in which the measure's fields are equal. */
function pairedUp(
  measure: Measure,
  solved: readonly Solved[],
  read: (world: World) => View,
  meter: Meter,
): World[] {
  function distinct(worlds: readonly World[]): World[] {
    const byFields = new Map<string, World>();
    for (const world of worlds) {
      const view = read(world);
      const key = JSON.stringify([...measure.fields.values()].map((field) => field.read(view)));
      const earlier = byFields.get(key);
      byFields.set(key, earlier ? { ...earlier, weight: plus(earlier.weight, world.weight) } : world);
    }
    return [...byFields.values()];
  }

  let combined = distinct(solved[0]?.worlds ?? []);
  for (const { group, worlds } of solved.slice(1)) {
    const endings = distinct(worlds);
    meter.hold(combined.length * endings.length);
    combined = combined.flatMap((world) => endings.map((ending) => joined(world, ending, group)));
  }
  return combined;
}

function joined(world: World, ending: World, group: Group): World {
  const characters = world.state.characters.map((own, seat) =>
    group.includes(seat) ? (ending.state.characters[seat] ?? own) : own,
  );
  return { ...world, state: { ...world.state, characters }, weight: times(world.weight, ending.weight) };
}
