import { GM, MINUTE, type Activity, type EncounterSetting, type Seat } from '@tallystone/events';
import type { Purpose } from '../../kernel/dice/dice.ts';
import { happens, pick } from '../../kernel/game/chance.ts';
import type { Game, View } from '../../kernel/game/game.ts';
import { stage, type Stage } from '../../kernel/game/stage.ts';
import { meet, react } from '../encounter/meet.ts';
import { anyoneAsleep } from '../encounter/muster.ts';
import { partyLoad } from '../load/rating.ts';
import { expeditionIn } from './expedition.ts';
import { noteSheets } from './load-keeping.ts';
import { levelAt } from './map.ts';
import { rollBand } from './stocking.ts';
import { eat, keepLight } from './supplies.ts';
import { tableFor, tablesOf } from './tables.ts';

/** The purpose of a roll whose occasion is this minute. */
export function thisMinute({ state }: View, who: Seat, rule: string): Purpose {
  return { who, rule, about: '', occasion: Math.floor(state.now / MINUTE) };
}

/** Starts something that takes time, during which monsters may wander by. */
export function beginActivity(
  game: Game,
  errand: Activity,
  seconds: number,
  watch: Seat | null = null,
): void {
  const until = game.state.now + seconds;
  noteSheets(game, expeditionIn(game.state).ledger.loads);
  eat(game);
  game.emit({ type: 'errand-began', errand, until, watch });
  keepLight(game, until, anyoneAsleep(game));
}

export function endActivity(game: Game, errand: Activity): void {
  const seconds = game.state.now - expeditionIn(game.state).activityBegan;
  const rested = errand === 'halt' && seconds >= game.rules.exploration.restTakes;
  game.emit({ type: 'errand-ended', errand, seconds, step: partyLoad(game).step, rested });
}

/** Lets an errand's time pass. Monsters cut a halt or a march short, but wait for a short errand to end. */
export function activityPasses(interruptible: boolean): Stage {
  return stage(toNextCheck, ({ state }) => {
    const { activityUntil, wanderers } = expeditionIn(state);
    return state.now < activityUntil && !(interruptible && wanderers > 0);
  });
}

/** Checks fall on the clock, so the time spent counts and the number of errands does not. */
function toNextCheck(game: Game): number {
  const { place, activityUntil } = expeditionIn(game.state);
  const { now } = game.state;
  const { wandering, rulings } = game.rules;
  const camped = anyoneAsleep(game);
  const every = place < 0 ? wandering.inWilderness : camped ? wandering.inDungeonCamp : wandering.inDungeon;
  const next = now - (now % every) + every;
  if (next > activityUntil) return activityUntil - now;

  const { faces, sides } = wandering.chance;
  const range = camped || rulings.encounterRange !== 'chance' ? 0 : partyLoad(game).encounterRange;
  const chance = { faces: Math.max(Math.min(1, faces), faces === 0 ? 0 : faces + range), sides };
  const purpose = { who: GM, rule: 'wandering.check', about: '', occasion: Math.floor(next / MINUTE) };
  if (happens(game, purpose, chance)) game.emit({ type: 'wanderers-neared' });
  return next - now;
}

export function settingHere(view: View): EncounterSetting {
  const { place, dark, restedAt } = expeditionIn(view.state);
  const weary =
    place >= 0 && !anyoneAsleep(view) && view.state.now - restedAt > view.rules.exploration.restEvery;
  return { corners: place >= 0, dark, weary };
}

/** Brings on the wandering monsters that are due, unless the party has its hands full already. */
export function meetWanderers(game: Game): void {
  const { wanderers, site, place } = expeditionIn(game.state);
  if (wanderers === 0 || game.state.encounter) return;
  game.emit({ type: 'wanderers-arrived' });
  const purpose = thisMinute(game, GM, 'wandering.monsters');
  const supply = pick(game, purpose, tableFor(tablesOf(game.rules), levelAt(site, place)).monsters);
  const band = supply && rollBand(game, purpose, supply);
  const anyoneThere = game.state.characters.some(({ presence }) => presence === 'present');
  if (!band || !anyoneThere) return;
  meet(game, { band, setting: settingHere(game), inLair: false, distance: null, surprised: null });
  react(game);
}
