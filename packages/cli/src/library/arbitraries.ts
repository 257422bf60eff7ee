/** `tallystone/arbitraries`: random input for fast-check, all of it as a scenario would have it written. */
import * as random from '@tallystone/core/arbitraries';
import type { Arbitrary } from 'fast-check';
import { compiledOf } from './compiled.ts';
import type { Scenario } from './scenario.ts';

export type Written = Readonly<Record<string, unknown>>;

export interface ScriptOptions {
  /** The most lines. By default, 30. */
  readonly most?: number;
  /** Only these kinds of action, such as `dose` and `wait`. */
  readonly verbs?: readonly string[];
  /** Only these drugs. */
  readonly drugs?: readonly string[];
}

/** An entry for `rules.drugs`. */
export const anyDrug: () => Arbitrary<Written> = random.anyDrug;

/** A value for `rules.rulings`. */
export const anyRulings: () => Arbitrary<Written> = random.anyRulings;

/** A member of `party`, who may be addicted to some of `drugs`. */
export const anyCharacter: (name?: string, drugs?: readonly string[]) => Arbitrary<Written> =
  random.anyCharacter;

/** A value for `party`, of three at most unless `most` says otherwise. */
export const anyParty: (drugs?: readonly string[], most?: number) => Arbitrary<Written[]> = random.anyParty;

/** A value for `script`, for the party and the rules of a scenario. */
export function anyScript(scenario: Scenario, { most, ...choices }: ScriptOptions = {}): Arbitrary<string[]> {
  return random.anyScript({ names: scenario.party, rules: compiledOf(scenario).rules }, choices, most);
}
