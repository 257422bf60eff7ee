import { GM, type Band, type EncounterSetting, type Mood, type Surprised } from '@tallystone/events';
import { happens } from '../../kernel/game/chance.ts';
import { View, type Game } from '../../kernel/game/game.ts';
import { roll, withBonus } from '../../kernel/game/rolls.ts';
import { abilityModifier } from '../characters/abilities.ts';
import { requireAble } from '../characters/preconditions.ts';
import { partyLoad } from '../load/rating.ts';
import { lineupOf } from './band.ts';
import { encounterIn, thisRound } from './encounter.ts';
import { announceToParty, fallenOf, peopleOf } from './muster.ts';
import { outingOf } from './outing.ts';

export interface Meeting {
  readonly band: Band;
  readonly setting: EncounterSetting;
  readonly inLair: boolean;
  /** What the GM has settled; null leaves it to the dice. */
  readonly distance: number | null;
  readonly surprised: Surprised | null;
}

/** How far off the monsters are, and who saw whom first. */
export function meet(game: Game, { band, setting, inLair, distance, surprised }: Meeting): void {
  game.emit({ type: 'foes-appeared', band, distance: distance ?? rollDistance(game), setting, inLair });
  game.emit({ type: 'surprise-settled', surprised: surprised ?? rollSurprise(game) });
  announceToParty(game, 'encounter');
  if (setting.weary) announceToParty(game, 'overdue-rest');
}

function rollDistance(game: Game): number {
  const { meeting, rulings } = game.rules;
  const feet = roll(game, thisRound(game, GM, 'meeting.distance'), meeting.distance);
  // A laden party is heard from further off.
  const range = rulings.encounterRange === 'distance' ? partyLoad(game).encounterRange : 0;
  return Math.max(0, feet + range * meeting.feetPerRangePoint);
}

function rollSurprise(game: Game): Surprised {
  const { surprise } = game.rules.meeting;
  const anyoneAlert = game.state.characters.some(({ sheet }, who) => !sheet.beast && !requireAble(game, who));
  if (!anyoneAlert && outingOf(game)?.watch === null) return 'party';

  const { stealth, noStealth } = partyLoad(game);
  const sneaking = { faces: noStealth || !anyoneAlert ? 0 : surprise.faces + stealth, sides: surprise.sides };
  const foes = happens(game, thisRound(game, GM, 'meeting.foes-surprised'), sneaking);
  const party = happens(game, thisRound(game, GM, 'meeting.party-surprised'), surprise);
  if (foes === party) return 'nobody';
  return foes ? 'foes' : 'party';
}

/** A band takes its lead from its greatest member. An animal is never better than indifferent. */
export function react(game: Game): void {
  const { mindless, animal } = lineupOf(game).leader;
  const mood = mindless ? 'attacks' : moodOf(game, reactionRoll(game, 0));
  game.emit({ type: 'foes-reacted', mood: animal && mood === 'friendly' ? 'indifferent' : mood });
}

function reactionRoll(game: Game, bonus: number): number {
  const dice = game.rules.meeting.reaction;
  return roll(
    game,
    thisRound(game, GM, 'meeting.reaction'),
    withBonus(dice, lineupOf(game).leader.reaction + bonus),
  );
}

function moodOf({ rules }: Game, total: number): Mood {
  const { hostile, unsure, indifferent, friendly } = rules.meeting.moods;
  if (total >= friendly) return 'friendly';
  if (total >= indifferent) return 'indifferent';
  if (total >= unsure) return 'unsure';
  return total >= hostile ? 'hostile' : 'attacks';
}

/** Monsters who do not mean harm make no use of the party's surprise. */
export function recoverFromSurprise(game: Game): void {
  const { mood, surprised } = encounterIn(game.state);
  if (surprised === 'party' && mood !== 'attacks' && mood !== 'hostile')
    game.emit({ type: 'surprise-settled', surprised: 'nobody' });
}

/** Monsters who are unsure roll again, swayed by the party's best talker. Talking gives up any surprise. */
export function parley(game: Game): void {
  const { mood, surprised } = encounterIn(game.state);
  if (surprised !== 'nobody') game.emit({ type: 'surprise-settled', surprised: 'nobody' });
  const peace =
    mood === 'unsure'
      ? reactionRoll(game, lineupOf(game).leader.animal ? 0 : bestCharisma(game)) >=
        game.rules.meeting.parleyWinsAt
      : mood !== 'hostile';
  const outcome = game.rules.hooks.barsTheWay?.(game) ? 'turned-away' : 'peace';
  game.emit(peace ? { type: 'encounter-decided', outcome } : { type: 'foes-reacted', mood: 'attacks' });
}

function bestCharisma(view: View): number {
  const people = peopleOf(view);
  const down = fallenOf(view);
  const talkers = people.filter((who) => !down.includes(who));
  return talkers.length === 0 ? 0 : Math.max(...talkers.map((who) => abilityModifier(view, who, 'cha')));
}
