import { exactByDay, oddsOf } from '@tallystone/sim';
import type { DayFigure, DayOptions } from './figures.ts';
import { daysOf, measuredScenario, orRefuse } from './plumbing.ts';
import { refuseUnknown } from './refuse.ts';
import type { Scenario } from './scenario.ts';

export interface OddsOptions extends DayOptions {
  /** Spends the whole budget, even on a story that looks too large for it. */
  readonly patient?: boolean;
}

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
  readonly byDay?: readonly DayFigure[];
}

export interface Odds {
  readonly measures: readonly ExactMeasure[];
}

/** Exact probabilities. It throws if the scenario can go too many ways, and `simulate` is then the tool. */
export function odds(scenario: Scenario, options: OddsOptions = {}): Odds {
  refuseUnknown(options, 'byDay', 'patient');
  const loaded = measuredScenario(scenario);
  const solved = orRefuse(
    loaded,
    oddsOf(loaded, { days: daysOf(options, [loaded]), patient: options.patient }),
  );
  const measures = solved.measures.map((exact, index) => {
    const { text = '', label = '' } = loaded.measures[index] ?? {};
    const [{ mean, values }, byDay] = [exact, exactByDay(exact)];
    const distribution = values.map(({ value, decimal, fraction }) => ({ value, chance: decimal, fraction }));
    return {
      measure: text,
      label,
      mean: mean?.decimal ?? null,
      fraction: mean?.fraction ?? null,
      distribution,
      ...(byDay && { byDay }),
    };
  });
  return { measures };
}
