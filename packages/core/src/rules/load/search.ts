/** The largest count up to `most` that fits, given that fewer fit whenever more do: all, or a multiple of `each`. */
export function largestFitting(most: number, fits: (count: number) => boolean, each = 1): number {
  // None and all are the usual answers, so they are tried first.
  if (most <= 0 || !fits(Math.min(most, each))) return 0;
  if (most <= each || fits(most)) return most;
  let enough = 1;
  let tooMany = Math.ceil(most / each);
  while (tooMany - enough > 1) {
    const lots = Math.floor((enough + tooMany) / 2);
    if (fits(lots * each)) enough = lots;
    else tooMany = lots;
  }
  return enough * each;
}
