import type { Rulebook } from '@tallystone/core';
import { changedRules, DEFAULT_RUNS, profileOf } from '@tallystone/sim';
import { profileReport } from '@tallystone/views';
import * as E from 'fp-ts/lib/Either.js';
import { Progress } from '../analysis/progress.ts';
import { checkOutputs, publish, type OutputOptions } from '../analysis/publish.ts';
import { fail, orFailAt } from '../terminal/failure.ts';

export interface ProfileOptions extends OutputOptions {
  /** The rules in force, with any file and `--set` laid in. */
  readonly rules: Rulebook;
  readonly seed?: string;
  readonly runs?: number;
}

/** A report card should read the same each time that it is asked for. */
const USUAL_SEED = 'profile';

export async function profile(name: string, options: ProfileOptions): Promise<void> {
  const { rules, seed = USUAL_SEED, runs = DEFAULT_RUNS.script } = options;
  if (name === '') fail('--profile', `name a drug: ${rules.drugs.ids.join(', ')}`);
  const drug = orFailAt('--profile', rules.drugs.lookUp(name));
  checkOutputs(options);
  const progress = new Progress('saves');
  const card = await profileOf(drug, {
    rules: rules.document,
    seed,
    runs,
    onProgress: (done, total) => progress.show(done, total),
  })();
  progress.end();
  if (E.isLeft(card)) fail(drug.id, `${card.left.message}; write a scenario for it, and use simulate`);
  const origin = {
    title: `A profile of ${drug.name ?? drug.id}`,
    seed,
    changes: changedRules(rules.document),
  };
  await publish(profileReport(origin, runs, card.right), options);
}
