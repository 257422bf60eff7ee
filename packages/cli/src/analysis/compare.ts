import {
  cellOf,
  combinationsOf,
  exactResults,
  parseAxis,
  sampledResults,
  solve,
  writeChange,
  type Cell,
  type NoOdds,
  type Odds,
} from '@tallystone/sim';
import type { Comparison } from '@tallystone/views';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { failAtHalt } from '../files/scenario-file.ts';
import { fail, orFailAt } from '../terminal/failure.ts';
import type { Subject } from './subject.ts';
import { atTerminal, INTERRUPTED, sampleAtTerminal, type SampleOptions } from './terminal-host.ts';

export interface CompareOptions extends SampleOptions {
  readonly exact?: boolean;
}

/** Every cell is checked before any is played. */
export function cellsVarying({ scenario }: Subject, vary: readonly string[]): Cell[] {
  const axes = vary.map((text) => orFailAt(`--vary ${text}`, parseAxis(text)));
  return orFailAt('--vary', combinationsOf(axes)).map((changes) =>
    orFailAt(`--vary ${changes.map(writeChange).join(' ')}`, cellOf(scenario, changes)),
  );
}

export async function compare(
  subject: Subject,
  cells: readonly Cell[],
  options: CompareOptions,
): Promise<Comparison> {
  const {
    origin,
    scenario: { measures },
  } = subject;
  if (options.exact) {
    const solved = await solveAtTerminal(subject, cells, options.workers);
    return { origin, measures, method: 'exact', results: exactResults(cells, solved) };
  }
  const sampled = await sampleAtTerminal(subject, cells, options);
  return { origin, measures, method: sampled, results: sampledResults(cells, sampled) };
}

async function solveAtTerminal(subject: Subject, cells: readonly Cell[], workers?: number): Promise<Odds[]> {
  const scenarios = cells.map(({ scenario }) => scenario);
  const solved = pipe(
    await atTerminal('cells', workers, (host) => solve(scenarios, host)),
    E.getOrElseW((fault) => {
      const place = cells[fault.cell]?.changes.map(writeChange).join(' ') || '--exact';
      return failWithoutOdds(subject, place, fault, 'leave out --exact to sample it instead');
    }),
  );
  if (solved.length < cells.length)
    fail('--exact', `stopped after ${solved.length} of ${cells.length} cells`, INTERRUPTED);
  return solved;
}

export function failWithoutOdds({ scenario }: Subject, place: string, reason: NoOdds, advice: string): never {
  if (reason.kind === 'too-large') return fail(place, `${reason.message}; ${advice}`);
  return failAtHalt(scenario, { ...reason, message: `on some dice, ${reason.message}` });
}
