import type { Purpose } from '../dice/dice.ts';

/** Thrown from the middle of an action that cannot stand as it was typed. The action then changes nothing. */
export class Objection extends Error {}

/** Under `dice: table`, a die that the action needs and that nobody has rolled. */
export class MissingRoll extends Objection {
  readonly purpose: Purpose;
  readonly sides: number;

  constructor(purpose: Purpose, sides: number, message: string) {
    super(message);
    this.purpose = purpose;
    this.sides = sides;
  }
}
