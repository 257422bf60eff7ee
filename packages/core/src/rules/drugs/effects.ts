import { Modifier, type Drug, type Effect, type Seat } from '@tallystone/events';
import type { Game } from '../../kernel/game/game.ts';
import { impose } from '../../kernel/game/modifiers.ts';
import { roll, today } from '../../kernel/game/rolls.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { damageAbility } from '../characters/abilities.ts';
import { dieIfSpent, wound } from '../characters/health.ts';

/** One of a drug's three lists of effects, and the rule that rolls its dice. */
export interface EffectList {
  readonly source: 'initial' | 'secondary' | 'withdrawal';
  readonly rule: string;
  readonly of: (drug: Drug) => readonly Effect[];
}

export const INITIAL: EffectList = {
  source: 'initial',
  rule: 'drugs.initial-effect',
  of: (drug) => drug.initial,
};
export const SECONDARY: EffectList = {
  source: 'secondary',
  rule: 'drugs.secondary-effect',
  of: (drug) => drug.secondary,
};
export const WITHDRAWAL: EffectList = {
  source: 'withdrawal',
  rule: 'drugs.withdrawal-effect',
  of: (drug) => drug.withdrawal,
};

/** The same effect of one drug, from different doses, counts once. */
export function isSameEffect(a: Modifier, b: Modifier, rules: Rulebook): boolean {
  return (
    a.source === b.source &&
    a.about === b.about &&
    a.source !== 'withdrawal' &&
    !rules.rulings.doseEffectsStack
  );
}

/** A dose's modifiers last `until` its buzz ends. */
export function inflict(
  game: Game,
  who: Seat,
  drug: Drug,
  { source, rule, of }: EffectList,
  until: number,
): void {
  const purpose = today(game, who, rule, drug.id);
  const cause = source === 'withdrawal' ? 'withdrawal' : 'drug';
  const buzzIsOver = source !== 'withdrawal' && until <= game.state.now;
  for (const effect of of(drug)) {
    if (effect.kind === 'modifier' && buzzIsOver) continue;
    const stat = effect.kind === 'modifier' ? effect.stat : effect.to;
    if (stat !== 'hp' && !game.tracks(stat)) continue;
    const amount = Math.max(0, roll(game, purpose, effect.amount));
    if (amount === 0) continue;
    if (effect.kind === 'modifier') {
      impose(game, who, { source, about: drug.id, stat: effect.stat, amount: effect.sign * amount, until });
    } else if (effect.to === 'hp') wound(game, who, amount, cause);
    else damageAbility(game, who, effect.to, amount);
    if (game.character(who).presence === 'dead') return;
  }
  dieIfSpent(game, who, cause);
}
