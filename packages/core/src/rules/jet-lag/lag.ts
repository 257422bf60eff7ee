import type { Bedding, NightLength, Seat } from '@tallystone/events';
import type { Bonus } from '../../kernel/dice/bonus.ts';
import { View, type Game } from '../../kernel/game/game.ts';
import { modifiersTo } from '../../kernel/game/modifiers.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import type { Character } from '../../kernel/state/state.ts';
import { PLAIN_BEDDING, type Trouble } from '../sleep/night.ts';

declare module '../../kernel/state/state.ts' {
  interface NonStatFields {
    zone: number;
    bodyZone: number;
    lagSavesInARow: number;
  }
}

const ZONES = 24;

/** The short way round the world. */
export function zonesBetween(a: number, b: number): number {
  const apart = Math.abs(a - b) % ZONES;
  return Math.min(apart, ZONES - apart);
}

export function bodyLag({ zone, bodyZone, sheet }: Character): number {
  return zone === bodyZone || sheet.beast ? 0 : zonesBetween(zone, bodyZone);
}

/** The lag as it is felt now: a spell can suspend it (a modifier of 0) or induce it. */
export function feltLag(view: View, who: Seat): number {
  const lag = bodyLag(view.character(who));
  const induced = modifiersTo(view, who, 'jet-lag')[0]?.amount;
  return induced === 0 ? 0 : Math.max(lag, induced ?? 0);
}

/** The lagged make the night's save even after a full night. */
export function laggedNight(game: Game, who: Seat, length: NightLength): Trouble[] {
  const { night } = game.character(who);
  const lag = night && game.rules.rulings.jetLagJudged === 'lying-down' ? night.lag : feltLag(game, who);
  if (lag === 0) return [];
  const bedding = night?.bedding ?? PLAIN_BEDDING;
  return [
    {
      addTo: (bonus) => addLagModifiers(bonus, game.rules, lag, length, bedding),
      afterSave: (success) => countLagSave(game, who, success),
    },
  ];
}

function addLagModifiers(
  bonus: Bonus,
  rules: Rulebook,
  lag: number,
  night: NightLength,
  bedding: Bedding,
): void {
  const { perZone, aid, carpet, carpetUnderAttack } = rules.jetLag;
  bonus.add(lag * perZone, 'jet-lag');
  if (night !== 'full' && rules.rulings.jetLagAids === 'full-nights-only') return;
  if (bedding.aid) bonus.add(aid, 'sleeping-aid');
  if (bedding.carpet !== 'none')
    bonus.add(bedding.carpet === 'attack' ? carpetUnderAttack : carpet, 'carpet');
}

/** Enough lagged saves in a row bring the body to the local zone. */
function countLagSave(game: Game, who: Seat, success: boolean): void {
  const character = game.character(who);
  if (bodyLag(character) === 0) return;
  const inARow = success ? character.lagSavesInARow + 1 : 0;
  if (inARow >= game.rules.jetLag.savesToAdjust) game.emit({ type: 'body-adjusted', who, cause: 'saves' });
  else if (inARow !== character.lagSavesInARow) game.emit({ type: 'lag-saves-counted', who, inARow });
}

export function teleport(game: Game, who: Seat, zone: number): void {
  game.emit({ type: 'teleported', who, zone, moved: zonesBetween(zone, game.character(who).zone) > 0 });
}

export function setJetLag(game: Game, who: Seat, lag: number): void {
  const { zone } = game.character(who);
  game.emit({ type: 'body-zone-set', who, zone: zone >= 0 ? zone - lag : zone + lag });
}
