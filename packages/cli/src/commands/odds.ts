import { ODDS_BUDGET, oddsOf } from '@tallystone/sim';
import { oddsReport } from '@tallystone/views';
import * as E from 'fp-ts/lib/Either.js';
import { daysToFollow, failWithoutOdds, type DayOptions } from '../analysis/compare.ts';
import { Progress } from '../analysis/progress.ts';
import { publish } from '../analysis/publish.ts';
import { openSubject, type AnalysisOptions } from '../analysis/subject.ts';

export interface OddsOptions extends AnalysisOptions, DayOptions {
  readonly patient?: boolean;
}

export async function odds(path: string, options: OddsOptions): Promise<void> {
  const subject = openSubject(path, options);
  const { scenario, origin, commandFor } = subject;
  const progress = new Progress('steps allowed');
  const solved = oddsOf(scenario, {
    days: daysToFollow(options, [scenario]),
    patient: options.patient,
    onProgress: (steps) => progress.show(steps, ODDS_BUDGET.steps),
  });
  progress.end();
  if (E.isLeft(solved))
    failWithoutOdds(subject, path, solved.left, `sample it instead: ${commandFor('simulate')}`);
  await publish(oddsReport(origin, scenario.measures, solved.right), options);
}
