import { measured, oddsOf } from '@tallystone/sim';
import * as E from 'fp-ts/lib/Either.js';
import { compiledOf } from './compiled.ts';
import { refuse } from './refuse.ts';
import type { Scenario } from './scenario.ts';

export interface ExactMeasure {
  readonly measure: string;
  readonly label: string;
  /** Null if `given` never holds. */
  readonly mean: number | null;
  /** The mean in lowest terms, such as `41/100`. */
  readonly fraction: string | null;
  readonly distribution: readonly {
    readonly value: number;
    readonly chance: number;
    readonly fraction: string;
  }[];
}

export interface Odds {
  readonly measures: readonly ExactMeasure[];
}

/** Exact probabilities. It throws if the scenario can go too many ways, and `simulate` is then the tool. */
export function odds(scenario: Scenario): Odds {
  const loaded = compiledOf(scenario);
  const compiled = measured(loaded);
  const solved = oddsOf(compiled);
  if (E.isLeft(solved))
    return refuse(loaded.placeOf('path' in solved.left ? solved.left.path : []), solved.left.message);
  const measures = compiled.measures.map(({ text, label }, index) => {
    const { mean, values = [] } = solved.right.measures[index] ?? {};
    const distribution = values.map(({ value, decimal, fraction }) => ({ value, chance: decimal, fraction }));
    return {
      measure: text,
      label,
      mean: mean?.decimal ?? null,
      fraction: mean?.fraction ?? null,
      distribution,
    };
  });
  return { measures };
}
