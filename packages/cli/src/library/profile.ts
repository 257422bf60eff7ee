import { readRulebook } from '@tallystone/core';
import { LIMITS, unwrap } from '@tallystone/events';
import { changedRules, PROFILE_SEED, profileOf, subjectsNamed } from '@tallystone/sim';
import { profileJson, profileReport } from '@tallystone/views';
import * as E from 'fp-ts/lib/Either.js';
import { compiledOf } from './compiled.ts';
import type { ComparedFigure, Figure, Publishable } from './figures.ts';
import { hostFor, publishable } from './plumbing.ts';
import { refuse, refuseUnknown, wholeOption } from './refuse.ts';
import type { Scenario } from './scenario.ts';

export interface ProfileOptions {
  /** Whose rules to use, if not the defaults. */
  readonly scenario?: Scenario;
  readonly seed?: string | number;
  /** Of each story: by default, 2,500. */
  readonly runs?: number;
  readonly workers?: number;
}

export interface Fight {
  readonly foes: string;
  readonly wins: ComparedFigure;
  readonly dies: ComparedFigure;
}

export interface Card {
  readonly kind: 'drug' | 'condition';
  readonly id: string;
  readonly name: string;
  readonly goldAWeek: number | null;
  readonly stories: readonly {
    readonly story: string;
    readonly saves: readonly {
      readonly save: number;
      readonly outcomes: Readonly<Record<string, Figure>>;
      readonly addictedByDose?: readonly (Figure & { readonly doses: number })[];
    }[];
  }[];
  readonly fights: readonly Fight[];
}

export interface Profile extends Publishable {
  readonly profiles: readonly Card[];
  /** The same fights, with nothing taken. */
  readonly unaffected: readonly Fight[];
}

/** The report cards of some drugs or conditions. */
export async function profile(
  names: string | readonly string[],
  options: ProfileOptions = {},
): Promise<Profile> {
  refuseUnknown(options, 'scenario', 'seed', 'runs', 'workers');
  const rules = options.scenario ? compiledOf(options.scenario).rules : unwrap(readRulebook());
  const subjects = subjectsNamed([names].flat().join(','), rules);
  if (E.isLeft(subjects)) return refuse('names', subjects.left);
  const seed = String(options.seed ?? PROFILE_SEED);
  const runs =
    options.runs === undefined ? undefined : wholeOption('runs', options.runs, 1, LIMITS.profileRuns);
  const made = await profileOf(subjects.right, { rules: rules.document, seed, runs }, hostFor(options));
  if (E.isLeft(made)) return refuse('names', made.left.message);
  const report = () => profileReport({ seed, changes: changedRules(rules.document) }, made.right);
  return { ...profileJson(made.right), ...publishable(report) };
}
