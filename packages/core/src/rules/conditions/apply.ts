import {
  Challenge,
  deepEqual,
  FATIGUE_LEVELS,
  IMMUNITY_LEVELS,
  largest,
  LIMITS,
  Modifier,
  Seat,
  type Condition,
  type DiceFormula,
  type Effect,
  type EffectLine,
  type ModifierEffect,
} from '@tallystone/events';
import type { Purpose } from '../../kernel/dice/dice.ts';
import { happens } from '../../kernel/game/chance.ts';
import { Game } from '../../kernel/game/game.ts';
import { immunityTo, impose, imposedOn, overlap } from '../../kernel/game/modifiers.ts';
import { Objection } from '../../kernel/game/objection.ts';
import { passOver, today } from '../../kernel/game/rolls.ts';
import { drainAbility, mostDamagedAbility, passes } from '../characters/abilities.ts';
import { harm, mend } from '../characters/harm.ts';
import { capHp, dieIfSpent } from '../characters/health.ts';
import { tire } from '../sleep/fatigue.ts';
import { AMOUNT_DEALT, diceOf, hasDice, holds, rollFormula, rollPeriod, type Locals } from './formulas.ts';
import { isPlain } from './lasting.ts';
import { act } from './own-actions.ts';
import { INCLUDED, kindsOf } from './standing.ts';
import { counterOf, heldBy, idIn } from './state.ts';

/** What a list of effects comes from. */
export interface Cause {
  /** These two name its modifiers. */
  readonly source: string;
  readonly about: string;
  /** The rule that rolls its dice. */
  readonly rule: string;
  /** What a death is put down to. */
  readonly death: string;
  /** When its modifiers end: at a time, at 0 when the cause lifts them, or null if the cause is over already. */
  readonly until: number | null;
  /** What its saves are against. */
  readonly kinds: readonly string[];
  /** Whether the target passes what `save or` stands for. */
  readonly passesOwn?: () => boolean;
  readonly locals: Locals;
}

export type ConditionChange = 'expose' | 'restart' | 'cure' | 'ease';

declare module '../../kernel/ruleset/rulebook.ts' {
  interface Hooks {
    /** Conditions have effects, and so the effects that start and end them reach them through a hook. */
    changeCondition(game: Game, who: Seat, how: ConditionChange, name: string, seconds: number | null): void;
  }
}

let depth = 0;
let lists = 0;

/** Takes each line in turn, and stops at a death. */
export function applyEffects(game: Game, who: Seat, lines: readonly EffectLine[], cause: Cause): void {
  if (lines.length === 0) return;
  if (depth === 0) lists = 0;
  if (depth >= LIMITS.effectDepth || ++lists > LIMITS.effectsAtOnce)
    throw new Objection(
      `the rule "${cause.about}" sets itself off again and again; effects can go ${LIMITS.effectDepth} deep at most, with ${LIMITS.effectsAtOnce.toLocaleString('en-US')} lists at once`,
    );
  depth++;
  try {
    let { locals } = cause;
    for (const line of lines) {
      if (game.character(who).presence === 'dead') return;
      const dealt = applyLine(game, who, line, cause, locals);
      if (dealt !== null)
        locals = { level: locals.level, saves: locals.saves, passes: locals.passes, amount: dealt };
    }
    dieIfSpent(game, who, cause.death);
  } finally {
    depth--;
  }
}

export function passesChallenge(
  game: Game,
  purpose: Purpose,
  { roll: kind, dc }: Challenge,
  kinds: readonly string[],
  locals: Locals,
): boolean {
  return passes(game, purpose, kind, rollFormula(game, purpose, dc, locals), kinds);
}

/** Gives the damage that it dealt, if it is of the kind that deals any. */
function applyLine(game: Game, who: Seat, line: EffectLine, cause: Cause, locals: Locals): number | null {
  const { effects, chance, challenge, lasts, guard } = line;
  if (effects.length === 0 || !holds(game, who, guard, locals)) return null;
  const purpose = today(game, who, cause.rule, cause.about);
  if (chance && !happens(game, today(game, who, 'effects.chance', cause.about), chance)) return null;
  const passed =
    challenge !== null &&
    (challenge === 'own'
      ? (cause.passesOwn?.() ?? false)
      : passesChallenge(game, today(game, who, 'effects.save', cause.about), challenge, cause.kinds, locals));
  if (passed && !line.halves) return 0;

  const seconds =
    lasts === null || lasts === 'healed' || passed ? null : rollPeriod(game, purpose, lasts, locals);
  const until = seconds === null ? (lasts === null ? cause.until : 0) : game.state.now + seconds;
  const source = lasts === 'healed' ? 'until-healed' : cause.source;
  const step = { game, who, purpose, cause, locals, seconds, until, source };
  const before = imposedOn(game.character(who));
  let dealt: number | null = null;
  for (const effect of effects) {
    if (effect.kind === 'damage') dealt = (dealt ?? 0) + deal(step, effect, passed);
    else if (!passed) applyEffect(step, effect);
    if (game.character(who).presence === 'dead') return dealt;
  }
  if (seconds && until && imposedOn(game.character(who)) !== before)
    game.emit({ type: 'effects-timed', who, about: cause.about, until });
  return dealt;
}

