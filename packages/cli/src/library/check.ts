import { LIMITS } from '@tallystone/events';
import { USUAL_CHECK } from '../analysis/usual-check.ts';
import { compiledOf } from './compiled.ts';
import { sharing } from './plumbing.ts';
import { refuseUnknown, wholeOption } from './refuse.ts';
import type { Scenario } from './scenario.ts';

export interface CheckOptions {
  /** Measures that should never be false. The engine's own invariants are always checked. */
  readonly always?: string | readonly string[];
  /** Stories to try: by default, 1,000. */
  readonly runs?: number;
  /** The most actions in each: by default, 30. */
  readonly length?: number;
  /** Only these kinds of action, and only these drugs. */
  readonly actions?: readonly string[];
  readonly drugs?: readonly string[];
}

export interface Check {
  readonly ok: boolean;
  /** How many were tried. */
  readonly stories: number;
  readonly counterExample: {
    readonly claim: string;
    readonly script: readonly string[];
    /** YAML for `parseScenario`, with the dice typed in. */
    readonly scenario: string;
  } | null;
}

/** Hunts for the shortest story that breaks a claim, for the scenario's party and rules. */
export async function check(scenario: Scenario, options: CheckOptions = {}): Promise<Check> {
  refuseUnknown(options, 'always', 'runs', 'length', 'actions', 'drugs');
  const { verdictOn } = await import('../analysis/claims.ts');
  const [always, actions, drugs] = [options.always, options.actions, options.drugs].map((list) =>
    list === undefined ? undefined : [list].flat(),
  );
  const runs = wholeOption('runs', options.runs ?? USUAL_CHECK.stories, 1, LIMITS.checkStories);
  const length = wholeOption('length', options.length ?? USUAL_CHECK.actions, 1, LIMITS.checkActions);
  const { breach, tried } = sharing(() =>
    verdictOn(compiledOf(scenario), { always, runs, length, actions, drugs }),
  );
  const counterExample = breach && { claim: breach.claim, script: breach.script, scenario: breach.scenario };
  return { ok: breach === null, stories: tried.stories, counterExample };
}
