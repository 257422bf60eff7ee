// The modifiers that follow from a character's race, class, worn things and conditions.
import {
  largest,
  Modifier,
  perKey,
  Seat,
  Sheet,
  type Condition,
  type EffectLine,
  type ModifierEffect,
} from '@tallystone/events';
import { View } from '../../kernel/game/game.ts';
import {
  immunityTo,
  imposedOn,
  modifiersTo,
  type StandingEffect,
  withAmount,
} from '../../kernel/game/modifiers.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { noteChange } from '../../kernel/state/changes.ts';
import { copyEach } from '../../kernel/state/copy-each.ts';
import { wornBy, type Worn } from '../gear/worn.ts';
import { diceOf, holds } from './formulas.ts';
import { parted } from './lasting.ts';
import { heldBy, idIn, type Held } from './state.ts';

interface Standing extends StandingEffect {
  /** With its amount, if that is fixed. */
  readonly modifier: Modifier;
  readonly amount: ModifierEffect | null;
  readonly guard: string | null;
  /** The condition whose effect it is, and the level from which it applies. */
  readonly owner: string | null;
  readonly level: number;
  isBeingRead: boolean;
}

/** A plain condition that something else brings is a modifier to this stat, with the condition as its scope. */
export const INCLUDED = 'condition';

const NOTHING: readonly Standing[] = [];

function standingOf(
  rules: Rulebook,
  lines: readonly EffectLine[],
  source: string,
  about: string,
  level = 1,
): Standing[] {
  const owner = source === 'condition' ? about : null;
  const all = parted(rules, lines).standing.flatMap(({ effects, guard }) =>
    effects.map((effect) => {
      const own = effect.kind === 'modifier' ? effect : null;
      const stat = own?.stat ?? INCLUDED;
      const scope = effect.kind === 'condition' ? idIn(rules.conditions, effect.name) : (own?.scope ?? null);
      const fixed = own ? own.sign * largest(own.amount.dice) : 1;
      const modifier = { source, about, stat, amount: fixed, until: 0, type: own?.type ?? null, scope };
      return {
        stat,
        modifier,
        amount: own?.amount.added ? own : null,
        guard,
        owner,
        level,
        isBeingRead: false,
        modifierNow,
      };
    }),
  );
  // `flatMap` gives another kind of array than the rest that stats are read from: see `copyEach`.
  return [...all];
}

/** Each cause's effects, worked out once for a ruleset. */
const causesUnder = perKey((rules: Rulebook) => {
  const known = new Map<object, readonly Standing[]>();
  const once = (row: object, work: () => readonly Standing[]) =>
    known.get(row) ?? (known.set(row, work()), known.get(row) ?? NOTHING);
  return {
    ofRow: (source: string, row: { readonly id: string; readonly effects: readonly EffectLine[] }) =>
      row.effects.length === 0 ? NOTHING : once(row, () => standingOf(rules, row.effects, source, row.id)),
    ofCondition(id: string) {
      const row = rules.conditions.get(id);
      return once(row, () => [
        ...standingOf(rules, row.effects, 'condition', id),
        ...row.levels.flatMap((lines, index) => standingOf(rules, lines, 'condition', id, index + 1)),
      ]);
    },
  };
});

/** What has been worked out for a seat, and the parts of the character that it came from. */
class Sources {
  rules: Rulebook | null = null;
  sheet: unknown;
  stacks: unknown;
  worn: unknown;
  conditions: unknown;
  imposed: unknown;
  ofBody = NOTHING;
  all = NOTHING;

  update(view: View, who: Seat): void {
    const { rules } = view;
    const { sheet, gear, conditions } = view.character(who);
    const modifiers = imposedOn(view.character(who));
    const worn = wornBy(view, who);
    const isSameBody = this.rules === rules && this.sheet === sheet && this.worn === worn;
    if (!isSameBody) this.ofBody = ofBody(sheet, worn, rules);
    if (!isSameBody || this.conditions !== conditions || this.imposed !== modifiers)
      this.all = withConditions(this.ofBody, conditions, modifiers, rules);
    this.rules = rules;
    this.sheet = sheet;
    this.stacks = gear.stacks;
    this.worn = worn;
    this.conditions = conditions;
    this.imposed = modifiers;
  }
}

const joined = (a: readonly Standing[], b: readonly Standing[]) =>
  b.length === 0 ? a : a.length === 0 ? b : [...a, ...b];

