import { GM, OUTSIDE, TURN, type Exit, type PlaceId, type Seat } from '@tallystone/events';
import { happens, pick } from '../../kernel/game/chance.ts';
import type { Game, View } from '../../kernel/game/game.ts';
import { modifierTo } from '../../kernel/game/modifiers.ts';
import { roll, rollSave } from '../../kernel/game/rolls.ts';
import { abilityScore, saveBonus } from '../characters/abilities.ts';
import { harm } from '../characters/harm.ts';
import { dieIfSpent } from '../characters/health.ts';
import { meet, react } from '../encounter/meet.ts';
import { fallenOf, membersOf } from '../encounter/muster.ts';
import { settingHere, thisMinute } from './activity.ts';
import { expeditionIn, spotAt, spotHere } from './expedition.ts';
import { noteGoalRoom } from './goal.ts';
import { travelPace } from './litters.ts';
import { exitsFrom, isKnown, isSafe, knownExits, roomAt } from './map.ts';
import { stock } from './stocking.ts';
import { keepLight, lightLeft } from './supplies.ts';
import { whyLeft } from './treasure.ts';

/** The slowest member's pace each turn, and several times that on known ground. */
export function secondsAlong(view: View, { to, feet }: Exit): number {
  const expedition = expeditionIn(view.state);
  const { knownGround, paceInTheDark } = view.rules.exploration;
  const pace = travelPace(view) * (spotAt(expedition, to) ? knownGround : 1);
  const inTheLight = (feet * TURN) / pace;
  const dark = expedition.place >= 0 && lightLeft(view) < inTheLight;
  return Math.max(1, Math.ceil(dark ? inTheLight / paceInTheDark : inTheLight));
}

/** Takes the party to another place, with no more ado. */
export function moveTo(game: Game, to: PlaceId, fleeing = false): void {
  const expedition = expeditionIn(game.state);
  let { wayOut, feetOut } = spotAt(expedition, to) ?? { wayOut: expedition.place, feetOut: Infinity };
  for (const exit of to < 0 ? [] : knownExits(expedition, to)) {
    const beyond =
      isSafe(expedition, exit.to) || (exit.to === expedition.place && feetOut === Infinity)
        ? spotAt(expedition, exit.to)
        : null;
    if (beyond && beyond.feetOut + exit.feet < feetOut) {
      wayOut = exit.to;
      feetOut = beyond.feetOut + exit.feet;
    }
  }
  const leftFor = fleeing ? 'fear' : whyLeft(game);
  game.emit({
    type: 'moved',
    to,
    leftFor,
    wayOut,
    feetOut,
    fleeing,
    firstSight: spotAt(expedition, to) === null,
  });
}

export function enter(game: Game, to: PlaceId): void {
  const { site, place: from } = expeditionIn(game.state);
  const unseen = spotAt(expeditionIn(game.state), to) === null;
  moveTo(game, to);
  const room = roomAt(site, to);
  if (room === undefined) return;
  if (from === OUTSIDE) keepLight(game, game.state.now + 1, false);
  if (unseen) stock(game, to, room);
  riskTrap(game, 'floor');
  if (unseen && spotHere(expeditionIn(game.state)).foes === null) riskTrap(game, 'lock');

  const expedition = expeditionIn(game.state);
  const { foes } = spotHere(expedition);
  if (foes === null || isSafe(expedition, to)) return noteGoalRoom(game);
  meet(game, { band: foes, setting: settingHere(game), inLair: true, distance: null, surprised: null });
  react(game);
}

function onTheirFeet(view: View): Seat[] {
  const members = membersOf(view);
  const down = fallenOf(view);
  return members.filter((who) => !down.includes(who));
}

/** The best rogue, going by sneak attack, or else the nimblest of the people. */
function lockPicker(view: View): Seat | undefined {
  const training = (who: Seat) => modifierTo(view, who, 'sneak-attack');
  return onTheirFeet(view)
    .filter((who) => !view.character(who).sheet.beast)
    .toSorted(
      (a, b) => training(b) - training(a) || abilityScore(view, b, 'dex') - abilityScore(view, a, 'dex'),
    )[0];
}

/** A trap in the floor may spring on each visit, until it is sprung or found. A lock is opened only once. */
export function riskTrap(game: Game, on: 'floor' | 'lock'): void {
  const { trap: id } = spotHere(expeditionIn(game.state));
  if (
    id === null ||
    game.rules.traps.get(id).on !== on ||
    !happens(game, thisMinute(game, GM, 'traps.springing'), game.rules.exploration.trapSprings)
  )
    return;
  const who =
    on === 'lock' ? lockPicker(game) : pick(game, thisMinute(game, GM, 'traps.victim'), onTheirFeet(game));
  if (who === undefined) return;

  const { save, dc, damage, to } = game.rules.traps.get(id);
  game.emit({ type: 'trap-sprung', who, trap: id });
  const bonus = saveBonus(game, who, save);
  if (rollSave(game, thisMinute(game, who, 'traps.save'), save, bonus, dc))
    return game.emit({ type: 'trap-escaped', who });
  const amount = Math.max(0, roll(game, thisMinute(game, who, 'traps.damage'), damage));
  harm(game, who, to, amount, 'trap');
  dieIfSpent(game, who, 'trap');
}

/** Each searcher has a chance to find all that is hidden here. */
export function search(game: Game): void {
  const expedition = expeditionIn(game.state);
  const { place, site } = expedition;
  const { trap } = spotHere(expedition);
  const hidden = exitsFrom(site, place).filter(
    (exit) => exit.to !== OUTSIDE && !isKnown(expedition, place, exit),
  );
  game.emit({ type: 'searched' });
  if (trap === null && hidden.length === 0) return;

  const who = onTheirFeet(game).find(
    (seat) =>
      !game.character(seat).sheet.beast &&
      happens(game, thisMinute(game, seat, 'exploration.search'), game.rules.exploration.searchFinds),
  );
  if (who === undefined) return;
  if (trap !== null) game.emit({ type: 'trap-found', who, trap });
  for (const { to } of hidden) game.emit({ type: 'secret-door-found', who, to });
}
