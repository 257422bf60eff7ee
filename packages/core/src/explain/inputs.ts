import type { Rulebook } from '../ruleset/rulebook.ts';

const INPUTS: Partial<Record<string, readonly string[]>> = {
  hp: ['maxHp'],
  maxHp: ['abilities.con'],
  'abilities.str': ['fatigue'],
  'abilities.dex': ['fatigue'],
};

/** The values of a character's status that this one is worked out from. */
export function inputsOf(path: string, _rules: Rulebook): readonly string[] {
  return INPUTS[path] ?? [];
}
