import type { Rulebook } from '@tallystone/core';
import { changedRules, PROFILE_SEED, profileOf, subjectsNamed } from '@tallystone/sim';
import { profileReport } from '@tallystone/views';
import * as E from 'fp-ts/lib/Either.js';
import { checkOutputs, publish, type OutputOptions } from '../analysis/publish.ts';
import { atTerminal, INTERRUPTED } from '../analysis/terminal-host.ts';
import { fail, orFailAt } from '../terminal/failure.ts';

export interface ProfileOptions extends OutputOptions {
  /** The rules in force, with any file and `--set` laid in. */
  readonly rules: Rulebook;
  readonly seed?: string;
  readonly runs?: number;
}

export async function profile(names: string, options: ProfileOptions): Promise<void> {
  const { rules, seed = PROFILE_SEED, runs } = options;
  const subjects = orFailAt('--profile', subjectsNamed(names, rules));
  checkOutputs(options);
  const made = await atTerminal('in this story', undefined, (host) =>
    profileOf(subjects, { rules: rules.document, seed, runs }, host),
  );
  if (E.isLeft(made))
    fail('--profile', made.left.message, made.left.kind === 'cancelled' ? INTERRUPTED : undefined);
  await publish(profileReport({ seed, changes: changedRules(rules.document) }, made.right), options);
}
