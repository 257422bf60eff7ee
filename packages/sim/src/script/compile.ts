import { parseCommand, planOf, valueAt, vocabularyAfter, type Vocabulary } from '@tallystone/core';
import {
  closed,
  DAY,
  decode,
  LIMITS,
  list,
  optional,
  Text,
  under,
  whole,
  withDefault,
  type Action,
  type Checked,
  type Problem,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { compileMeasure, type Measure } from '../measures/measure.ts';
import type { Watches } from '../measures/watches.ts';
import { misspeltExpect, notAStep } from './hints.ts';
import type { Instruction, Program } from './program.ts';

const Steps = list(t.unknown);
const Repeat = closed({ repeat: whole(0, LIMITS.scriptActions), until: optional(Text), do: Steps });
const Conditional = closed({ if: Text, do: Steps, else: withDefault(Steps, []) });

/** Where a step stands. Names that a block brings, such as a new drug's, are known only inside it. */
interface Block {
  readonly path: readonly string[];
  readonly repeats: number;
  /** How often its steps can be taken, with the repeats around it multiplied out. */
  readonly times: number;
  vocabulary: Vocabulary;
}

export interface CompiledScript {
  readonly program: Program;
  /** The names that are sure to be known when it ends. */
  readonly vocabulary: Vocabulary;
}

/** Checks a script whole, and prepares each action once. */
export function compileScript(
  steps: readonly unknown[],
  vocabulary: Vocabulary,
  watches: Watches,
): Checked<CompiledScript> {
  const compiler = new ScriptCompiler(watches);
  const whole = { path: ['script'], repeats: 0, times: 1, vocabulary };
  compiler.block(steps, whole);
  const problems = [...compiler.problems, ...compiler.excesses()];
  return problems.length > 0
    ? E.left(problems)
    : E.right({ program: compiler.program, vocabulary: whole.vocabulary });
}

class ScriptCompiler {
  readonly program: Instruction[] = [];
  readonly problems: Problem[] = [];
  readonly #watches: Watches;
  #steps = 0;
  #days = 0;

  constructor(watches: Watches) {
    this.#watches = watches;
  }

  block(steps: readonly unknown[], block: Block): void {
    if (block.path.length > 2 * LIMITS.scriptNesting) {
      return this.#reject(block.path, `blocks can nest ${LIMITS.scriptNesting} deep at most`);
    }
    this.#steps += block.times * Math.max(1, steps.length);
    for (const [index, step] of steps.entries()) {
      const path = [...block.path, String(index)];
      if (typeof step === 'string') this.#line(step.trim(), path, block);
      else if (hasAny(step, 'if', 'else')) this.#conditional(step, path, block);
      else if (hasAny(step, 'repeat', 'until', 'do')) this.#repeat(step, path, block);
      else if (step !== null) this.#reject(path, notAStep(step));
    }
  }

  excesses(): Problem[] {
    const excess = (limit: number, what: string) => ({
      path: ['script'],
      message: `with its repeats, the script is past the limit of ${limit.toLocaleString('en-US')} ${what}`,
    });
    if (this.#steps > LIMITS.scriptActions) return [excess(LIMITS.scriptActions, 'steps')];
    return this.#days > LIMITS.scriptDays ? [excess(LIMITS.scriptDays, 'days')] : [];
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
    this.#days += block.times * daysOf(action);
    if (this.#days <= LIMITS.scriptDays) this.program.push({ op: 'act', plan: planOf(parsed.right), path });
    block.vocabulary = vocabularyAfter(action, block.vocabulary);
  }

  #repeat(step: unknown, path: readonly string[], block: Block): void {
    const written = this.#decoded(Repeat, step, path);
    if (!written) return;
    const until = written.until === null ? null : this.#measure(written.until, [...path, 'until'], block);
    const head = this.#reserve();
    const times = block.times * Math.max(1, written.repeat);
    this.block(written.do, { ...block, path: [...path, 'do'], repeats: block.repeats + 1, times });
    const exit = this.program.push({ op: 'jump', unless: null, to: head });
    this.program[head] = { op: 'repeat', times: written.repeat, until, depth: block.repeats, exit };
  }

  #conditional(step: unknown, path: readonly string[], block: Block): void {
    const written = this.#decoded(Conditional, step, path);
    if (!written) return;
    const unless = this.#measure(written.if, [...path, 'if'], block);
    const toElse = this.#reserve();
    this.block(written.do, { ...block, path: [...path, 'do'] });
    const toEnd = this.#reserve();
    if (written.else.length > 0) this.block(written.else, { ...block, path: [...path, 'else'] });
    this.program[toElse] = { op: 'jump', unless, to: toEnd + 1 };
    this.program[toEnd] = { op: 'jump', unless: null, to: this.program.length };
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

  #decoded<A>(codec: t.Decoder<unknown, A>, step: unknown, path: readonly string[]): A | null {
    const decoded = under(...path)(decode(codec, step));
    if (E.isRight(decoded)) return decoded.right;
    this.problems.push(...decoded.left);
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

function daysOf(action: Action): number {
  if ('days' in action) return action.days;
  return 'seconds' in action ? (action.seconds ?? 0) / DAY : 0;
}
