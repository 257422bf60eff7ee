import * as E from 'fp-ts/lib/Either.js';

/** For a failure that is shown elsewhere, or needs no message. */
export const orNull = E.getOrElseW(() => null);
