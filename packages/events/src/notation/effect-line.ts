import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { LIMITS } from '../basics/limits.ts';
import { withDefault } from '../codec/closed.ts';
import { list, notation, refined } from '../codec/values.ts';
import { formatAmount } from './amount.ts';
import { parseChance, type Chance } from './chance.ts';
import { FACTOR, parseEffect, type Effect } from './effect.ts';
import { parseChallenge, parsePeriod, type Challenge, type Period } from './formula.ts';
import { QUANTITIES } from './stats.ts';

/** `[CHANCE] [SAVE or] EFFECT [and EFFECT] [for DURATION] [if MEASURE]`. */
export interface EffectLine {
  readonly text: string;
  readonly chance: Chance | null;
  /** `own` is the save of the condition or the spell that has the line. */
  readonly challenge: Challenge | 'own' | null;
  /** Whether a pass halves the damage. Otherwise it negates the line. */
  readonly halves: boolean;
  readonly effects: readonly Effect[];
  /** `healed` is until the nonlethal damage of the same cause has healed. */
  readonly lasts: Period | 'healed' | null;
  /** A measure that has to hold. */
  readonly guard: string | null;
  /** Whether the guard was written with `while`, and so is meant to be watched all the time. */
  readonly isWatched: boolean;
}

const GUARDED = /^((?:[^"]|"[^"]*")+?),? (if|unless|while) (.+)$/u;
const CHANCY = /^(\d+ ?%|\d+ in \d+)(?: chance)?(?: of| to be)?:? (.+)$/u;
const CHALLENGED = /^(save|[a-z ]+,? dc ?.+?|dc ?\d+ [a-z ]+?) (or|halves) (.+)$/u;
const LASTING =
  /^(.+?) (?:for (.+)|(until healed))$|^([a-z][a-z -]+) ((?:\d*d)?\d+ ?(?:rounds?|turns?|minutes?|hours?|days?))$/u;

export function canLast({ kind }: Effect): boolean {
  return kind === 'modifier' || kind === 'condition' || kind === 'expose';
}

function unlessMissing<A>(text: string | undefined, parse: (text: string) => E.Either<string, A>) {
  return text === undefined ? E.right<string, null>(null) : parse(text);
}

export function parseEffectLine(text: string, lossIsDamage = false): E.Either<string, EffectLine> {
  const written = text.trim().toLowerCase().replaceAll(/\s+/gu, ' ');
  const [, unguarded = written, word, guard] = GUARDED.exec(written) ?? [];
  const [, chance, certain = unguarded] = (FACTOR.test(unguarded) ? null : CHANCY.exec(unguarded)) ?? [];
  const [, challenge, outcome, body = certain] = CHALLENGED.exec(certain) ?? [];
  const isWhole = /^(?:\w+ self\b(?<!^expose self)|full night in)/u.test(body);
  const [, first, span, healed, name, bareSpan] = (isWhole ? null : LASTING.exec(body)) ?? [];
  const parts = isWhole
    ? [body]
    : (first ?? name ?? body).split(/,? and /u).filter((part) => part !== 'nothing');

  return pipe(
    E.Do,
    E.bind('effects', () => E.traverseArray((part: string) => parseEffect(part, lossIsDamage))(parts)),
    E.bind('chance', () => unlessMissing(chance, parseChance)),
    E.bind('challenge', () =>
      unlessMissing<Challenge | 'own'>(challenge, (it) =>
        it === 'save' ? E.right('own') : parseChallenge(it),
      ),
    ),
    E.bind('lasts', (): E.Either<string, EffectLine['lasts']> =>
      healed ? E.right('healed' as const) : unlessMissing(span ?? bareSpan, parsePeriod),
    ),
    E.filterOrElse(
      ({ effects, lasts }) => lasts === null || effects.some(canLast),
      () => `"${text}" happens at once, so it cannot last; to repeat it, write a condition with "every"`,
    ),
    E.filterOrElse(
      ({ effects }) => outcome !== 'halves' || effects.some(({ kind }) => kind === 'damage'),
      () => `"${text}" has no damage to halve; write "or"`,
    ),
    E.map(({ effects, chance: odds, challenge: roll, lasts }) => ({
      text: text.trim(),
      chance: odds,
      challenge: roll,
      halves: outcome === 'halves',
      effects,
      lasts,
      guard: guard === undefined ? null : word === 'unless' ? `not (${guard})` : guard,
      isWatched: word === 'while',
    })),
  );
}

/** The line's effects in their usual spelling, or the line as it was written if it has more than plain amounts. */
export function formatEffects(line: EffectLine): string[] {
  const usual = line.effects.map(usualSpelling);
  const isPlain = !line.chance && !line.challenge && !line.lasts && !line.guard;
  return isPlain && usual.every((text) => text !== null) ? usual : [line.text];
}

function usualSpelling(effect: Effect): string | null {
  if ((effect.kind !== 'damage' && effect.kind !== 'modifier') || effect.amount.count || effect.amount.added)
    return null;
  const amount = formatAmount(effect.amount.dice);
  if (effect.kind === 'damage') return `${amount} ${effect.to} damage`;
  if (effect.type !== null || effect.scope !== null) return null;
  if (effect.stat === 'fatigue') return amount === '1' ? 'fatigued' : 'exhausted';
  if (effect.stat === 'insomnia') return 'insomnia';
  if (effect.stat === 'sickens-undead') return `sickens undead dc ${amount}`;
  if (effect.stat === 'temporary-hp') return `${amount} temporary hp`;
  const signed = `${effect.sign < 0 ? '-' : '+'}${amount} ${effect.stat.replace('-', ' ')}`;
  return QUANTITIES.some((stat) => stat === effect.stat) ? signed : null;
}

function linesOf(name: string, lossIsDamage: boolean) {
  const lines = refined(list(notation(name, (text) => parseEffectLine(text, lossIsDamage))), (all) =>
    all.length > LIMITS.effectsInList
      ? E.left(`a list can have ${LIMITS.effectsInList} effects at most`)
      : E.right(all),
  );
  return withDefault(lines, []);
}

/** A list of effects, which may be left out. */
export const Effects = linesOf('an effect, such as +2 attack', false);
export const WithdrawalEffects = linesOf('an effect, such as 2 con damage', true);
