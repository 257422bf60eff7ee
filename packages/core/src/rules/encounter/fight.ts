import { GM, type Monster, type Seat, type Who } from '@tallystone/events';
import { happens, pick } from '../../kernel/game/chance.ts';
import type { Game } from '../../kernel/game/game.ts';
import { roll } from '../../kernel/game/rolls.ts';
import { currentHp, maxHp, wound } from '../characters/health.ts';
import { roundsToFind, useItem } from '../inventory/using.ts';
import { loadOf } from '../load/rating.ts';
import { interrupt } from '../sleep/night.ts';
import { strikeFighter, strikeFoe } from './blows.ts';
import { encounterIn, foesStanding, monsterOf, thisRound } from './encounter.ts';
import { canFight } from './fighter.ts';
import { outingOf } from './outing.ts';
import { potionOf } from './potions.ts';

/** Settles who is in it, and wakes those of them who sleep. */
export function drawSides(game: Game, who: Who): void {
  const monster = monsterOf(game);
  const { characters } = game.state;
  const fighters =
    who === 'party' ? [...characters.keys()].filter((seat) => characters[seat]?.presence === 'present') : who;
  const purpose = thisRound(game, GM, 'combat.hit-points');
  const hp = Array.from({ length: encounterIn(game.state).band.count }, () =>
    Math.max(1, roll(game, purpose, monster.hp)),
  );
  const watch = outingOf(game)?.watch;
  game.emit({ type: 'sides-drawn', fighters, hp });
  for (const seat of fighters) if (game.character(seat).night && seat !== watch) interrupt(game, seat, 1, 0);
}

export function beginFight(game: Game): void {
  const { fighters, cornered } = encounterIn(game.state);
  const partyFirst =
    !cornered && happens(game, thisRound(game, GM, 'combat.initiative'), game.rules.combat.partyActsFirst);
  const losesRound = fighters.some((who) => canFight(game, who) && loadOf(game, who).losesFirstRound);
  game.emit({ type: 'fight-began', partyFirst, losesRound });
}

export function fightRound(game: Game): void {
  const monster = monsterOf(game);
  const { partyFirst, partyActsFrom, foesActFrom, round } = encounterIn(game.state);
  if (partyFirst && round >= partyActsFrom) partyActs(game, monster);
  if (isUndecided(game) && round >= foesActFrom) foesAct(game, monster);
  if (isUndecided(game) && !partyFirst && round >= partyActsFrom) partyActs(game, monster);
  if (!isUndecided(game)) return;

  bleed(game);
  if (standing(game).length === 0) defeat(game);
  else if (round >= game.rules.combat.longestFight)
    game.emit({ type: 'encounter-decided', outcome: 'stalemate' });
}

const isUndecided = (game: Game) => encounterIn(game.state).outcome === null;

function standing(game: Game): Seat[] {
  return encounterIn(game.state).fighters.filter((who) => canFight(game, who));
}

/** Everyone goes for the same foe until it drops. */
function partyActs(game: Game, monster: Monster): void {
  for (const who of standing(game)) {
    if (busyWithPotion(game, who)) continue;
    strikeFoe(
      game,
      who,
      encounterIn(game.state).foes.findIndex(({ hp }) => hp > 0),
      monster,
    );
    if (foesStanding(encounterIn(game.state)) === 0)
      return game.emit({ type: 'encounter-decided', outcome: 'slain' });
  }
  testMorale(game, monster);
}

/** Drinking takes a round, after as many as it takes to find a potion that is not at hand. */
function busyWithPotion(game: Game, who: Seat): boolean {
  const { rules } = game;
  const character = game.character(who);
  const { round, searches } = encounterIn(game.state);
  const search = searches.find((other) => other.who === who && other.foundIn >= round);
  if (!search && 100 * currentHp(game, who) >= rules.conduct.drinkBelow * maxHp(game, who)) return false;
  const potion = potionOf(character, rules);
  if (potion === null) return false;

  const foundIn =
    search?.foundIn ?? round + roundsToFind(game, who, potion, thisRound(game, who, 'combat.digging'));
  if (foundIn === round) useItem(game, who, potion);
  else if (!search) game.emit({ type: 'potion-sought', who, foundIn });
  return true;
}

function testMorale(game: Game, monster: Monster): void {
  const encounter = encounterIn(game.state);
  const left = foesStanding(encounter);
  const atHalf = 2 * left <= encounter.foes.length;
  const due = atHalf
    ? encounter.moraleHeld !== 'at-half'
    : left < encounter.foes.length && encounter.moraleHeld === 'untested';
  if (!due || monster.mindless) return;
  const breaks = roll(game, thisRound(game, GM, 'combat.morale'), game.rules.combat.morale) > monster.morale;
  game.emit(breaks ? { type: 'encounter-decided', outcome: 'routed' } : { type: 'morale-held', atHalf });
}

/** Each foe picks someone who is still standing, and only so many can get at one. */
function foesAct(game: Game, monster: Monster): void {
  const targets = standing(game);
  const engaged: Seat[] = [];
  for (let foe = 0; foe < encounterIn(game.state).foes.length; foe++) {
    if ((encounterIn(game.state).foes[foe]?.hp ?? 0) <= 0) continue;
    const who = pick(game, thisRound(game, GM, 'combat.target'), targets);
    if (who === undefined) return;
    strikeFighter(game, foe, who, monster);
    engaged.push(who);
    const surrounded = engaged.filter((other) => other === who).length >= game.rules.combat.foesOnOne;
    if (surrounded || !canFight(game, who)) targets.splice(targets.indexOf(who), 1);
  }
}

function bleed(game: Game): void {
  const { fighters, stable } = encounterIn(game.state);
  const { stabilises, bleeding } = game.rules.combat;
  for (const who of fighters) {
    const character = game.character(who);
    if (character.presence !== 'present' || currentHp(game, who) >= 0 || stable.includes(who)) continue;
    if (happens(game, thisRound(game, who, 'combat.stabilising'), stabilises))
      game.emit({ type: 'stabilised', who });
    else wound(game, who, bleeding, encounterIn(game.state).cornered ? 'chase' : 'fight');
  }
}

/** With nobody left to defend them, the fallen and the beasts die. */
function defeat(game: Game): void {
  const { fighters, cornered } = encounterIn(game.state);
  game.emit({ type: 'encounter-decided', outcome: 'defeat' });
  for (const who of fighters) {
    if (game.character(who).presence === 'present')
      game.emit({ type: 'died', who, cause: cornered ? 'chase' : 'fight' });
  }
}
