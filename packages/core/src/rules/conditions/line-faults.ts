// What can be wrong with one line of effects, given the ruleset that it is in.
import {
  EFFECT_WORDS,
  Harm,
  unknownName,
  type Effect,
  type EffectLine,
  type DiceFormula,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { spaced } from '../../kernel/story/scene.ts';
import { curablesOf } from './cures.ts';
import { measureIn } from './formulas.ts';
import { outlasts, parted } from './lasting.ts';
import { ownAction } from './own-actions.ts';
import { kindsOf } from './standing.ts';

/** Where a line stands. */
export interface Setting {
  /** Its modifiers stand all the time, may stand, last as long as their cause, or need a duration. */
  readonly lifetime: 'standing' | 'either' | 'cause' | 'none';
  readonly hasSave?: boolean;
}

/** These end by themselves: with sleep, or by being used up. */
const SELF_ENDING = ['fatigue', 'insomnia', 'temporary-hp'];

export function faultsOfMeasure(rules: Rulebook, text: string | null, isStanding = false): string[] {
  if (text === null) return [];
  const measure = measureIn(rules, text);
  if (E.isLeft(measure)) return [measure.left];
  return isStanding && measure.right.readsWorld
    ? [`a lasting effect can depend only on self and the rulings, and "${text}" does not`]
    : [];
}

export function constantOf(rules: Rulebook, text: string | null): number | null {
  const measure = text === null ? null : measureIn(rules, text);
  return measure && E.isRight(measure) ? measure.right.constant : null;
}

export function faultsOfFormula(
  rules: Rulebook,
  formula: DiceFormula | undefined,
  isStanding = false,
): string[] {
  return formula
    ? [formula.count, formula.added].flatMap((text) => faultsOfMeasure(rules, text, isStanding))
    : [];
}

function unknownIn(
  kind: string,
  index: { find(text: string): unknown },
  name: string,
  names: readonly string[],
): string[] {
  return index.find(name) === undefined ? [unknownName(kind, spaced(name), names)] : [];
}

function faultsOfEffect(rules: Rulebook, effect: Effect, isStanding: boolean): string[] {
  const { conditions, counters } = rules;
  switch (effect.kind) {
    case 'condition':
      return unknownIn('effect', conditions, effect.name, [...EFFECT_WORDS, ...conditions.ids]);
    case 'expose':
    case 'restart':
      return unknownIn('condition', conditions, effect.name, conditions.ids);
    case 'cure':
    case 'ease':
      return unknownIn('condition', curablesOf(rules), effect.name, curablesOf(rules).names);
    case 'count':
      return counters.find(effect.name) === undefined
        ? [`${unknownName('counter', effect.name, counters.ids)}. A new one is listed under "counters"`]
        : faultsOfFormula(rules, effect.amount);
    case 'action':
      return E.match(
        (fault: string) => [fault],
        () => [],
      )(ownAction(rules, effect.line));
    case 'death':
      return [];
    default:
      return [...faultsOfFormula(rules, effect.amount, isStanding), ...faultsOfScope(rules, effect)];
  }
}

/** A save can be against anything that the GM names, but the rest have to name something in the rules. */
function faultsOfScope(rules: Rulebook, effect: Effect): string[] {
  if (effect.kind !== 'modifier' || effect.scope === null) return [];
  if (effect.stat !== 'immunity' && effect.stat !== 'healing-factor') return [];
  const named = [...rules.conditions.rows.flatMap(kindsOf), ...rules.drugs.ids];
  const known =
    effect.stat === 'immunity'
      ? [...named, 'fatigue', 'drug']
      : [...named, ...rules.triggers.ids, ...Harm.words];
  return effect.scope
    .split(' ')
    .flatMap((name) => (known.includes(name) ? [] : [unknownName('kind', spaced(name), known)]));
}

export function faultsOfLine(
  rules: Rulebook,
  line: EffectLine,
  { lifetime, hasSave = false }: Setting,
): string[] {
  const { text, effects, guard, chance, challenge, lasts, isWatched } = line;
  const { standing, once } = parted(rules, [line]);
  const stands = (lifetime === 'standing' || lifetime === 'either') && standing.length > 0;
  const named = [
    ...effects.flatMap((effect) => faultsOfEffect(rules, effect, stands)),
    ...faultsOfMeasure(rules, guard, stands),
    ...faultsOfFormula(rules, challenge === 'own' ? undefined : challenge?.dc),
    ...faultsOfFormula(rules, lasts === 'healed' ? undefined : lasts?.amount),
  ];
  if (named.length > 0) return named;
  const dealsNonlethal = effects.some((it) => it.kind === 'damage' && it.to === 'nonlethal');
  return [
    (constantOf(rules, guard) === 0 || chance?.faces === 0) && `"${text}" can never happen`,
    challenge === 'own' &&
      !hasSave &&
      `"${text}" names no save; write it out, as in "fort dc 13 or …", or add "save"`,
    isWatched &&
      (!stands || once.length > 0) &&
      `"${text}": "while" is for a lasting effect without dice, under "effects"; write "if"`,
    lifetime === 'standing' &&
      once.length > 0 &&
      `"${text}" happens once, but only lasting effects without dice can stand here; use a trigger, or "confers"`,
    lifetime === 'none' &&
      outlasts(rules, { ...line, effects: effects.filter(({ kind }) => kind === 'modifier') }, SELF_ENDING) &&
      `"${text}" would never end; say how long, as in "${text} for 1 hour"`,
    lasts === 'healed' &&
      !dealsNonlethal &&
      `"${text}": "until healed" follows nonlethal damage in the same line`,
  ].filter((fault) => fault !== false);
}
