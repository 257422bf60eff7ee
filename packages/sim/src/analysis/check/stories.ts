import type { FaceSource, Vocabulary } from '@tallystone/core';
import { anyLine, type CommandChoices } from '@tallystone/core/arbitraries';
import type { TypedFaces } from '@tallystone/events';
import fc from 'fast-check';

/** An action, and how its dice fall: from 1, the worst, to 20, the best, in turn and then round again. */
export interface LuckyLine {
  readonly line: string;
  readonly luck: readonly number[];
}

const BEST_LUCK = 20;

/** Streaks of bad and good luck are far likelier than with fair dice, so that rare events come up. */
function anyLuck(): fc.Arbitrary<readonly number[]> {
  const one = fc.oneof(fc.constantFrom(1, BEST_LUCK), fc.integer({ min: 1, max: BEST_LUCK }));
  return fc.oneof(
    { withCrossShrink: true },
    fc.constantFrom([1], [BEST_LUCK]),
    fc.array(one, { minLength: 1, maxLength: 12 }),
  );
}

/** Actions with their dice, for a party and a ruleset. They shrink to few and plain ones. */
export function anyLuckyStory(
  vocabulary: Vocabulary,
  choices: CommandChoices,
  most: number,
): fc.Arbitrary<LuckyLine[]> {
  const step = fc.record({ line: anyLine(vocabulary, choices), luck: anyLuck() });
  return fc.array(step, { maxLength: most, size: 'max' });
}

/** Turns luck into faces, and notes them so that they can be typed into a script. */
export class LuckyDice implements FaceSource {
  readonly #luck: readonly number[];
  readonly #shown: { sides: number; face: number }[] = [];

  constructor(luck: readonly number[]) {
    this.#luck = luck;
  }

  /** A d20 is best high. Most other dice are harm, and so are best low. */
  take(_purpose: unknown, _place: number, sides: number): number {
    const luck = this.#luck[this.count % this.#luck.length] ?? 1;
    const face =
      sides === BEST_LUCK ? luck : Math.round(sides - ((luck - 1) * (sides - 1)) / (BEST_LUCK - 1));
    this.#shown.push({ sides, face });
    return face;
  }

  get count(): number {
    return this.#shown.length;
  }

  /** The faces of the first `count` dice. */
  faces(count: number): TypedFaces[] {
    const bySides = new Map<number, number[]>();
    for (const { sides, face } of this.#shown.slice(0, count)) {
      const faces = bySides.get(sides) ?? [];
      bySides.set(sides, faces);
      faces.push(face);
    }
    return [...bySides].map(([sides, faces]) => ({ who: null, sides, faces }));
  }
}
