import {
  DAY,
  HOUR,
  MOMENTS,
  Occasion,
  perKey,
  Seat,
  type Row,
  type Trigger,
  type TriggerMoment,
} from '@tallystone/events';
import { Game, View } from '../../kernel/game/game.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { dueAt } from '../../kernel/state/agenda.ts';
import { requirePresent } from '../characters/preconditions.ts';
import { applyEffects } from './apply.ts';
import { applyWhileHeld } from './course.ts';
import { holds, localsAt, localsOf } from './formulas.ts';
import { heldBy, idIn } from './state.ts';

type Listed = Row<Trigger>;

const NO_TRIGGERS: readonly Listed[] = [];
const byMoment = perKey(
  (triggers: Rulebook['triggers']) =>
    new Map(
      triggers.rows.map(({ on: { moment } }) => [
        moment,
        triggers.rows.filter(({ on }) => on.moment === moment),
      ]),
    ),
);

export function triggersOn({ triggers }: Rulebook, moment: TriggerMoment): readonly Listed[] {
  return byMoment(triggers).get(moment) ?? NO_TRIGGERS;
}

function isFor(
  { drugs, conditions }: Rulebook,
  { moment, of }: Occasion,
  happened: TriggerMoment,
  about: string,
): boolean {
  if (moment !== happened) return false;
  return of === null || idIn(MOMENTS[moment].of === 'drug' ? drugs : conditions, of) === about;
}

/** First the triggers of the character's conditions, by their ids, and then the ruleset's, as they are written. */
export function fireTriggers(
  game: Game,
  who: Seat,
  moment: TriggerMoment,
  about: string,
  amount: number,
): void {
  const { rules } = game;
  for (const { id } of game.character(who).conditions) {
    const condition = rules.conditions.get(id);
    for (const trigger of condition.triggers) {
      const held =
        isFor(rules, trigger.on, moment, about) && !requirePresent(game, who) && heldBy(game, who, id);
      if (held && holds(game, who, trigger.if, localsOf(held, amount)))
        applyWhileHeld(game, who, condition, trigger.do, amount);
    }
  }
  for (const trigger of triggersOn(rules, moment)) {
    if (!isFor(rules, trigger.on, moment, about) || requirePresent(game, who)) continue;
    const locals = localsAt(game.character(who).sheet.level, amount);
    if (!holds(game, who, trigger.if, locals)) continue;
    const { id } = trigger;
    if (game.keepsRecord) game.emit({ type: 'triggered', who, trigger: id });
    applyEffects(game, who, trigger.do, {
      source: 'trigger',
      about: id,
      rule: 'triggers.effect',
      death: trigger.name ?? (/^\d+$/u.test(id) ? 'house-rule' : id),
      until: null,
      kinds: [id],
      locals,
    });
  }
}

const CLOCK_MOMENTS = { hour: HOUR, day: DAY } as const;
type ClockMoment = keyof typeof CLOCK_MOMENTS;

/** Whether a trigger of the ruleset, or of a condition that the character has, waits for this moment. */
export function awaits(view: View, who: Seat, moment: TriggerMoment): boolean {
  const { rules } = view;
  if (triggersOn(rules, moment).length > 0) return true;
  return view
    .character(who)
    .conditions.some(({ id }) => rules.conditions.get(id).triggers.some(({ on }) => on.moment === moment));
}

/** Time does not tick, so the next full hour and the next midnight go on the agenda while anything waits for them. */
export function setClocks(game: Game, who: Seat): void {
  for (const moment of Object.keys(CLOCK_MOMENTS) as ClockMoment[]) {
    const { now } = game.state;
    if (!awaits(game, who, moment) || dueAt(game.state, 'moment', who, moment) !== undefined) continue;
    game.emit({
      type: 'moment-awaited',
      who,
      moment,
      at: now - (now % CLOCK_MOMENTS[moment]) + CLOCK_MOMENTS[moment],
    });
  }
}