/** A line on its way, with its duration settled. */
interface Step {
  readonly game: Game;
  readonly who: Seat;
  readonly purpose: Purpose;
  readonly cause: Cause;
  readonly locals: Locals;
  /** The line's own duration, if it has one. */
  readonly seconds: number | null;
  readonly until: number | null;
  readonly source: string;
}

const amountOf = ({ game, purpose, locals }: Step, amount: DiceFormula) =>
  Math.max(0, rollFormula(game, purpose, amount, locals));

function leaveOut({ game, who, purpose, locals }: Step, amount: DiceFormula): void {
  if (hasDice(amount)) passOver(game, purpose, diceOf(game, who, amount, locals));
}

function deal(step: Step, { to, amount }: Extract<Effect, { kind: 'damage' }>, halved: boolean): number {
  const { game, who, cause } = step;
  if (to !== 'hp' && to !== 'nonlethal' && !game.tracks(to) && !game.tracks(AMOUNT_DEALT)) {
    leaveOut(step, amount);
    return 0;
  }
  const dealt = Math.floor(amountOf(step, amount) / (halved ? 2 : 1));
  if (dealt > 0) harm(game, who, to, dealt, cause.death, cause.about);
  return dealt;
}

function applyEffect(step: Step, effect: Exclude<Effect, { kind: 'damage' }>): void {
  const { game, who, cause, seconds } = step;
  const { conditions, counters, hooks } = game.rules;
  switch (effect.kind) {
    case 'modifier':
      return modify(step, effect);
    case 'condition': {
      const id = idIn(conditions, effect.name);
      const isIncluded = step.until !== null && isPlain(conditions, id);
      if (isIncluded) return include(step, conditions.get(id));
      return hooks.changeCondition?.(game, who, 'expose', id, seconds);
    }
    case 'expose':
    case 'restart':
    case 'cure':
    case 'ease':
      return hooks.changeCondition?.(game, who, effect.kind, effect.name, seconds);
    case 'heal':
      if (effect.to === 'hp' && game.character(who).wounds + game.character(who).nonlethal.length === 0)
        return;
      return mend(
        game,
        who,
        effect.to === 'ability' ? mostDamagedAbility(game, who) : effect.to,
        amountOf(step, effect.amount),
      );
    case 'drain':
      return drainAbility(game, who, effect.to, amountOf(step, effect.amount));
    case 'count': {
      const { id, min, max } = counters.get(idIn(counters, effect.name));
      const before = counterOf(game, who, id);
      const sum = rollFormula(game, step.purpose, effect.amount, step.locals) + (effect.adds ? before : 0);
      const value = Math.max(min, Math.min(max ?? LIMITS.quantity, sum));
      return value === before ? undefined : game.emit({ type: 'counted', who, counter: id, value });
    }
    case 'action':
      return act(game, who, effect.line);
    case 'death':
      return game.emit({ type: 'died', who, cause: cause.death });
  }
}

function modify(step: Step, { stat, sign, amount, type, scope }: ModifierEffect): void {
  const { game, who, until } = step;
  if (until === null && stat === 'fatigue')
    return tire(
      game,
      who,
      largest(amount.dice) === FATIGUE_LEVELS.exhausted ? 'exhausted' : 'fatigued',
      'effect',
    );
  if (isOver(step)) return;
  // One with a duration of its own sets a timer, at which whatever watches the clock takes a look.
  if (!step.seconds && !game.tracks(stat)) return leaveOut(step, amount);
  const size = hasDice(amount)
    ? amountOf(step, amount)
    : rollFormula(game, step.purpose, amount, step.locals);
  if (size !== 0 || stat.endsWith('-factor')) store(step, stat, sign * size, type, scope);
  if (stat === 'max-hp-factor') capHp(game, who);
}

function include(step: Step, condition: Condition): void {
  const { game, who } = step;
  if (isOver(step)) return;
  if (immunityTo(game, who, kindsOf(condition)) === IMMUNITY_LEVELS.immune)
    game.emit({ type: 'condition-warded', who, condition: condition.id });
  else store(step, INCLUDED, 1, null, condition.id);
}

function isOver({ game, who, cause, until, source }: Step): boolean {
  if (source === 'until-healed')
    return !game.character(who).nonlethal.some((pool) => pool.cause === cause.about);
  if (source === 'course' && until === 0) return heldBy(game, who, cause.about) === undefined;
  return until !== null && until > 0 && until <= game.state.now;
}

function store(
  { game, who, cause, until, source }: Step,
  stat: string,
  amount: number,
  type: string | null,
  scope: string | null,
): void {
  const modifier = { source, about: cause.about, stat, amount, until: until ?? 0, type, scope };
  // A copy that would never count, and would end with the first, only tells equal states apart.
  const isCopy = (other: Modifier) => deepEqual(other, modifier) && overlap(other, modifier, game.rules);
  if (modifier.until > 0 || !imposedOn(game.character(who)).some(isCopy)) impose(game, who, modifier);
}
