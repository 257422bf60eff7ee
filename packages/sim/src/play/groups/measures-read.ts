import { parseMeasure, type Expression, type Measure } from '@tallystone/core';
import { nameKey, perKey } from '@tallystone/events';
import type { Scenario } from '../../scenario/scenario.ts';
import { conditionOf } from '../../script/program.ts';

/** Every measure that a scenario reads, in its script or at the end. */
export function everyMeasure({ program, measures }: Scenario): Measure[] {
  return [...program.flatMap((instruction) => conditionOf(instruction) ?? []), ...measures];
}

/** The first key of each path in a measure. */
export const rootsIn = perKey(({ fields }: Measure): readonly string[] =>
  [...fields.keys()].map((text) => {
    const { value } = parseMeasure(text);
    return nameKey((value.op === 'term' && value.keys[0]) || '');
  }),
);

/** Whether a measure, once true, stays true through any action that declares its links. */
export function staysTrue({ text, fields }: Measure): boolean {
  const { value, given } = parseMeasure(text);
  const neverFalls = (part: Expression) => part.op === 'term' && fields.get(part.text)?.neverFalls === true;
  if (given) return false;
  if (value.op !== '>=' && value.op !== '>')
    return value.op === 'ever' || (neverFalls(value) && fields.get(text.trim())?.kind === 'flag');
  return neverFalls(value.left) && value.right.op === 'term' && !fields.has(value.right.text);
}
