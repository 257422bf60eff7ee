import {
  Ability,
  Drug,
  perKey,
  Ruleset,
  Seat,
  Table,
  unknownName,
  type Effect,
  type EffectLine,
  type Problem,
} from '@tallystone/events';
import { Game } from '../../kernel/game/game.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { applyEffects } from '../conditions/apply.ts';
import type { ListAt } from '../conditions/faults.ts';
import { localsAt } from '../conditions/formulas.ts';

/** One of a drug's lists of effects, and the rule that rolls its dice. */
export interface EffectList {
  readonly source: 'initial' | 'secondary' | 'withdrawal' | 'craving' | 'aftermath';
  readonly rule: string;
}

export const INITIAL: EffectList = { source: 'initial', rule: 'drugs.initial-effect' };
export const SECONDARY: EffectList = { source: 'secondary', rule: 'drugs.secondary-effect' };
export const WITHDRAWAL: EffectList = { source: 'withdrawal', rule: 'drugs.withdrawal-effect' };
/** What lasts through all of withdrawal. */
export const CRAVING: EffectList = { source: 'craving', rule: 'drugs.withdrawal-effect' };
/** A crash, an overdose or a mixture. */
export const AFTERMATH: EffectList = { source: 'aftermath', rule: 'drugs.aftermath' };

/** The same effect of one drug, from different doses, counts once. */
export function countsOnce(source: string, rules: Rulebook): boolean {
  return (
    (source === 'initial' || source === 'secondary' || source === 'aftermath') &&
    !rules.rulings.doseEffectsStack
  );
}

const asDrug = perKey(({ id }: Drug): readonly string[] => [id, 'drug']);

/** What a save against a dose is against. */
export function kindsOfDrug(drug: Drug, { rulings }: Rulebook): readonly string[] {
  return rulings.drugsArePoison ? [...asDrug(drug), 'poison'] : asDrug(drug);
}

/** A dose's modifiers last `until` its buzz ends. */
export function inflict(
  game: Game,
  who: Seat,
  drug: Drug,
  lines: readonly EffectLine[],
  { source, rule }: EffectList,
  until: number | null,
): void {
  if (lines.length === 0) return;
  const death = source === 'withdrawal' || source === 'craving' ? 'withdrawal' : 'drug';
  const locals = localsAt(game.character(who).sheet.level);
  applyEffects(game, who, lines, {
    source,
    about: drug.id,
    rule,
    death,
    until,
    kinds: kindsOfDrug(drug, game.rules),
    locals,
  });
}

/** Under `withdrawalLoss: damage`, `-2 con` is `2 con damage`. */
export const withLossAsDamage = perKey((lines: readonly EffectLine[]) =>
  lines.map((line) => ({
    ...line,
    effects: line.effects.map((it): Effect =>
      it.kind === 'modifier' && it.sign < 0 && Ability.is(it.stat)
        ? { kind: 'damage', to: it.stat, amount: it.amount }
        : it,
    ),
  })),
);

export function drugEffectLists({ drugs }: Rulebook): ListAt[] {
  return drugs.rows.flatMap((drug): ListAt[] => [
    ...(['initial', 'secondary', 'withdrawal'] as const).map((key): ListAt => ({
      path: ['drugs', drug.id, key],
      lines: drug[key],
      lifetime: 'cause',
    })),
    { path: ['drugs', drug.id, 'duringWithdrawal'], lines: drug.duringWithdrawal, lifetime: 'standing' },
    ...(['crash', 'overdose'] as const).map((key): ListAt => ({
      path: ['drugs', drug.id, key],
      lines: drug[key],
      lifetime: 'none',
    })),
    ...drug.interactions.rows.map(({ id, effects }): ListAt => ({
      path: ['drugs', drug.id, 'interactions', id],
      lines: effects,
      lifetime: 'none',
    })),
  ]);
}

export function unknownDrugNames({ drugs, conditions }: Ruleset): Problem[] {
  const unknown = (table: Table<unknown>, name: string, ...path: string[]) =>
    table.find(name) === undefined
      ? [{ path: ['drugs', ...path], message: unknownName(table.kind, name, table.ids) }]
      : [];
  return drugs.rows.flatMap(({ id, addiction, interactions }) => [
    ...(addiction === null ? [] : unknown(conditions, addiction, id, 'addiction')),
    ...interactions.ids.flatMap((other) => unknown(drugs, other, id, 'interactions', other)),
  ]);
}
