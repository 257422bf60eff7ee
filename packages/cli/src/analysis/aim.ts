import type { Measure } from '@tallystone/core';
import { tuningOf, type Compared, type Scenario, type Tuning } from '@tallystone/sim';
import { fail } from '../terminal/failure.ts';

/** The one measure that a tuning can aim at. `place` names the scenario. */
export function measureToTune(
  { measures: [measure, another] }: Scenario,
  paths: number,
  target: number,
  place: string,
): Measure {
  if (paths !== 1) fail('--vary', 'tune varies one path; sweep takes several');
  if (!measure || another) fail(place, 'tune aims at one measure; name it with --measure');
  if (measure.isShare && target > 1)
    fail('--target', `"${measure.label}" is a share of the runs, from 0 to 1; did you mean ${target}%?`);
  return measure;
}

export function tuned({ results, measures }: Compared, target: number, place: string): Tuning {
  return tuningOf(results, target) ?? fail(place, `no run counted for "${measures[0]?.label}", at any value`);
}
