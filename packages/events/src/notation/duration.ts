import * as E from 'fp-ts/lib/Either.js';
import type * as t from 'io-ts';
import { LIMITS } from '../basics/limits.ts';
import { counted, unknownName } from '../basics/names.ts';
import { notation } from '../codec/values.ts';
import { fixedAmount, formatAmount, largest, parseAmount, type Amount } from './amount.ts';

// All times are whole seconds.
export const ROUND = 6;
export const MINUTE = 60;
export const TURN = 10 * MINUTE;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const UNITS = new Map(
  (
    [
      [1, 's sec secs second seconds'],
      [ROUND, 'round rounds'],
      [MINUTE, 'm min mins minute minutes'],
      [TURN, 'turn turns'],
      [HOUR, 'h hr hrs hour hours'],
      [DAY, 'd day days'],
      [7 * DAY, 'w week weeks'],
    ] as const
  ).flatMap(([seconds, words]) => words.split(' ').map((word) => [word, seconds] as const)),
);

const PART = /(\d+(?:\.\d+)?|\.\d+)\s*([a-z]+)\s*/guy;
const TOO_LONG = `is longer than the limit of ${LIMITS.durationDays} days`;

export function parseDuration(text: string): E.Either<string, number> {
  const written = text.trim().toLowerCase();
  // Read in parts, this would be a day and four hours.
  if (/^\d+d\d+\s+[a-z]+$/u.test(written)) {
    return E.left(`"${text}" looks like dice, but this duration has to be fixed, such as 6h or 1d 4h`);
  }
  const parts = [...written.matchAll(PART)];
  if (parts.length === 0 || parts.map(([part]) => part).join('') !== written) {
    return E.left(`"${text}" is not a duration, such as 6h, 1h30m, 10 minutes, 3 turns or 2d`);
  }
  let seconds = 0;
  for (const [, count, word = ''] of parts) {
    const unit = UNITS.get(word);
    if (unit === undefined) return E.left(unknownUnit(word));
    seconds += Math.round(Number(count) * unit);
  }
  return seconds > LIMITS.durationDays * DAY ? E.left(`"${text}" ${TOO_LONG}`) : E.right(seconds);
}

function unknownUnit(word: string): string {
  return unknownName('unit of time', word, ['rounds', 'minutes', 'turns', 'hours', 'days', 'weeks']);
}

/** A duration in a ruleset. A bare number counts in `bareUnit`, so that `--set sleep.downtimeNight=6` works. */
export function duration(bareUnit: 'h' | 'm', least = 0): t.Type<number, unknown> {
  return notation('a duration, such as 8h', (text) =>
    E.flatMap(parseDuration(/^[\d.]+$/u.test(text) ? text + bareUnit : text), (seconds) =>
      seconds < least ? E.left(`"${text}" should be at least ${spellDuration(least)}`) : E.right(seconds),
    ),
  );
}

/** A duration that may be rolled: `amount` of `unit` seconds. */
export interface RolledDuration {
  readonly amount: Amount;
  readonly unit: number;
}

export function parseRolledDuration(text: string): E.Either<string, RolledDuration> {
  const written = text.trim().toLowerCase();
  if (/^[\dd+-]+(?<=\d)$/u.test(written)) return E.left(`"${text}" needs a unit, as in ${written} hours`);
  const [, dice, word = ''] = /^(\d*d\d[\d\s+-]*?)\s*([a-z]+)$/u.exec(written) ?? [];
  if (dice === undefined) {
    return E.map((unit: number) => ({ amount: fixedAmount(1), unit }))(parseDuration(text));
  }
  const unit = UNITS.get(word);
  if (unit === undefined) return E.left(unknownUnit(word));
  return E.flatMap(parseAmount(dice), (amount) =>
    largest(amount) * unit > LIMITS.durationDays * DAY
      ? E.left(`"${text}" ${TOO_LONG}`)
      : E.right({ amount, unit }),
  );
}

export function unitNamed(word: string): number | undefined {
  return UNITS.get(word);
}

export const RolledDuration = notation('a duration, such as 1 hour or 3d4 hours', parseRolledDuration);

function split(seconds: number): readonly (readonly [number, string])[] {
  const parts = [
    [Math.floor(seconds / DAY), 'day'],
    [Math.floor((seconds % DAY) / HOUR), 'hour'],
    [Math.floor((seconds % HOUR) / MINUTE), 'minute'],
    [seconds % MINUTE, 'second'],
  ] as const;
  return seconds === 0 ? [parts[1]] : parts.filter(([count]) => count > 0);
}

/** As an action would have it: `1h30m`. */
export function formatDuration(seconds: number): string {
  return split(seconds)
    .map(([count, unit]) => `${count}${unit[0]}`)
    .join('');
}

/** `3d4 hours`, or `1 hour`. `parseRolledDuration` reads it back. */
export function formatRolledDuration({ amount, unit }: RolledDuration): string {
  if (amount.count === 0) return spellDuration(largest(amount) * unit);
  const [word] = [...UNITS].findLast(([, seconds]) => seconds === unit) ?? [];
  return `${formatAmount(amount)} ${word}`;
}

/** As a story would have it: "1 hour 30 minutes". */
export function spellDuration(seconds: number): string {
  return split(seconds)
    .map(([count, unit]) => counted(count, unit))
    .join(' ');
}