function ofBody(sheet: Sheet, { items }: Worn, rules: Rulebook): readonly Standing[] {
  const { ofRow } = causesUnder(rules);
  let all = ofRow('race', rules.races.get(sheet.race));
  if (sheet.class !== null) all = joined(all, ofRow('class', rules.classes.get(sheet.class)));
  for (const item of items) all = joined(all, ofRow('item', item));
  return all;
}

/** Each condition comes once, however many things bring it. */
function withConditions(
  body: readonly Standing[],
  held: readonly Held[],
  stored: readonly Modifier[],
  rules: Rulebook,
) {
  if (held.length === 0 && body.length === 0 && !stored.some(({ stat }) => stat === INCLUDED)) return NOTHING;
  const ids = copyEach(held, ({ id }) => id);
  const include = ({ stat, scope }: Modifier) =>
    stat === INCLUDED && scope !== null && !ids.includes(scope) && ids.push(scope);
  for (const modifier of stored) include(modifier);
  for (const { modifier } of body) include(modifier);
  let all = body;
  for (const id of ids) {
    const own = causesUnder(rules).ofCondition(id);
    for (const { modifier } of own) include(modifier);
    all = joined(all, own);
  }
  return all;
}

/** They go by the identity of values that never change, so one set serves every game. */
const bySeat: Sources[] = [];

export function standingEffects(view: View, who: Seat): readonly StandingEffect[] {
  const known = (bySeat[who] ??= new Sources());
  const character = view.character(who);
  const { sheet, gear, conditions } = character;
  const isSameBody = known.rules === view.rules && known.sheet === sheet && known.stacks === gear.stacks;
  if (!isSameBody || known.conditions !== conditions || known.imposed !== imposedOn(character))
    known.update(view, who);
  return known.all;
}

let wasReentered = false;

/**
 * A guard can read a value that is worked out together with the effect's own stat, as the pace is with the speed.
 * The effect is then left out of that reading, and what was memoized without it is made stale. Rules in which it would
 * change the guard's answer are refused.
 */
function modifierNow(this: Standing, view: View, who: Seat): Modifier | null {
  const { modifier, owner, guard, amount } = this;
  if (owner === null && guard === null && amount === null) return modifier;
  if (this.isBeingRead) {
    wasReentered ||= guard !== null || amount !== null;
    return null;
  }
  this.isBeingRead = true;
  try {
    const level = owner === null ? view.character(who).sheet.level : levelInForce(view, who, owner);
    if (level < this.level) return null;
    if (guard === null && amount === null) return modifier;
    const { saves = 0, passes = 0 } = (owner !== null && heldBy(view, who, owner)) || {};
    const locals = { level, saves, passes, amount: 0 };
    if (!holds(view, who, guard, locals)) return null;
    if (amount === null) return modifier;
    const value = amount.sign * diceOf(view, who, amount.amount, locals).plus;
    return value === 0 ? null : withAmount(modifier, value);
  } finally {
    this.isBeingRead = false;
    if (wasReentered) noteChange(who);
    wasReentered = false;
  }
}

export const kindsOf = perKey(({ id, kind }: Condition): readonly string[] => [id, ...kind]);

/** 0 during its onset, and while it is ignored. */
export function levelInForce(view: View, who: Seat, id: string): number {
  const held = heldBy(view, who, id);
  const level = held && !held.latent ? held.level : Number(isIncluded(view, who, id));
  return level > 0 && immunityTo(view, who, kindsOf(view.rules.conditions.get(id))) === 0 ? level : 0;
}

function isIncluded(view: View, who: Seat, id: string): boolean {
  return modifiersTo(view, who, INCLUDED).some(({ scope }) => scope === id);
}

/** As the status has it: from the moment that it takes hold. */
export function levelOf(view: View, who: Seat, id: string): number {
  return heldBy(view, who, id)?.level ?? (isIncluded(view, who, id) ? levelInForce(view, who, id) : 0);
}

/** The fixed modifiers that a level of a condition adds, for those who have to know beforehand. */
export function modifiersAt(rules: Rulebook, id: string, level: number): Modifier[] {
  return causesUnder(rules)
    .ofCondition(id)
    .filter((it) => it.level === level && it.guard === null && it.amount === null)
    .map(({ modifier }) => modifier);
}
