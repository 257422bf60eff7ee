import type { Seat, TypedFaces } from '@tallystone/events';
import type { FaceSource, Purpose } from './dice.ts';

/** The faces typed with one action, handed out in order; a character's own come before anyone's. */
export class TypedFacePool implements FaceSource {
  readonly #pools: { readonly who: Seat | null; readonly sides: number; readonly faces: number[] }[];
  readonly #whenMissing: FaceSource | null;

  constructor(typed: readonly TypedFaces[], whenMissing: FaceSource | null) {
    this.#pools = typed.map(({ who, sides, faces }) => ({ who, sides, faces: [...faces] }));
    this.#whenMissing = whenMissing;
  }

  take(purpose: Purpose, place: number, sides: number): number | undefined {
    return (
      this.#next(purpose.who, sides) ??
      this.#next(null, sides) ??
      this.#whenMissing?.take(purpose, place, sides)
    );
  }

  unused(): readonly TypedFaces[] {
    return this.#pools.filter(({ faces }) => faces.length > 0);
  }

  #next(who: Seat | null, sides: number): number | undefined {
    return this.#pools
      .find((pool) => pool.who === who && pool.sides === sides && pool.faces.length > 0)
      ?.faces.shift();
  }
}
