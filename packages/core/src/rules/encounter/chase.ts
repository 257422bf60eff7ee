import { GM, type Outcome, type Who } from '@tallystone/events';
import { happens } from '../../kernel/game/chance.ts';
import type { Game } from '../../kernel/game/game.ts';
import { roll } from '../../kernel/game/rolls.ts';
import { abilityModifier, modifierOfScore, passes } from '../characters/abilities.ts';
import { loadOf } from '../load/rating.ts';
import { lineupOf } from './band.ts';
import { encounterIn, thisRound } from './encounter.ts';
import { lighten, throwBait } from './escape.ts';
import { beginFight, drawSides } from './fight.ts';
import { canLieLow, foeSpeed, leftBehind, partySpeed, runners, speedAt, wouldPursue } from './running.ts';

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

export function chaseRound(game: Game, onlyRunning = false): void {
  const { chase } = game.rules;
  const { gap: before, feetRun, roundsRun, round, partyActsFrom, setting } = encounterIn(game.state);
  const moving = round >= partyActsFrom;
  if (moving && !onlyRunning && isDesperate(game)) {
    const tempting = lighten(game);
    const bait = tempting.length === 0 && isDesperate(game) ? throwBait(game) : tempting;
    if (bait.length > 0 && happens(game, thisRound(game, GM, 'chase.bait'), chase.stopsForBait)) {
      game.rules.hooks.afterBaitTaken?.(game, bait);
      return escape(game, 'distracted');
    }
  }

  const feet = moving ? partySpeed(game) : 0;
  const gap = before + feet - foeSpeed(game) + (feet > 0 ? luck(game) : 0);
  game.emit({ type: 'chase-ran', gap: Math.max(0, gap), feet });
  if (gap <= 0) {
    game.emit({ type: 'caught' });
    // An expedition has to know how a fight ends, so there the party is left facing its foes.
    return onlyRunning && !game.rules.hooks.outing?.(game)
      ? escape(game, 'left-to-the-gm')
      : beginFight(game);
  }
  if (moving && gap > chase.followWithin) return escape(game, 'outran');

  const corners = Math.floor((feetRun + feet) / chase.cornerEvery) - Math.floor(feetRun / chase.cornerEvery);
  for (let corner = 0; setting.corners && corner < corners; corner++) {
    if (!happens(game, thisRound(game, GM, 'chase.corner'), chase.followsRoundCorner))
      return escape(game, 'lost-at-corner');
  }
  if (roundsRun + 1 >= chase.longestRun) escape(game, 'outlasted');
}

/** A d20 beats this, plus the other's modifier, as often as it beats the other's own d20. */
const OPPOSED = 11;

/** The hindmost runner makes a check against the monsters, and the winner gains some feet. */
function luck(game: Game): number {
  const { chase, rulings } = game.rules;
  if (rulings.chaseLuck === 'none') return 0;
  const ability = encounterIn(game.state).roundsRun < chase.shortFor ? 'dex' : 'con';
  const slowest = partySpeed(game);
  const who = runners(game)
    .filter((seat) => speedAt(game, seat, loadOf(game, seat).pace) === slowest)
    .reduce((so, seat) =>
      abilityModifier(game, seat, ability) < abilityModifier(game, so, ability) ? seat : so,
    );
  const dc = OPPOSED + modifierOfScore(lineupOf(game).leader[ability]);
  const gains = passes(game, thisRound(game, who, 'chase.check'), ability, dc);
  const feet = Math.max(0, roll(game, thisRound(game, GM, 'chase.luck'), chase.luck));
  return gains ? feet : -feet;
}

/** Whether the monsters, gaining as they are, will soon be upon the party. */
function isDesperate(game: Game): boolean {
  const gaining = foeSpeed(game) - partySpeed(game);
  return gaining > 0 && encounterIn(game.state).gap <= gaining * game.rules.conduct.panicWithinRounds;
}

function escape(game: Game, outcome: Outcome): void {
  game.emit({ type: 'encounter-decided', outcome });
}
