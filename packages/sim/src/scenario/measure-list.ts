import { compileMeasure, valueAt, Watches, type Measure, type Vocabulary } from '@tallystone/core';
import { closed, decode, optional, problem, Text, type Checked, type Problem } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as t from 'io-ts';
import { allOf } from '../validation/all-problems.ts';

export const Labelled = closed({ label: optional(Text), measure: Text });

/** Each is a measure, `LABEL: MEASURE`, or `{ label, measure }`. The dashes before labels may be left out. */
export function compileMeasureList(
  written: unknown,
  vocabulary: Vocabulary,
  watches: Watches,
): Checked<readonly Measure[]> {
  const compileOne = (element: unknown): Checked<Measure> =>
    pipe(
      decode(Labelled, inFull(element)),
      E.flatMap(({ label, measure }) =>
        pipe(
          compileMeasure(measure, vocabulary, watches),
          E.map((compiled) => ({ ...compiled, label: label ?? measure })),
          E.orElse((message): Checked<Measure> => problem(message)),
        ),
      ),
    );
  const labels = t.UnknownRecord.is(written) ? Object.keys(written) : [];
  const underLabel = ({ path: [index = '', ...rest], message }: Problem): Problem => ({
    path: ['measure', labels[Number(index)] ?? index, ...rest],
    message,
  });
  return pipe(
    allOf(elementsOf(written), compileOne),
    E.mapLeft((problems) => problems.map(underLabel)),
  );
}

/** Each as `{ label, measure }`, with no label where it has none. */
export function measuresInFull(written: unknown): unknown[] {
  return elementsOf(written).map(inFull);
}

function elementsOf(written: unknown): readonly unknown[] {
  if (t.UnknownRecord.is(written))
    return Object.entries(written).map(([label, measure]) => ({ label, measure }));
  return [written].flat().filter((element) => element !== undefined && element !== null);
}

function inFull(element: unknown): unknown {
  if (!t.UnknownRecord.is(element)) return { measure: element };
  const [first, second] = Object.entries(element);
  return first && !second && valueAt(element, ['measure']) === undefined
    ? { label: first[0], measure: first[1] }
    : element;
}
