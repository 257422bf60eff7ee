import type { Rulebook } from '../ruleset/rulebook.ts';

const INPUTS: Partial<Record<string, readonly string[]>> = {
  hp: ['maxHp'],
  maxHp: ['abilities.con'],
  'abilities.str': ['fatigue'],
  'abilities.dex': ['fatigue'],
  'load.pace': ['load.step', 'fatigue'],
  'load.atHand': ['abilities.dex'],
};

/** The values of a character's status that this one is worked out from. */
export function inputsOf(path: string, { load }: Rulebook): readonly string[] {
  if (path !== 'load.step' && path !== 'load.overloaded') return INPUTS[path] ?? [];
  const steps = load.stone.has(load.system) ? load.stone.get(load.system).steps : null;
  const byStrength = steps?.some(({ perStrength }) => perStrength > 0) ?? true;
  return byStrength ? ['load.carried', 'abilities.str'] : ['load.carried'];
}

/** The value whose history led up to this flag's being set. */
export function triggerOf(path: string): string | null {
  return path.endsWith('.addicted') ? path.replace(/addicted$/u, 'tally') : null;
}
