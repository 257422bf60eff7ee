import { counted } from '@tallystone/events';
import type { Estimate } from '@tallystone/sim';

export const NO_FIGURE = '–';

/** Follows a difference that is more than luck. */
export const REAL_MARK = '*';

const MOST_DECIMALS = 8;

export function grouped(value: number, decimals?: number): string {
  const digits = { minimumFractionDigits: decimals ?? 0, maximumFractionDigits: decimals ?? 2 };
  return value.toLocaleString('en-US', { ...digits, signDisplay: 'negative' });
}

/** The decimals that show `size` to this many significant digits. */
export function decimalsFor(size: number, digits: number): number {
  return size > 0 ? Math.min(MOST_DECIMALS, Math.max(0, digits - 1 - Math.floor(Math.log10(size)))) : 0;
}

/** An exact figure, to four digits. A chance is never rounded to a certainty. */
export function exactFigure(value: number, isShare: boolean): string {
  if (Number.isNaN(value)) return NO_FIGURE;
  const shown = isShare ? value * 100 : value;
  const toCertainty = isShare ? decimalsFor(100 - shown, 1) : 0;
  const decimals = Math.max(decimalsFor(Math.abs(shown), 4), toCertainty);
  return `${grouped(shown, Number.isInteger(value) ? 0 : decimals)}${isShare ? '%' : ''}`;
}

/** How far the further end of an interval lies from the mean, so that a ± covers a lopsided one too. */
export function reachOf({ mean, low, high }: Estimate): number {
  return low < high ? Math.max(mean - low, high - mean) : 0;
}

/** Rounded up, so that it still covers the interval. */
export function plusOrMinus(margin: number, decimals: number): string {
  return `±${grouped(Math.ceil(margin * 10 ** decimals) / 10 ** decimals, decimals)}`;
}

export interface Figures {
  readonly mean: string;
  readonly interval: string;
}

function whyNoInterval({ runs = 0, noInterval }: Estimate): string {
  if (noInterval === 'never-varied') return `same in all ${counted(runs, 'run')}`;
  return noInterval ? 'too few runs' : '';
}

/** An estimate with no more digits than its interval warrants, or with the reason why it has none. */
export function figuresOf(estimate: Estimate, isShare: boolean): Figures {
  const { mean, low, high } = estimate;
  if (!(low < high)) return { mean: exactFigure(mean, isShare), interval: whyNoInterval(estimate) };
  const [scale, unit] = isShare ? [100, '%'] : [1, ''];
  const width = (high - low) * scale;
  // Most shares then get one decimal, so a column of them lines up.
  const needsFewer = Number.isInteger(mean) || (isShare && width > 0.3 && width < 1);
  const decimals = decimalsFor(width, needsFewer ? 1 : 2);
  const written = (value: number) => `${grouped(value * scale, decimals)}${unit}`;
  return { mean: written(mean), interval: `${written(low)} to ${written(high)}` };
}

/** Figures as differences: with no `%`, and with a plus sign on each that shows as more than 0. */
export const signed = (text: string) =>
  text.replaceAll('%', '').replaceAll(/(?<=^| )(?=[\d.,]*[1-9])/gu, '+');

/** A difference of shares is in percentage points. */
export function differenceFigures(estimate: Estimate, isShare: boolean): Figures {
  const { mean, interval } = figuresOf(estimate, isShare);
  const unit = isShare && mean !== NO_FIGURE ? ' points' : '';
  return { mean: `${signed(mean)}${unit}`, interval: estimate.noInterval ? interval : signed(interval) };
}

/** CSV has no NaN. */
export function orBlank(value: number): number | null {
  return Number.isNaN(value) ? null : value;
}
