// Which effects can stand for as long as their cause, with nothing rolled and nothing stored.
import { LIMITS, perKey, Table, type Condition, type Effect, type EffectLine } from '@tallystone/events';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { hasDice } from './formulas.ts';

/** A condition that is only its effects, such as `sickened`. Named as an effect, it lasts as long as what names it. */
export function isPlain(conditions: Table<Omit<Condition, 'id'>>, name: string, depth = 0): boolean {
  const id = conditions.find(name);
  if (id === undefined || depth > LIMITS.effectDepth) return false;
  const { resist, onset, levels, every, lasts, ends, afterwards, again, triggers, effects } =
    conditions.get(id);
  const hasCourse = resist || onset || every || lasts || ends || again === 'worsens';
  return (
    !hasCourse &&
    levels.length + afterwards.length + triggers.length === 0 &&
    effects.every(
      (line) => isUnconditional(line) && line.effects.every((it) => canStand(conditions, it, depth + 1)),
    )
  );
}

const isUnconditional = ({ chance, challenge, lasts }: EffectLine) => !chance && !challenge && !lasts;

function canStand(conditions: Table<Omit<Condition, 'id'>>, effect: Effect, depth = 0): boolean {
  if (effect.kind === 'condition') return isPlain(conditions, effect.name, depth);
  // These two are used up.
  return (
    effect.kind === 'modifier' &&
    !hasDice(effect.amount) &&
    effect.stat !== 'temporary-hp' &&
    effect.stat !== 'insomnia'
  );
}

/** One list of effects, in its two parts. */
export interface Parted {
  readonly standing: readonly EffectLine[];
  /** What happens once, when the cause begins. */
  readonly once: readonly EffectLine[];
}

const partedUnder = perKey((conditions: Table<Omit<Condition, 'id'>>) =>
  perKey((lines: readonly EffectLine[]): Parted => {
    const part = (stands: boolean) =>
      lines
        .map((line) => ({
          ...line,
          effects: line.effects.filter(
            (it) => stands === (isUnconditional(line) && canStand(conditions, it)),
          ),
        }))
        .filter(({ effects }) => effects.length > 0);
    return { standing: part(true), once: part(false) };
  }),
);

export function parted({ conditions }: Rulebook, lines: readonly EffectLine[]): Parted {
  return partedUnder(conditions)(lines);
}

/** Whether a condition is over as soon as its effects have happened, as a fall is. */
export function isMomentary(rules: Rulebook, condition: Condition): boolean {
  const { every, lasts, ends, levels, triggers, again, effects } = condition;
  if (every || lasts || ends || again === 'worsens' || levels.length + triggers.length > 0) return false;
  const { standing, once } = parted(rules, effects);
  return standing.length === 0 && once.length > 0 && !once.some((line) => outlasts(rules, line));
}

/** Whether a line leaves a modifier behind and does not say for how long. */
export function outlasts(
  { conditions }: Rulebook,
  { lasts, effects }: EffectLine,
  apartFrom: readonly string[] = [],
): boolean {
  return (
    lasts === null &&
    effects.some((it) =>
      it.kind === 'modifier'
        ? !apartFrom.includes(it.stat)
        : it.kind === 'condition' && isPlain(conditions, it.name),
    )
  );
}
