// A condition from exposure to its end.
import {
  IMMUNITY_LEVELS,
  LIMITS,
  Period,
  Renewal,
  Seat,
  type Condition,
  type EffectLine,
  type EventOf,
} from '@tallystone/events';
import { Game } from '../../kernel/game/game.ts';
import { immunityTo } from '../../kernel/game/modifiers.ts';
import { announce } from '../../kernel/game/moments.ts';
import { Objection } from '../../kernel/game/objection.ts';
import { today } from '../../kernel/game/rolls.ts';
import { dueAt } from '../../kernel/state/agenda.ts';
import { capHp, dieIfSpent } from '../characters/health.ts';
import { applyEffects, passesChallenge, type Cause } from './apply.ts';
import { localsAt, localsOf, rollPeriod, SAVES_MADE } from './formulas.ts';
import { isMomentary, parted } from './lasting.ts';
import { kindsOf, modifiersAt } from './standing.ts';
import { heldBy, type Held } from './state.ts';

/** The cause of a condition's effects. What they impose lasts as long as it does, unless it `isOver`. */
function causeOf(game: Game, who: Seat, condition: Condition, held: Held | undefined, isOver = false): Cause {
  const locals = held ? localsOf(held) : localsAt(1);
  const { id: about, save } = condition;
  const kinds = kindsOf(condition);
  const passesOwn = () =>
    save !== null && passesChallenge(game, today(game, who, 'conditions.save', about), save, kinds, locals);
  return {
    source: 'course',
    about,
    rule: 'conditions.effect',
    death: about,
    until: isOver ? null : 0,
    kinds,
    passesOwn,
    locals,
  };
}

export function applyWhileHeld(
  game: Game,
  who: Seat,
  condition: Condition,
  lines: readonly EffectLine[],
  amount = 0,
): void {
  const held = heldBy(game, who, condition.id);
  if (lines.length === 0 || !held) return;
  const cause = causeOf(game, who, condition, held);
  applyEffects(game, who, lines, amount === 0 ? cause : { ...cause, locals: { ...cause.locals, amount } });
}

function timeOf(game: Game, who: Seat, { id }: Condition, rule: string, span: Period | null): number | null {
  // At least a second, so that a condition that brings itself back lets time pass.
  return (
    span &&
    Math.max(
      1,
      rollPeriod(game, today(game, who, rule, id), span, localsAt(heldBy(game, who, id)?.level ?? 1)),
    )
  );
}

function firstSaveAt(game: Game, who: Seat, condition: Condition, onset: number): number | null {
  const { every, firstAfter } = condition;
  return (
    every && game.state.now + (timeOf(game, who, condition, 'conditions.onset', firstAfter) ?? onset + every)
  );
}

/** `seconds` takes the place of its own duration. */
export function expose(game: Game, who: Seat, condition: Condition, seconds: number | null = null): void {
  const { id, resist, again } = condition;
  const held = heldBy(game, who, id);
  if (held && again === 'ignored') return;
  const kinds = kindsOf(condition);
  if (immunityTo(game, who, kinds) === IMMUNITY_LEVELS.immune)
    return game.emit({ type: 'condition-warded', who, condition: id });
  const locals = localsAt(held?.level ?? 0);
  if (resist && passesChallenge(game, today(game, who, 'conditions.resist', id), resist, kinds, locals))
    return;

  if (!held) begin(game, who, condition, seconds);
  else if (again === 'worsens') worsen(game, who, condition, held, seconds);
  else if (again !== 'ignored') renew(game, who, condition, again, seconds);
}

function begin(game: Game, who: Seat, condition: Condition, seconds: number | null, conferred = false): void {
  const { now } = game.state;
  const onset = timeOf(game, who, condition, 'conditions.onset', condition.onset);
  const saveAt = firstSaveAt(game, who, condition, onset ?? 0);
  const lasts = seconds ?? timeOf(game, who, condition, 'conditions.lasts', condition.lasts);
  const endsAt = lasts === null ? null : now + (onset ?? 0) + Math.max(1, lasts);
  if (onset === null) prepare(game, who, condition, 1);
  game.emit({
    type: 'condition-began',
    who,
    condition: condition.id,
    conferred,
    showsAt: onset && now + onset,
    saveAt,
    endsAt,
  });
  if (onset === null) takeEffect(game, who, condition);
}

/** For something that is put on. */
export function confer(game: Game, who: Seat, condition: Condition): void {
  begin(game, who, condition, null, true);
}

/** For one that a character has had for long: its onset is over, and nothing is rolled. */
export function establish(game: Game, who: Seat, { id, every }: Condition, conferred: boolean): void {
  const saveAt = every && game.state.now + every;
  game.emit({ type: 'condition-began', who, condition: id, conferred, showsAt: null, saveAt, endsAt: null });
}

/** Lets the other rules see a level's modifiers coming, as they do those that are imposed. */
function prepare(game: Game, who: Seat, { id }: Condition, level: number): void {
  for (const modifier of modifiersAt(game.rules, id, level))
    game.rules.hooks.beforeImposing?.(game, who, modifier);
}

export function show(game: Game, who: Seat, condition: Condition): void {
  prepare(game, who, condition, 1);
  game.emit({ type: 'condition-showed', who, condition: condition.id });
  takeEffect(game, who, condition);
}

