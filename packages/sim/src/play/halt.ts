import type { Measure, View } from '@tallystone/core';

/** Why a script stopped short, as plain data: an `expect` that failed, or an action that could not stand. */
export interface Halt {
  readonly kind: 'expectation' | 'objection';
  /** Leads to the step in the scenario's document. */
  readonly path: readonly string[];
  readonly message: string;
}

export function unmetExpectation({ text, fields }: Measure, path: readonly string[], view: View): Halt {
  const found = [...fields].map(([name, field]) => `${name} is ${String(field.read(view))}`);
  return {
    kind: 'expectation',
    path,
    message: `expected ${text}${found.length > 0 ? `, but ${found.join(', ')}` : ''}`,
  };
}
