import { perKey, type Item, type Ruleset } from '@tallystone/events';
import { JdimsSystem } from './jdims.ts';
import { PoundsSystem } from './pounds.ts';
import { StoneSystem } from './stone.ts';
import { StowSystem } from './stow-and-load.ts';
import type { LoadSystem } from './system.ts';

const systemsOf = perKey((rules: Ruleset) => ({
  inForce: build(rules, rules.load.system),
  others: new Map<string, LoadSystem>(),
}));

/** A load system of these rules: the one in force, unless another is named. */
export function systemOf(rules: Ruleset, id = rules.load.system): LoadSystem {
  const { inForce, others } = systemsOf(rules);
  if (id === rules.load.system) return inForce;
  let system = others.get(id);
  if (system === undefined) others.set(id, (system = build(rules, id)));
  return system;
}

function build(rules: Ruleset, id: string): LoadSystem {
  const { load } = rules;
  const stone = (name: string) => new StoneSystem(load.stone.get(name), rules);
  switch (id) {
    case 'pounds':
      return new PoundsSystem(rules, stone(load.pounds.packsAs));
    case 'stow-and-load':
      return new StowSystem(rules, stone(load['stow-and-load'].packsAs));
    case 'jdims':
      return new JdimsSystem(rules, build(rules, load.jdims.normalRules), stone(load.jdims.pacesOf));
    default:
      return stone(id);
  }
}

/** What weighs nothing is reckoned at this, so that such things still rank by their worth. */
const NEXT_TO_NOTHING = 0.001;

/** Roughly the pounds that an item counts for under the system in force. */
export function heftOf(item: Item, rules: Ruleset): number {
  return Math.max(systemOf(rules).heft(item), NEXT_TO_NOTHING);
}

/** Worth for burden: what makes silver go before gold. */
export function richness(item: Item, rules: Ruleset): number {
  return item.value / heftOf(item, rules);
}
