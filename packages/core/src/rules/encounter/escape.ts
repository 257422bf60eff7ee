import { GM, type Expendable, type Holding, type Item, type Seat, type Stack } from '@tallystone/events';
import type { Game, View } from '../../kernel/game/game.ts';
import { countIn } from '../gear/pile.ts';
import { putDown } from '../inventory/moving.ts';
import { paceCarrying } from '../load/hauling.ts';
import { loadOf } from '../load/rating.ts';
import { richness } from '../load/systems.ts';
import { monstersLeft } from './band.ts';
import { average } from './combatant.ts';
import { encounterIn } from './encounter.ts';
import {
  canLieLow,
  foeSpeed,
  leadAfterSurprise,
  leftBehind,
  partySpeed,
  runners,
  speedAt,
  wouldPursue,
} from './running.ts';

/** A stack, or the seat of a dead companion. */
type Weight = Holding | Seat;

const IS: Record<Exclude<Expendable, 'the-dead'>, (item: Item) => boolean> = {
  treasure: ({ treasure }) => treasure,
  shield: ({ kind }) => kind === 'shield',
  pack: ({ kind, treasure, supply, heals }) =>
    (kind === 'gear' || kind === 'tool') && !treasure && !supply && heals === null,
  weapons: ({ kind }) => kind === 'weapon',
  supplies: ({ supply, heals }) => supply && heals === null,
};

/** What a runner is willing to throw away, with what they would miss least first. */
function expendablesOf(view: View, who: Seat): Weight[] {
  const { items, conduct } = view.rules;
  const { stacks, helping, riders } = view.character(who).gear;
  const rowOf = ({ item }: Holding) => items.get(item);
  const isFreeToGo = (stack: Holding) =>
    !rowOf(stack).cursed && !view.rules.hooks.isKeepsake?.(view, who, stack.item);
  const things = stacks.concat(helping);
  const expendables: Weight[] = [];
  for (const kind of conduct.throwAway) {
    const ofKind =
      kind === 'the-dead'
        ? riders.filter((rider) => view.character(rider).presence === 'dead')
        : things
            .filter((stack) => IS[kind](rowOf(stack)) && isFreeToGo(stack))
            .toSorted((a, b) => richness(rowOf(a), view.rules) - richness(rowOf(b), view.rules));
    for (const weight of ofKind) if (!expendables.includes(weight)) expendables.push(weight);
  }
  return expendables;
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
function speedToBeHad(view: View): number {
  let speed = foeSpeed(view);
  for (const who of runners(view)) {
    if (speedAt(view, who, loadOf(view, who).pace) < speed)
      speed = Math.min(speed, speedWithout(view, who, expendablesOf(view, who)));
  }
  return speed;
}

/** The feet that a round's luck is likely to give to one side or the other. */
function meanLuck({ rules }: View): number {
  return rules.rulings.chaseLuck === 'none' ? 0 : average(rules.chase.luck);
}

/** Sleepers would have to leave their armour and their packs behind. */
function canRunAtAll(view: View): boolean {
  const able = runners(view);
  return able.length > 0 && able.every((who) => view.character(who).night === null);
}

/** Whether the party could walk or run off with all that it carries, and everyone in it. */
export function outpaces(view: View): boolean {
  const { gap, surprised, setting } = encounterIn(view.state);
  if (canLieLow(view)) return true;
  if (!canRunAtAll(view) || leftBehind(view).length > 0) return false;
  if (!wouldPursue(view, gap)) return true;
  // Underground it is enough to keep one's lead as far as a corner or two.
  const margin = setting.corners && gap > 2 * meanLuck(view) ? 0 : meanLuck(view);
  return surprised !== 'party' && partySpeed(view) >= foeSpeed(view) + margin;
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
  const { setting } = encounterIn(view.state);
  const [ours, theirs] = [speedToBeHad(view), foeSpeed(view)];
  const lead = leadAfterSurprise(view, gap);
  if (lead <= 0 || ours === 0) return false;
  return (
    ours + meanLuck(view) / 2 >= theirs ||
    (setting.corners && lead > (theirs - ours) * Math.ceil(view.rules.chase.cornerEvery / ours))
  );
}

/** Each runner throws away the least that gets the party its best speed. Gives what the monsters want of it. */
export function lighten(game: Game): Stack[] {
  const needed = speedToBeHad(game);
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
      else tempting.push(...throwDown(game, who, weight.item, weight.count));
    }
  }
  return tempting;
}

/** Throws down a ration or a handful of the poorest treasure, if the monsters might stop for it. */
export function throwBait(game: Game): Stack[] {
  const { items, conduct, chase } = game.rules;
  if (!conduct.throwsBait) return [];
  let bait = { who: GM, item: '', count: 0, worth: Infinity };
  for (const who of runners(game)) {
    for (const { item, count } of game.character(who).gear.stacks) {
      const row = items.get(item);
      const handful = row.kind === 'coin' ? Math.min(count, chase.handfulOfCoins) : 1;
      if (
        tempts(game, row) &&
        !game.rules.hooks.isKeepsake?.(game, who, item) &&
        handful * row.value < bait.worth
      )
        bait = { who, item, count: handful, worth: handful * row.value };
    }
  }
  return bait.who === GM ? [] : throwDown(game, bait.who, bait.item, bait.count);
}

function tempts(view: View, { id, treasure }: Item): boolean {
  if (!treasure && id !== 'ration') return false;
  return monstersLeft(view).some(({ wants }) => wants.includes(treasure ? 'treasure' : 'food'));
}

function throwDown(game: Game, who: Seat, item: string, count: number): Stack[] {
  const row = game.rules.items.get(item);
  const before = countIn(game.state.ground, item);
  putDown(game, who, item, count);
  const thrown = countIn(game.state.ground, item) - before;
  game.rules.hooks.afterThrowing?.(game, { item, count: thrown });
  return thrown > 0 && tempts(game, row) ? [{ item, count: thrown }] : [];
}
