import type { Ruleset } from '@tallystone/events';
import { JdimsSystem } from './jdims.ts';
import { PoundsSystem } from './pounds.ts';
import { StoneSystem } from './stone.ts';
import { StowSystem } from './stow-and-load.ts';
import type { LoadSystem } from './system.ts';

const built = new WeakMap<Ruleset, Map<string, LoadSystem>>();

/** A load system of these rules: the one in force, unless another is named. */
export function systemOf(rules: Ruleset, id = rules.load.system): LoadSystem {
  let systems = built.get(rules);
  if (systems === undefined) built.set(rules, (systems = new Map()));
  let system = systems.get(id);
  if (system === undefined) systems.set(id, (system = build(rules, id)));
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
      return new JdimsSystem(rules, systemOf(rules, load.jdims.normalRules), stone(load.jdims.pacesOf));
    default:
      return stone(id);
  }
}
