/** The share of the runs with a value from `from` up to, but short of, `to`. */
export interface Bar {
  readonly from: number;
  readonly to: number;
  readonly share: number;
}

export interface Weighted {
  readonly value: number;
  readonly share: number;
}

const BLOCKS = '▁▂▃▄▅▆▇█';

/** At most `most` bars of equal width, from values in rising order. Whole numbers are never split unevenly. */
export function barsOf(values: readonly Weighted[], most: number): Bar[] {
  const [least, greatest] = [values[0]?.value, values.at(-1)?.value];
  if (least === undefined || greatest === undefined) return [];
  const isWhole = values.every(({ value }) => Number.isInteger(value));
  const span = greatest - least;
  const width = isWhole ? Math.ceil((span + 1) / most) : span / (most - 1) || 1;
  const indexOf = (value: number) => Math.floor((value - least) / width);
  const shares = Array.from({ length: indexOf(greatest) + 1 }, () => 0);
  for (const { value, share } of values) shares[indexOf(value)] = (shares[indexOf(value)] ?? 0) + share;
  return shares.map((share, index) => ({
    from: least + index * width,
    to: least + (index + 1) * width,
    share,
  }));
}

/** A histogram in one line of text. A value that came up at all gets at least the lowest block. */
export function sparkline(bars: readonly Bar[]): string {
  const tallest = Math.max(...bars.map(({ share }) => share));
  return bars.map(({ share }) => BLOCKS[Math.ceil((share / tallest) * BLOCKS.length) - 1] ?? ' ').join('');
}

/** A share as a bar of text, `length` characters long. */
export function gauge(share: number, length: number): string {
  return Number.isNaN(share) ? '' : '█'.repeat(Math.round(share * length)).padEnd(length, '·');
}