function takeEffect(game: Game, who: Seat, condition: Condition): void {
  applyWhileHeld(game, who, condition, parted(game.rules, condition.effects).once);
  for (let level = 1; level <= (heldBy(game, who, condition.id)?.level ?? 0); level++)
    reach(game, who, condition, level);
  announce(game, who, 'start', condition.id);
  if (isMomentary(game.rules, condition)) end(game, who, condition, 'ran-out');
}

function reach(game: Game, who: Seat, condition: Condition, level: number): void {
  const lines = condition.levels[level - 1];
  if (lines) applyWhileHeld(game, who, condition, parted(game.rules, lines).once);
  if (dieIfSpent(game, who, condition.id)) return;
  if (modifiersAt(game.rules, condition.id, level).some(({ stat }) => stat === 'max-hp-factor'))
    capHp(game, who);
}

function worsen(
  game: Game,
  who: Seat,
  condition: Condition,
  { level, latent }: Held,
  seconds: number | null,
): void {
  if (condition.lasts) renew(game, who, condition, 'restarts', seconds);
  if (level === condition.levels.length) return;
  if (level >= LIMITS.conditionLevels)
    throw new Objection(
      `"${condition.id}" can have ${LIMITS.conditionLevels.toLocaleString('en-US')} levels at most`,
    );
  if (!latent) prepare(game, who, condition, level + 1);
  game.emit({ type: 'condition-moved', who, condition: condition.id, level: level + 1, worse: true });
  if (!latent) reach(game, who, condition, level + 1);
}

function renew(game: Game, who: Seat, condition: Condition, how: Renewal, seconds: number | null): void {
  const { id } = condition;
  const { now } = game.state;
  const lasts = seconds ?? timeOf(game, who, condition, 'conditions.lasts', condition.lasts);
  const running = dueAt(game.state, 'condition-ends', who, id) ?? now;
  const fresh = lasts === null ? null : (how === 'extends' ? running : now) + Math.max(1, lasts);
  const endsAt = fresh !== null && how === 'restarts' ? Math.max(fresh, running) : fresh;
  const saveAt = how === 'restarts' ? firstSaveAt(game, who, condition, 0) : null;
  game.emit({ type: 'condition-renewed', who, condition: id, how, saveAt, endsAt });
  if (how === 'repeats' && !heldBy(game, who, id)?.latent)
    applyWhileHeld(game, who, condition, parted(game.rules, condition.effects).once);
}

export function restart(game: Game, who: Seat, condition: Condition): void {
  if (heldBy(game, who, condition.id)) renew(game, who, condition, 'restarts', null);
}

/** What comes `every` so often: the effects of `each`, and then the save. */
export function recur(game: Game, who: Seat, condition: Condition): void {
  const { id, every, save, ends } = condition;
  const held = heldBy(game, who, id);
  if (!held || every === null) return;
  if (held.saves >= LIMITS.conditionRepeats)
    throw new Objection(
      `"${id}" can come round ${LIMITS.conditionRepeats.toLocaleString('en-US')} times at most`,
    );
  const isIgnored = immunityTo(game, who, kindsOf(condition)) > 0;
  if (!isIgnored) applyWhileHeld(game, who, condition, condition.each);
  // Those may have ended it, or set its clock afresh.
  const isTimed = () => dueAt(game.state, 'condition-save', who, id) !== undefined;
  if (
    condition.each.length > 0 &&
    (game.character(who).presence === 'dead' || !heldBy(game, who, id) || isTimed())
  )
    return;

  const passed = save && !isIgnored ? causeOf(game, who, condition, held).passesOwn?.() : null;
  const goal = ends && 'passes' in ends ? ends : null;
  const passes =
    passed && (goal || condition.pass.length > 0)
      ? held.passes + 1
      : passed === false && goal?.inARow
        ? 0
        : held.passes;
  const saves = game.tracks(SAVES_MADE) && !isIgnored ? held.saves + 1 : held.saves;
  game.emit({ type: 'condition-counted', who, condition: id, saves, passes, saveAt: game.state.now + every });
  if (passed !== null) applyWhileHeld(game, who, condition, passed ? condition.pass : condition.fail);
  if (goal && passes >= goal.passes) end(game, who, condition, 'overcome');
}

/** Each exposure to one that `repeats` runs out on its own, and the last one ends it. */
export function runOut(game: Game, who: Seat, condition: Condition): void {
  if (dueAt(game.state, 'condition-ends', who, condition.id) === undefined)
    return end(game, who, condition, 'ran-out');
  applyEffects(
    game,
    who,
    condition.afterwards,
    causeOf(game, who, condition, heldBy(game, who, condition.id), true),
  );
}

/** What comes `afterwards` does not follow a cure. */
export function end(
  game: Game,
  who: Seat,
  condition: Condition,
  how: EventOf<'condition-ended'>['how'],
): void {
  const held = heldBy(game, who, condition.id);
  if (!held || game.character(who).presence === 'dead') return;
  game.emit({ type: 'condition-ended', who, condition: condition.id, how });
  if (dieIfSpent(game, who, condition.id)) return;
  if (how !== 'cured' && immunityTo(game, who, kindsOf(condition)) === 0)
    applyEffects(game, who, condition.afterwards, causeOf(game, who, condition, held, true));
  announce(game, who, 'end', condition.id);
}
