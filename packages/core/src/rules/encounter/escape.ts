import {
  GM,
  type Expendable,
  type Holding,
  type Item,
  type Monster,
  type Seat,
  type Stack,
} from '@tallystone/events';
import type { Game, View } from '../../kernel/game/game.ts';
import { countIn } from '../gear/pile.ts';
import { putDown } from '../inventory/moving.ts';
import { paceCarrying } from '../load/hauling.ts';
import { loadOf } from '../load/rating.ts';
import { richness } from '../load/systems.ts';
import { encounterIn, monsterOf } from './encounter.ts';
import { canLieLow, foeSpeed, leftBehind, partySpeed, runners, speedAt, wouldPursue } from './running.ts';

/** A stack, or the seat of a dead companion. */
type Weight = Holding | Seat;

const IS: Record<Exclude<Expendable, 'the-dead'>, (item: Item) => boolean> = {
  treasure: ({ treasure }) => treasure,
  shield: ({ kind }) => kind === 'shield',
  supplies: ({ supply, heals }) => supply && heals === null,
};

/** What a runner is willing to throw away, with what they would miss least first. */
function expendablesOf(view: View, who: Seat): Weight[] {
  const { items, conduct } = view.rules;
  const { stacks, helping, riders } = view.character(who).gear;
  const poorestFirst = [...stacks, ...helping]
    .filter(({ item }) => !items.get(item).cursed && !view.rules.hooks.isKeepsake?.(view, who, item))
    .toSorted((a, b) => richness(items.get(a.item), view.rules) - richness(items.get(b.item), view.rules));
  const expendables = conduct.throwAway.flatMap((kind): Weight[] =>
    kind === 'the-dead'
      ? riders.filter((rider) => view.character(rider).presence === 'dead')
      : poorestFirst.filter(({ item }) => IS[kind](items.get(item))),
  );
  return [...new Set(expendables)];
}

function speedWithout(view: View, who: Seat, thrown: readonly Weight[]): number {
  const { stacks, helping, riders } = view.character(who).gear;
  const kept = (weight: Weight) => !thrown.includes(weight);
  return speedAt(
    view,
    who,
    paceCarrying(view, who, [...stacks, ...helping].filter(kept), riders.filter(kept)),
  );
}

/** The party's speed if everyone threw away all that they are willing to, up to that of the monsters. */
function speedToBeHad(view: View, monster: Monster): number {
  let speed = foeSpeed(view, monster);
  for (const who of runners(view)) {
    if (speedAt(view, who, loadOf(view, who).pace) < speed)
      speed = Math.min(speed, speedWithout(view, who, expendablesOf(view, who)));
  }
  return speed;
}

/** Sleepers would have to leave their armour and their packs behind. */
function canRunAtAll(view: View): boolean {
  const able = runners(view);
  return able.length > 0 && able.every((who) => view.character(who).night === null);
}

/** Whether the party could walk or run off with all that it carries, and everyone in it. */
export function outpaces(view: View): boolean {
  const { gap, surprised } = encounterIn(view.state);
  if (canLieLow(view)) return true;
  if (!canRunAtAll(view) || leftBehind(view).length > 0) return false;
  return (
    !wouldPursue(view, gap) || (surprised !== 'party' && partySpeed(view) >= foeSpeed(view, monsterOf(view)))
  );
}

/** Whether the party could get away from where it stands, without leaving anyone behind. */
export function canAllGetAway(view: View): boolean {
  if (canLieLow(view)) return true;
  return leftBehind(view).length === 0 && couldGetAway(view, encounterIn(view.state).gap);
}

/** Whether running is worth a try: the party would keep its lead, or reach a corner before it lost it. */
export function couldGetAway(view: View, gap: number): boolean {
  if (!canRunAtAll(view)) return false;
  if (!wouldPursue(view, gap)) return true;
  const { setting, surprised, round } = encounterIn(view.state);
  const monster = monsterOf(view);
  const [ours, theirs] = [speedToBeHad(view, monster), foeSpeed(view, monster)];
  const lead = gap - (surprised === 'party' && round === 0 ? theirs : 0);
  if (lead <= 0 || ours === 0) return false;
  return (
    ours >= theirs ||
    (setting.corners && lead > (theirs - ours) * Math.ceil(view.rules.chase.cornerEvery / ours))
  );
}

/** Each runner throws away the least that gets the party its best speed. Gives what the monsters want of it. */
export function lighten(game: Game, monster: Monster): Stack[] {
  const needed = speedToBeHad(game, monster);
  const tempting: Stack[] = [];
  for (const who of runners(game)) {
    if (speedAt(game, who, loadOf(game, who).pace) >= needed) continue;
    let thrown = expendablesOf(game, who);
    for (const weight of thrown.toReversed()) {
      const fewer = thrown.filter((other) => other !== weight);
      if (speedWithout(game, who, fewer) >= needed) thrown = fewer;
    }
    for (const weight of thrown) {
      if (typeof weight === 'number') game.emit({ type: 'set-down', who: weight, bearer: who });
      else tempting.push(...throwDown(game, who, weight.item, weight.count, monster));
    }
  }
  return tempting;
}

/** Throws down a ration or a handful of the poorest treasure, if the monsters might stop for it. */
export function throwBait(game: Game, monster: Monster): Stack[] {
  const { items, conduct, chase } = game.rules;
  if (!conduct.throwsBait) return [];
  let bait = { who: GM, item: '', count: 0, worth: Infinity };
  for (const who of runners(game)) {
    for (const { item, count } of game.character(who).gear.stacks) {
      const row = items.get(item);
      const handful = row.kind === 'coin' ? Math.min(count, chase.handfulOfCoins) : 1;
      if (
        tempts(row, monster) &&
        !game.rules.hooks.isKeepsake?.(game, who, item) &&
        handful * row.value < bait.worth
      )
        bait = { who, item, count: handful, worth: handful * row.value };
    }
  }
  return bait.who === GM ? [] : throwDown(game, bait.who, bait.item, bait.count, monster);
}

function tempts({ id, treasure }: Item, { wants }: Monster): boolean {
  return (treasure && wants.includes('treasure')) || (id === 'ration' && wants.includes('food'));
}

function throwDown(game: Game, who: Seat, item: string, count: number, monster: Monster): Stack[] {
  const row = game.rules.items.get(item);
  const before = countIn(game.state.ground, item);
  putDown(game, who, item, count);
  const thrown = countIn(game.state.ground, item) - before;
  game.rules.hooks.afterThrowing?.(game, { item, count: thrown });
  return thrown > 0 && tempts(row, monster) ? [{ item, count: thrown }] : [];
}
