// Rules that watch the state: what is worn, endings that are measures, the clock and the load's step.
import { perKey, Seat, type Condition } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { Game, View } from '../../kernel/game/game.ts';
import { perPart, perPartyStats } from '../../kernel/game/memo.ts';
import { announce } from '../../kernel/game/moments.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { wornBy } from '../gear/worn.ts';
import { confer, end, establish } from './course.ts';
import { holds, localsOf, measureIn } from './formulas.ts';
import { heldBy, idIn } from './state.ts';
import { awaits, setClocks, triggersOn } from './triggers.ts';

declare module '../../kernel/ruleset/rulebook.ts' {
  interface Hooks {
    loadStep(view: View, who: Seat): number;
  }
}

const conferredOn = perPart(wornBy, ({ items }, { conditions }) =>
  items.flatMap(({ confers }) => (confers ? [idIn(conditions, confers)] : [])),
);

const WATCHED_MOMENTS = ['hour', 'day', 'load-step'] as const;
const watchesAlways = perKey((rules: Rulebook) =>
  WATCHED_MOMENTS.some((moment) => triggersOn(rules, moment).length > 0),
);

const isWatching = perKey(
  ({ ends, triggers }: Condition) =>
    (ends !== null && 'measure' in ends) ||
    triggers.some(({ on }) => WATCHED_MOMENTS.some((it) => it === on.moment)),
);

/** Whether a condition can end by the clock. It is then noticed at anyone's next step, which links all characters. */
export function watchesTheWorld(rules: Rulebook): boolean {
  return rules.conditions.rows.some(({ ends }) => {
    const measure = ends !== null && 'measure' in ends && measureIn(rules, ends.measure);
    return measure && E.isRight(measure) && measure.right.readsWorld;
  });
}

function needsWatching(view: View, who: Seat): boolean {
  const { presence, conditions, notedStep } = view.character(who);
  if (presence !== 'present') return false;
  for (const { id, conferred } of conditions)
    if (conferred || isWatching(view.rules.conditions.get(id))) return true;
  return notedStep !== null || conferredOn(view, who).length > 0;
}

const isWatched = (view: View, who: Seat) => watchesAlways(view.rules) || needsWatching(view, who);

const anyoneWatched = perPartyStats((view) => {
  for (let who = 0; who < view.state.characters.length; who++) if (isWatched(view, who)) return true;
  return false;
});

export function watch(game: Game): void {
  if (!anyoneWatched(game)) return;
  for (let who = 0; who < game.state.characters.length; who++) {
    if (!isWatched(game, who) || game.character(who).presence !== 'present') continue;
    matchWornThings(game, who, false);
    endWhatIsOver(game, who);
    noteLoadStep(game, who);
    if (game.character(who).presence === 'present') setClocks(game, who);
  }
}

export function matchWornThings(game: Game, who: Seat, fromTheStart: boolean): void {
  const { conditions } = game.rules;
  const worn = conferredOn(game, who);
  for (const { id, conferred } of game.character(who).conditions)
    if (conferred && !worn.includes(id)) end(game, who, conditions.get(id), 'ran-out');
  for (const id of worn) {
    if (heldBy(game, who, id)) continue;
    if (fromTheStart) establish(game, who, conditions.get(id), true);
    else confer(game, who, conditions.get(id));
  }
}

function endWhatIsOver(game: Game, who: Seat): void {
  for (const held of game.character(who).conditions) {
    const condition = game.rules.conditions.get(held.id);
    const { ends } = condition;
    if (ends && 'measure' in ends && holds(game, who, ends.measure, localsOf(held)))
      end(game, who, condition, 'overcome');
  }
}

export function noteLoadStep(game: Game, who: Seat): void {
  const before = game.character(who).notedStep;
  const step = awaits(game, who, 'load-step') ? (game.rules.hooks.loadStep?.(game, who) ?? 0) : null;
  if (step === before) return;
  game.emit({ type: 'load-step-noted', who, step });
  if (before !== null && step !== null) announce(game, who, 'load-step', '', step - before);
}
