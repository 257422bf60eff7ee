import type { Example } from '../statistics/histogram.ts';
import type { Column, SampledCell } from './batch.ts';
import { columnOf } from './course.ts';

const MOST_NOTABLE = 6;

export interface NotableRun extends Example {
  readonly kind: 'median' | 'lowest' | 'highest' | 'true' | 'false' | 'richest' | 'wipe';
  /** The label of the measure that it was chosen by. */
  readonly label: string;
}

export function notableRuns({ columns }: SampledCell, ofExpedition: boolean): NotableRun[] {
  if (!ofExpedition) return columns.flatMap(notableFor).slice(0, MOST_NOTABLE);
  const [gold, wipe] = ['gold', 'wipe'].map((key) => columnOf(columns, key));
  if (!gold || !wipe) return [];
  return [
    ...named('median', gold, gold.tally.histogram?.quantile(0.5)),
    ...named('richest', gold, gold.tally.highest),
    ...(wipe.tally.moments.max > 0 ? named('wipe', wipe, wipe.tally.highest) : []),
  ];
}

/** Of a share, the rarer outcome; of a number, the middle and both ends. */
function notableFor(column: Column): NotableRun[] {
  const { isShare, moments, histogram, lowest, highest } = column.tally;
  if (!(moments.min < moments.max)) return [];
  if (isShare) return moments.mean <= 0.5 ? named('true', column, highest) : named('false', column, lowest);
  const median = histogram?.quantile(0.5);
  const isAtAnEnd = median?.value === moments.min || median?.value === moments.max;
  return [
    ...(isAtAnEnd ? [] : named('median', column, median)),
    ...named('lowest', column, lowest),
    ...named('highest', column, highest),
  ];
}

function named(kind: NotableRun['kind'], { measure }: Column, example: Example | undefined): NotableRun[] {
  return example ? [{ kind, label: measure.label, run: example.run, value: example.value }] : [];
}
