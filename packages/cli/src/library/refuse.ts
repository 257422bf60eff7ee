import { decode, unknownName, whole } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { TallystoneError } from './error.ts';

export function refuse(place: string, message: string): never {
  throw new TallystoneError([{ place, message }]);
}

export function wholeOption(name: string, value: unknown, min: number, max: number): number {
  const checked = decode(whole(min, max), value);
  return E.isRight(checked) ? checked.right : refuse(name, checked.left[0]?.message ?? '');
}

/** Plain JavaScript has no type checker to catch a misspelt option. */
export function refuseUnknown<Options extends object>(
  options: Options,
  ...known: (keyof Options & string)[]
): void {
  const names: readonly string[] = known;
  const stray = Object.keys(options).find((key) => !names.includes(key));
  if (stray !== undefined) refuse('options', unknownName('option', stray, names));
}
