import { Fraction } from 'fraction.js';

/** A chance that is not kept in lowest terms, since reducing at every step would cost more than the rules do. */
export interface Weight {
  readonly ways: bigint;
  readonly outOf: bigint;
}

export const CERTAIN: Weight = { ways: 1n, outOf: 1n };

export function times(a: Weight, b: Weight): Weight {
  return { ways: a.ways * b.ways, outOf: a.outOf * b.outOf };
}

export function plus(a: Weight, b: Weight): Weight {
  if (a.outOf === b.outOf) return { ways: a.ways + b.ways, outOf: a.outOf };
  let [common, rest] = [a.outOf, b.outOf];
  while (rest > 0n) [common, rest] = [rest, common % rest];
  const [scaleA, scaleB] = [b.outOf / common, a.outOf / common];
  return { ways: a.ways * scaleA + b.ways * scaleB, outOf: a.outOf * scaleA };
}

export function fractionOf({ ways, outOf }: Weight): Fraction {
  return new Fraction(ways, outOf);
}

/** An exact figure, as plain data. */
export interface Exact {
  readonly fraction: string;
  readonly decimal: number;
}

export function exactOf({ s, n, d }: Fraction): Exact {
  // Either part may be too large for a double, so they are divided first.
  const places = Math.max(0, d.toString().length - n.toString().length) + 25;
  return { fraction: `${s * n}/${d}`, decimal: Number(`${(s * n * 10n ** BigInt(places)) / d}e-${places}`) };
}
