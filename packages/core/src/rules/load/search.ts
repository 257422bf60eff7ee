/** The largest count from 0 to `most` that fits, given that fewer fit whenever more do. */
export function largestFitting(most: number, fits: (count: number) => boolean): number {
  // None and all are the usual answers, so they are tried first.
  if (most <= 0 || !fits(1)) return 0;
  if (most === 1 || fits(most)) return most;
  let enough = 1;
  let tooMany = most;
  while (tooMany - enough > 1) {
    const count = Math.floor((enough + tooMany) / 2);
    if (fits(count)) enough = count;
    else tooMany = count;
  }
  return enough;
}
