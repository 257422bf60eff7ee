import type { Roll, Seat } from '@tallystone/events';

/**
 * What a die is rolled for. Faces depend on this and on the die's place in the occasion, never on what else
 * was rolled, so an extra attack cannot move anyone's addiction save.
 */
export interface Purpose {
  readonly who: Seat;
  readonly rule: string;
  readonly about: string;
  /** The day, turn or round. Once a roller has moved on from an occasion for a rule, it must not come back. */
  readonly occasion: number;
  /** Set if the occasion is the present day, so that the roll can be moved to another with its state. */
  readonly isDaily?: true;
}

/** Faces that take the place of seeded ones. */
export interface FaceSource {
  /** The face of the die at this address, or undefined to leave it to the seed. */
  take(purpose: Purpose, place: number, sides: number): number | undefined;
}

/** Rules say what they need of a roll, so that dice which enumerate outcomes can branch as little as possible. */
export interface Dice {
  given: FaceSource | null;
  /** The lowest of `count` dice, of which all that matters is whether it is `target` or more. */
  against(purpose: Purpose, count: number, sides: number, target: number): number;
  sum(purpose: Purpose, count: number, sides: number): number;
  /** The latest roll, face by face. Only a game that keeps a record asks for it. */
  latest(): Roll;
}
