import {
  compileMeasure,
  parseCommand,
  planOf,
  valueAt,
  vocabularyAfter,
  Watches,
  type Measure,
  type Vocabulary,
} from '@tallystone/core';
import {
  actionsIn,
  closed,
  counted,
  decode,
  LIMITS,
  list,
  optional,
  Text,
  under,
  whole,
  withDefault,
  type Checked,
  type Problem,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { ENOUGH_PROBLEMS } from '../validation/all-problems.ts';
import { turnsOf, type Cast } from './each.ts';
import { Extent, ONCE, repeated, type Often } from './extent.ts';
import { misspeltExpect, notAStep } from './hints.ts';
import type { Instruction, Program } from './program.ts';

const Steps = list(t.unknown);
export const Repeat = closed({
  repeat: optional(whole(0, LIMITS.scriptActions)),
  until: optional(Text),
  do: Steps,
});
export const Conditional = closed({ if: Text, do: Steps, else: withDefault(Steps, []) });
export const Each = closed({ each: list(Text), do: Steps });

/** Where a step stands. Names that a block brings, such as a new drug's, are known only inside it. */
interface Block {
  readonly path: readonly string[];
  readonly repeats: number;
  readonly often: Often;
  readonly isInEach?: true;
  vocabulary: Cast;
}

interface CompiledScript {
  readonly program: Checked<Program>;
  /** The names that are sure to be known when it ends. */
  readonly vocabulary: Vocabulary;
}

/** Checks a script whole, and prepares each action once. */
export function compileScript(steps: readonly unknown[], vocabulary: Cast, watches: Watches): CompiledScript {
  const compiler = new ScriptCompiler(watches);
  const whole = { path: ['script'], repeats: 0, often: ONCE, vocabulary };
  compiler.block(steps, whole);
  compiler.finish();
  const { problems, program } = compiler;
  return { program: problems.length > 0 ? E.left(problems) : E.right(program), vocabulary: whole.vocabulary };
}

class ScriptCompiler {
  readonly program: Instruction[] = [];
  readonly problems: Problem[] = [];
  readonly #watches: Watches;
  readonly #extent = new Extent();
  readonly #openRepeats: ((passes: number) => void)[] = [];

  constructor(watches: Watches) {
    this.#watches = watches;
  }

  block(steps: readonly unknown[], block: Block): void {
    // After `script`, each block adds a step's index and a key to the path.
    if (block.path.length > 1 + 2 * LIMITS.scriptNesting) {
      return this.#reject(block.path, `blocks can nest ${LIMITS.scriptNesting} deep at most`);
    }
    this.#extent.addSteps(Math.max(1, steps.length), block.often);
    for (const [index, step] of steps.entries()) {
      if (this.problems.length > ENOUGH_PROBLEMS) return;
      const path = [...block.path, String(index)];
      if (typeof step === 'string') this.#line(step.trim(), path, block);
      else if (hasAny(step, 'each')) this.#each(step, path, block);
      else if (hasAny(step, 'if', 'else')) this.#conditional(step, path, block);
      else if (hasAny(step, 'repeat', 'until', 'do')) this.#repeat(step, path, block);
      else if (step !== null) this.#reject(path, notAStep(step));
    }
  }

  /** Gives the repeats that have only `until` as many passes as the limits leave room for. */
  finish(): void {
    const passes = this.#extent.openPasses();
    if (E.isLeft(passes)) return this.#reject(['script'], passes.left);
    for (const close of this.#openRepeats) close(passes.right);
  }

  #line(line: string, path: readonly string[], block: Block): void {
    if (line === '') return;
    const [, expected] = /^expect(?:\s+|$)(.*)$/isu.exec(line) ?? [];
    if (expected !== undefined) {
      const measure = this.#measure(expected, path, block);
      if (measure) this.program.push({ op: 'expect', measure: metIfLeftOut(measure), path });
      return;
    }
    const parsed = parseCommand(line, block.vocabulary);
    if (E.isLeft(parsed)) return this.#reject(path, misspeltExpect(line) ?? parsed.left.message);
    const { action } = parsed.right;
    if (action.type === 'join' && action.newcomer && block.path.length > 1) {
      // Later actions name characters by seat, and the seat would depend on which way the run had gone.
      return this.#reject(
        path,
        'a newcomer cannot join inside a "repeat" or an "if"; put them in the party, and use leave and join',
      );
    }
    const actions = actionsIn(parsed.right);
    for (const one of actions) this.#extent.addAction(one, block.often);
    // A plan has a stage for each day, so none is made for a script that will be refused.
    if (!this.#extent.isTooLong) this.program.push({ op: 'act', plan: planOf(parsed.right), path });
    for (const one of actions) block.vocabulary = vocabularyAfter(one, block.vocabulary);
  }

  #repeat(step: unknown, path: readonly string[], block: Block): void {
    const written = this.#decoded(Repeat, step, path, block);
    if (!written) return;
    const { repeat } = written;
    if (repeat === null && written.until === null)
      this.#reject(path, 'say how often with "repeat: N", or how long with "until: MEASURE"');
    const until = written.until === null ? null : this.#measure(written.until, [...path, 'until'], block);
    const head = this.#reserve();
    const often = repeated(block.often, repeat);
    this.block(written.do, { ...block, path: [...path, 'do'], repeats: block.repeats + 1, often });
    const exit = this.program.push({ op: 'jump', unless: null, to: head });
    const loop = (times: number) => ({ op: 'repeat', times, until, depth: block.repeats, exit }) as const;
    this.program[head] = loop(repeat ?? 0);
    if (repeat !== null || until === null) return;

    // Going on as if `until` had come true would silently give a wrong answer.
    const check = this.#reserve();
    this.#openRepeats.push((passes) => {
      const text = `${until.text} within ${counted(passes, 'pass')}`;
      this.program[head] = loop(passes);
      this.program[check] = { op: 'expect', measure: { ...until, text }, path: [...path, 'until'] };
    });
  }

  #conditional(step: unknown, path: readonly string[], block: Block): void {
    const written = this.#decoded(Conditional, step, path, block);
    if (!written) return;
    const unless = this.#measure(written.if, [...path, 'if'], block);
    const toElse = this.#reserve();
    this.block(written.do, { ...block, path: [...path, 'do'] });
    const toEnd = this.#reserve();
    if (written.else.length > 0) this.block(written.else, { ...block, path: [...path, 'else'] });
    this.program[toElse] = { op: 'jump', unless, to: toEnd + 1 };
    this.program[toEnd] = { op: 'jump', unless: null, to: this.program.length };
  }

  #each(step: unknown, path: readonly string[], block: Block): void {
    if (block.isInEach) return this.#reject(path, 'one "each" cannot stand inside another');
    const written = under(...path)(decode(Each, step));
    if (E.isLeft(written)) return void this.problems.push(...written.left);
    const turns = turnsOf(written.right.each, block.vocabulary);
    if (E.isLeft(turns)) return this.#reject([...path, 'each'], turns.left);
    const known = this.problems.length;
    for (const { guard, named } of turns.right) {
      // The next member's steps would only show the same faults again.
      if (this.problems.length > known || this.#extent.isTooLong) return;
      const unless = guard === null ? null : this.#measure(guard, path, block);
      const toEnd = unless && this.#reserve();
      this.block(written.right.do.map(named), { ...block, path: [...path, 'do'], isInEach: true });
      if (toEnd === null) continue;
      // Laid out as an "if" with no "else".
      const end = this.program.push({ op: 'jump', unless: null, to: this.program.length + 1 });
      this.program[toEnd] = { op: 'jump', unless, to: end };
    }
  }

  /** Keeps a place for an instruction whose target is not yet known. */
  #reserve(): number {
    return this.program.push({ op: 'jump', unless: null, to: NaN }) - 1;
  }

  #measure(text: string, path: readonly string[], { vocabulary }: Block): Measure | null {
    const measure = compileMeasure(text, vocabulary, this.#watches);
    if (E.isRight(measure)) return measure.right;
    this.#reject(path, measure.left);
    return null;
  }

  /** If the block's own keys are faulty, the steps inside it are still checked. */
  #decoded<A>(codec: t.Decoder<unknown, A>, step: unknown, path: readonly string[], block: Block): A | null {
    const decoded = under(...path)(decode(codec, step));
    if (E.isRight(decoded)) return decoded.right;
    for (const problem of decoded.left) this.problems.push(problem);
    for (const key of ['do', 'else'])
      this.block([valueAt(step, [key]) ?? []].flat(), { ...block, path: [...path, key] });
    return null;
  }

  #reject(path: readonly string[], message: string): void {
    this.problems.push({ path, message });
  }
}

/** `expect A given B` asks nothing of a run in which B does not hold. */
function metIfLeftOut(measure: Measure): Measure {
  return { ...measure, read: (view, seen) => Number(measure.read(view, seen) !== 0) };
}

function hasAny(step: unknown, ...keys: readonly string[]): boolean {
  return keys.some((key) => valueAt(step, [key]) !== undefined);
}
