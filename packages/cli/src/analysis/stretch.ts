import type { Pieces } from '@tallystone/sim';

/** Consecutive pieces of a job, which go to one thread together. */
export interface Stretch {
  readonly first: number;
  readonly count: number;
}

export interface Made<Piece> {
  readonly pieces: readonly Piece[];
  readonly milliseconds: number;
}

/** Long enough that messages cost little, and short enough that the threads finish together. */
const MILLISECONDS = 25;
const MOST_PIECES = 100;

export function makeStretch<Piece>({ make }: Pieces<Piece>, { first, count }: Stretch): Made<Piece> {
  const started = performance.now();
  const pieces = Array.from({ length: count }, (_, offset) => make(first + offset));
  return { pieces, milliseconds: performance.now() - started };
}

/** How many pieces the next stretch should have, going by one that has been made. */
export function sizeAfter({ pieces, milliseconds }: Made<unknown>, size: number): number {
  const fitting = Math.floor((MILLISECONDS * pieces.length) / milliseconds);
  return Math.max(1, Math.min(fitting, 2 * size, MOST_PIECES));
}
