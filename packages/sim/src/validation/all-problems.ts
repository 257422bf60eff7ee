import { under, type Checked, type Problem } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import * as RA from 'fp-ts/lib/ReadonlyArray.js';

/** Unlike Either's own, it goes on after a failure, so that a file's problems come all at once. */
export const collecting = E.getApplicativeValidation(RA.getSemigroup<Problem>());

/** Checks each element of a list, and puts each problem under its element's index. */
export function allOf<A, B>(
  elements: readonly A[],
  check: (element: A) => Checked<B>,
): Checked<readonly B[]> {
  return RA.traverseWithIndex(collecting)((index, element: A) => under(String(index))(check(element)))(
    elements,
  );
}

export function both<A, B, C>(first: Checked<A>, second: Checked<B>, combine: (a: A, b: B) => C): Checked<C> {
  return collecting.ap(
    collecting.map(first, (a) => (b: B) => combine(a, b)),
    second,
  );
}

/** With more problems than this, checking stops: each costs a search for what was meant, and none would be read. */
export const ENOUGH_PROBLEMS = 500;
