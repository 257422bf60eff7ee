import type { Halt } from '../play/halt.ts';

/** Thrown when a script stops short, on any dice. */
export class Halted extends Error {
  readonly halt: Halt;

  constructor(halt: Halt) {
    super(halt.message);
    this.halt = halt;
  }
}
