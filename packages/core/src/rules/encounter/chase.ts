import { GM, type Monster, type Outcome, type Who } from '@tallystone/events';
import { happens } from '../../kernel/game/chance.ts';
import type { Game } from '../../kernel/game/game.ts';
import { encounterIn, monsterOf, thisRound } from './encounter.ts';
import { lighten, throwBait } from './escape.ts';
import { beginFight, drawSides } from './fight.ts';
import { canLieLow, foeSpeed, leftBehind, partySpeed, wouldPursue } from './running.ts';

export function beginFlight(game: Game, who: Who): void {
  if (canLieLow(game)) return escape(game, 'slipped-away');
  drawSides(game, who);
  const { gap } = encounterIn(game.state);
  if (wouldPursue(game, gap)) beginChase(game, gap, false);
  else {
    abandonTheFallen(game);
    escape(game, 'slipped-away');
  }
}

export function beginChase(game: Game, gap: number, fromFight: boolean): void {
  game.emit({ type: 'chase-began', gap, fromFight });
  abandonTheFallen(game);
}

function abandonTheFallen(game: Game): void {
  for (const who of leftBehind(game)) game.emit({ type: 'died', who, cause: 'abandoned' });
}

export function chaseRound(game: Game): void {
  const { chase } = game.rules;
  const monster = monsterOf(game);
  const { gap: before, feetRun, roundsRun, round, partyActsFrom, setting } = encounterIn(game.state);
  const moving = round >= partyActsFrom;
  if (moving && isDesperate(game, monster)) {
    const tempting = lighten(game, monster);
    const bait = tempting.length === 0 && isDesperate(game, monster) ? throwBait(game, monster) : tempting;
    if (bait.length > 0 && happens(game, thisRound(game, GM, 'chase.bait'), chase.stopsForBait)) {
      game.rules.hooks.afterBaitTaken?.(game, bait);
      return escape(game, 'distracted');
    }
  }

  const feet = moving ? partySpeed(game) : 0;
  const gap = before + feet - foeSpeed(game, monster);
  game.emit({ type: 'chase-ran', gap: Math.max(0, gap), feet });
  if (gap <= 0) {
    game.emit({ type: 'caught' });
    return beginFight(game);
  }
  if (gap > chase.followWithin) return escape(game, 'outran');

  const corners = Math.floor((feetRun + feet) / chase.cornerEvery) - Math.floor(feetRun / chase.cornerEvery);
  for (let corner = 0; setting.corners && corner < corners; corner++) {
    if (!happens(game, thisRound(game, GM, 'chase.corner'), chase.followsRoundCorner))
      return escape(game, 'lost-at-corner');
  }
  if (roundsRun + 1 >= chase.longestRun) escape(game, 'outlasted');
}

/** Whether the monsters, gaining as they are, will soon be upon the party. */
function isDesperate(game: Game, monster: Monster): boolean {
  const gaining = foeSpeed(game, monster) - partySpeed(game);
  return gaining > 0 && encounterIn(game.state).gap <= gaining * game.rules.conduct.panicWithinRounds;
}

function escape(game: Game, outcome: Outcome): void {
  game.emit({ type: 'encounter-decided', outcome });
}
