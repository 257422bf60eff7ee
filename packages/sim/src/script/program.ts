import type { Measure, Plan } from '@tallystone/core';

/** `path` leads to the step in the scenario's document. */
export type Step =
  | { readonly op: 'act'; readonly plan: Plan; readonly path: readonly string[] }
  | { readonly op: 'expect'; readonly measure: Measure; readonly path: readonly string[] };

export type Instruction =
  | Step
  | { readonly op: 'jump'; readonly unless: Measure | null; readonly to: number }
  /** `depth` counts the repeats around this one. */
  | {
      readonly op: 'repeat';
      readonly times: number;
      readonly until: Measure | null;
      readonly depth: number;
      readonly exit: number;
    };

/** A script with its blocks laid out flat, so that a place in it is plain data. */
export type Program = readonly Instruction[];

export function conditionOf(instruction: Instruction): Measure | null {
  if (instruction.op === 'jump') return instruction.unless;
  if (instruction.op === 'repeat') return instruction.until;
  return instruction.op === 'expect' ? instruction.measure : null;
}

export interface Place {
  next: number;
  /** For each depth of repeat, the passes begun. */
  readonly passes: number[];
}

export function startOfProgram(): Place {
  return { next: 0, passes: [] };
}

export function copyPlace({ next, passes }: Place): Place {
  return { next, passes: passes.slice() };
}

/** Whatever knows how a run stands. */
interface Reader {
  read(measure: Measure): number;
}

/** Moves `place` past the next step that the state calls for, and returns that step, or null at the end. */
export function nextStep(program: Program, place: Place, reader: Reader): Step | null {
  while (place.next < program.length) {
    const instruction = program[place.next++];
    if (instruction === undefined) break;
    if (instruction.op === 'jump') {
      if (!(instruction.unless && reader.read(instruction.unless))) place.next = instruction.to;
    } else if (instruction.op === 'repeat') {
      const begun = place.passes[instruction.depth] ?? 0;
      const done = begun >= instruction.times || Boolean(instruction.until && reader.read(instruction.until));
      place.passes[instruction.depth] = done ? 0 : begun + 1;
      if (done) place.next = instruction.exit;
    } else return instruction;
  }
  return null;
}

/** Whether it goes on round after round, as a fight does. */
export function hasRounds({ stages }: Plan): boolean {
  return stages.some(({ repeatsWhile }) => repeatsWhile);
}

/** Whether any action comes with real dice or an override. */
export function hasTypedDice({ program }: { readonly program: Program }): boolean {
  return program.some(
    (step) =>
      step.op === 'act' && (step.plan.command.faces.length > 0 || step.plan.command.override !== null),
  );
}
