import type { Measure, Seen, View } from '@tallystone/core';

/** Why a script stopped short, as plain data: an `expect` that failed, or an action that could not stand. */
export interface Halt {
  readonly kind: 'expectation' | 'objection';
  /** Leads to the step in the scenario's document. */
  readonly path: readonly string[];
  readonly message: string;
}

export function unmetExpectation(
  { text, grounds }: Measure,
  path: readonly string[],
  view: View,
  seen: Seen,
): Halt {
  const found = [...grounds].map(([name, read]) => `${name} is ${String(read(view, seen))}`);
  return {
    kind: 'expectation',
    path,
    message: `expected ${text}${found.length > 0 ? `, but ${found.join(', ')}` : ''}`,
  };
}
