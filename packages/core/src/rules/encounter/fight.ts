import { Chance, GM, type Seat, type Who } from '@tallystone/events';
import { happens } from '../../kernel/game/chance.ts';
import { View, type Game } from '../../kernel/game/game.ts';
import { modifierTo } from '../../kernel/game/modifiers.ts';
import { roll } from '../../kernel/game/rolls.ts';
import { repertoireOf } from '../casting/repertoire.ts';
import { isDown } from '../characters/health.ts';
import { useUp } from '../gear/equip.ts';
import { roundsToFind } from '../inventory/using.ts';
import { loadOf } from '../load/rating.ts';
import { interrupt } from '../sleep/night.ts';
import { fighterOf } from './arms.ts';
import { lineupOf, monstersLeft } from './band.ts';
import { castsSpell } from './casters.ts';
import { healIfDisabled, tendsTheDying } from './dying.ts';
import { encounterIn, foesStanding, isWon, thisRound } from './encounter.ts';
import { canFight } from './fighter.ts';
import { membersOf } from './muster.ts';
import { oddsAgainst } from './odds.ts';
import { outingOf } from './outing.ts';
import { busyWithPotion } from './potions.ts';
import { causeOfDeath, firstStanding, FOES, PARTY, standingOn } from './sides.ts';
import { belongsInBackRank } from './stance.ts';
import { takeTurn } from './turn.ts';

/** Settles who is in it and in which rank, and wakes those of them who sleep. */
export function drawSides(game: Game, who: Who): void {
  const fighters = who === 'party' ? membersOf(game) : who;
  const purpose = thisRound(game, GM, 'combat.hit-points');
  const hp = lineupOf(game).foes.map(({ monster }) => Math.max(1, roll(game, purpose, monster.hp)));
  const back = fighters.filter((seat) => canFight(game, seat) && belongsInBackRank(game, seat));
  const watch = outingOf(game)?.watch;
  game.emit({ type: 'sides-drawn', fighters, hp, back });
  for (const seat of fighters)
    if (game.character(seat).night && seat !== watch && !isDown(game, seat)) interrupt(game, seat, 1, 0);
}

export function beginFight(game: Game): void {
  const { combat } = game.rules;
  const { cornered, gap, band } = encounterIn(game.state);
  const standing = standingOn(game, PARTY);
  const partyFirst =
    !cornered && happens(game, thisRound(game, GM, 'combat.initiative'), chanceToActFirst(game, standing));
  const losesRound = standing.some((who) => loadOf(game, who).losesFirstRound);
  const hasCasters = standing.some((who) => repertoireOf(game, who).length > 0);
  const isHard = hasCasters && oddsAgainst(game, band, false) < game.rules.conduct.castsBelowOdds;
  game.emit({
    type: 'fight-began',
    partyFirst,
    losesRound,
    isHard,
    gap: gap > combat.engagedWithin ? gap : 0,
  });
  for (const who of standing) seekWeapon(game, who);
}

/** The sides roll as wholes, so each point of the members' mean modifier to initiative is 5 in 100. */
function chanceToActFirst(view: View, standing: readonly Seat[]): Chance {
  const usual = view.rules.combat.partyActsFirst;
  const total = standing.reduce((sum, who) => sum + modifierTo(view, who, 'initiative'), 0);
  if (total === 0) return usual;
  return { faces: Math.round((100 * usual.faces) / usual.sides + (5 * total) / standing.length), sides: 100 };
}

function seekWeapon(game: Game, who: Seat): void {
  const { buried } = fighterOf(game, who);
  const rounds =
    buried === null ? 0 : roundsToFind(game, who, buried, thisRound(game, who, 'combat.digging'));
  if (rounds > 0)
    game.emit({ type: 'weapon-sought', who, foundIn: encounterIn(game.state).partyActsFrom + rounds });
}

export function fightRound(game: Game): void {
  const { partyFirst, partyActsFrom, foesActFrom, round } = encounterIn(game.state);
  if (partyFirst && round >= partyActsFrom) partyActs(game);
  if (isUndecided(game) && round >= foesActFrom) foesAct(game);
  if (isUndecided(game) && !partyFirst && round >= partyActsFrom) partyActs(game);
  if (!isUndecided(game)) return;

  if (firstStanding(game, PARTY) === undefined) defeat(game);
  else if (round >= game.rules.combat.longestFight)
    game.emit({ type: 'encounter-decided', outcome: 'stalemate' });
}

const isUndecided = (game: Game) => encounterIn(game.state).outcome === null;

function foesAct(game: Game): void {
  takeTurn(game, FOES, null);
  // The last of them may have left, sated.
  if (foesStanding(encounterIn(game.state)) === 0) game.emit({ type: 'encounter-decided', outcome: 'slain' });
}

function partyActs(game: Game): void {
  takeTurn(game, PARTY, actsOtherwise);
  if (foesStanding(encounterIn(game.state)) === 0) game.emit({ type: 'encounter-decided', outcome: 'slain' });
  else testMorale(game);
  if (isUndecided(game)) for (const who of encounterIn(game.state).fighters) healIfDisabled(game, who);
}

function actsOtherwise(game: Game, who: Seat): boolean {
  const { armedFrom, round } = encounterIn(game.state);
  return (
    castsSpell(game, who) ||
    busyWithPotion(game, who) ||
    tendsTheDying(game, who) ||
    round < (armedFrom[who] ?? 0)
  );
}

/** A band stands as long as the staunchest that is left in it does. */
function testMorale(game: Game): void {
  const encounter = encounterIn(game.state);
  const left = foesStanding(encounter);
  const atHalf = 2 * left <= encounter.foes.length;
  const due = atHalf
    ? encounter.moraleHeld !== 'at-half'
    : left < encounter.foes.length && encounter.moraleHeld === 'untested';
  if (!due) return;
  const morale = Math.max(
    ...monstersLeft(game).map((monster) => (monster.mindless ? Infinity : monster.morale)),
  );
  if (morale === Infinity) return;
  const breaks = roll(game, thisRound(game, GM, 'combat.morale'), game.rules.combat.morale) > morale;
  game.emit(breaks ? { type: 'encounter-decided', outcome: 'routed' } : { type: 'morale-held', atHalf });
}

/** With nobody left to defend them, the fallen and the beasts die. */
function defeat(game: Game): void {
  const { fighters } = encounterIn(game.state);
  game.emit({ type: 'encounter-decided', outcome: 'defeat' });
  for (const who of fighters) {
    if (game.character(who).presence === 'present')
      game.emit({ type: 'died', who, cause: causeOfDeath(game) });
  }
}

/** Ammunition is gone for good. Thrown weapons are picked up again if the party holds the field. */
export function writeOffMissiles(game: Game): void {
  const encounter = encounterIn(game.state);
  const holdsField = isWon(encounter);
  for (const [who, spent] of encounter.spent.entries()) {
    for (const { item, count } of spent)
      if (!holdsField || game.rules.items.get(item).kind !== 'weapon') useUp(game, who, item, count);
  }
}
