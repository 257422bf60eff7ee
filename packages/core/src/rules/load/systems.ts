import { perKey, type Item } from '@tallystone/events';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { CountedLoad } from './counted.ts';
import { JdimsSystem } from './jdims.ts';
import type { LoadSystem } from './system.ts';

const systemsOf = perKey((_rules: Rulebook) => ({
  inForce: null as LoadSystem | null,
  byId: new Map<string, LoadSystem>(),
  hefts: new Map<Item, number>(),
}));

/** A load system of these rules: the one in force, unless another is named. */
export function systemOf(rules: Rulebook, id?: string): LoadSystem {
  const known = systemsOf(rules);
  if (id === undefined) return (known.inForce ??= systemOf(rules, rules.load.system));
  let system = known.byId.get(id);
  if (system === undefined) known.byId.set(id, (system = build(rules, id)));
  return system;
}

/** One of the systems that are written as data. */
export function countedLoad(rules: Rulebook, id: string): CountedLoad {
  const system = systemOf(rules, id);
  if (system instanceof CountedLoad) return system;
  throw new RangeError(`${id} is not written as data`);
}

function build(rules: Rulebook, id: string): LoadSystem {
  const { counted, finds } = rules.load;
  if (finds.has(id)) {
    const jdims = finds.get(id);
    const own = { ...rules, load: { ...rules.load, jdims } };
    return new JdimsSystem(own, systemOf(rules, jdims.normalRules), systemOf(rules, jdims.pacesOf));
  }
  const system = counted.get(id);
  const { packsAs } = system;
  // A system that lends its containers uses its own, so that two cannot wait for each other.
  const lender =
    packsAs === null || packsAs === id ? null : new CountedLoad(counted.get(packsAs), rules, null);
  return new CountedLoad(system, rules, lender);
}

/** What weighs nothing is reckoned at this, so that such things still rank by their worth. */
const NEXT_TO_NOTHING = 0.001;

/** Roughly the pounds that an item counts for under the system in force. */
export function heftOf(item: Item, rules: Rulebook): number {
  const { hefts } = systemsOf(rules);
  let heft = hefts.get(item);
  if (heft === undefined) hefts.set(item, (heft = Math.max(systemOf(rules).heft(item), NEXT_TO_NOTHING)));
  return heft;
}

/** Whether the system in force counts an item at all. */
export function isCounted(item: Item, rules: Rulebook): boolean {
  return heftOf(item, rules) > NEXT_TO_NOTHING;
}

/** Worth for burden: what makes silver go before gold. */
export function richness(item: Item, rules: Rulebook): number {
  return item.value / heftOf(item, rules);
}
