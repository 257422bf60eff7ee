import { GM, TURN, type Seat } from '@tallystone/events';
import type { Game, View } from '../../kernel/game/game.ts';
import { perParty, perPartyStats } from '../../kernel/game/memo.ts';
import { modifiersTo, strongest } from '../../kernel/game/modifiers.ts';
import { announce } from '../../kernel/game/moments.ts';
import { dayOf } from '../../kernel/state/calendar.ts';
import { requirePerson } from '../characters/preconditions.ts';
import { membersOf, peopleOf } from '../encounter/muster.ts';
import { useUp } from '../gear/equip.ts';
import { countOf } from '../gear/gear.ts';
import { healNaturally } from '../sleep/night.ts';
import { expeditionIn, spotHere } from './expedition.ts';
import { travelPace } from './litters.ts';

/** Someone in the party who has one of these, or GM if nobody has. */
export function holderOf({ state }: View, item: string): Seat {
  return state.characters.findIndex(
    (character) => character.presence === 'present' && countOf(character, item) > 0,
  );
}

export function partyHas({ state }: View, item: string): number {
  let count = 0;
  for (const character of state.characters)
    if (character.presence === 'present') count += countOf(character, item);
  return count;
}

/** The rations that the party carries, and the seconds of light that it has yet to kindle. */
export const storesOf = perParty(({ state, rules }) => {
  const { torchBurns, oilBurns } = rules.exploration;
  let rations = 0;
  let torches = 0;
  let flasks = 0;
  let hasLantern = false;
  for (const { presence, gear } of state.characters) {
    if (presence !== 'present') continue;
    for (const { item, count } of gear.stacks) {
      if (item === 'ration') rations += count;
      else if (item === 'torch') torches += count;
      else if (item === 'oil') flasks += count;
      else if (item === 'lantern' || item === 'bullseye-lantern' || item === 'lamp') hasLantern = true;
    }
  }
  return { rations, hasLantern, light: torches * torchBurns + (hasLantern ? flasks * oilBurns : 0) };
});

/** When the light that is burning, or that a spell sheds, goes out. */
function litUntil(view: View): number {
  return Math.max(expeditionIn(view.state).lightUntil, magicLightUntil(view));
}

const magicLightUntil = perPartyStats((view) => {
  let latest = 0;
  for (const who of membersOf(view))
    for (const { until } of modifiersTo(view, who, 'light'))
      latest = Math.max(latest, until || Number.MAX_SAFE_INTEGER);
  return latest;
});

/** The seconds of light that the party has left, lit and unlit. */
export function lightLeft(view: View): number {
  return Math.max(0, litUntil(view) - view.state.now) + storesOf(view).light;
}

/** The seconds that it would take to walk out at this pace, by the way that the party knows and with its rests. */
export function lightToGetOut(view: View, pace = travelPace(view)): number {
  const { knownGround, restEvery, restTakes } = view.rules.exploration;
  const walking = (spotHere(expeditionIn(view.state)).feetOut * TURN) / (Math.max(1, pace) * knownGround);
  return walking + (walking * restTakes) / restEvery;
}

/** Burns what it takes to have light until then. Under the sky, or in camp, none is needed. */
export function keepLight(game: Game, until: number, camped: boolean): void {
  const needed = expeditionIn(game.state).place >= 0 && !camped;
  if (needed) while (litUntil(game) < until && lightAnother(game));
  const { dark } = expeditionIn(game.state);
  if (dark !== (needed && litUntil(game) < until)) game.emit({ type: 'darkness-changed', dark: !dark });
}

function lightAnother(game: Game): boolean {
  const item = storesOf(game).hasLantern && holderOf(game, 'oil') !== GM ? 'oil' : 'torch';
  const holder = holderOf(game, item);
  if (holder === GM) return false;
  const { torchBurns, oilBurns } = game.rules.exploration;
  const from = Math.max(game.state.now, litUntil(game));
  useUp(game, holder, item, 1);
  game.emit({ type: 'light-lit', item, until: from + (item === 'oil' ? oilBurns : torchBurns) });
  return true;
}

/** Uses up a ration, of one's own or else a companion's. Gives false if there is none. */
export function eatRation(game: Game, who: Seat): boolean {
  const holder = countOf(game.character(who), 'ration') > 0 ? who : holderOf(game, 'ration');
  if (holder !== GM) useUp(game, holder, 'ration', 1);
  return holder !== GM;
}

/** Everyone eats a ration for each day that has begun since the last meal. Beasts forage, and have their night's healing. */
export function eat(game: Game): void {
  for (let day = expeditionIn(game.state).fedDay + 1; day <= dayOf(game.state.now); day++) {
    const unfed = game.state.characters.map(() => 0);
    for (const who of unfed.keys()) {
      if (requirePerson(game, who) || game.character(who).ateOn === day || needsNoFood(game, who)) continue;
      if (!eatRation(game, who)) unfed[who] = (expeditionIn(game.state).unfed[who] ?? 0) + 1;
    }
    game.emit({ type: 'day-fed', day, unfed });
    for (const who of peopleOf(game)) announce(game, who, unfed[who] ? 'missed-meal' : 'meal');
    for (const who of membersOf(game)) if (game.character(who).sheet.beast) healNaturally(game, who);
  }
}

export const needsNoFood = (view: View, who: Seat) => strongest(view, who, 'needs-no-food') > 0;
