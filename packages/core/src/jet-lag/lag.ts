import type { Bedding, NightLength, Seat } from '@tallystone/events';
import type { Character } from '../characters/character.ts';
import type { Bonus } from '../dice/bonus.ts';
import type { Game } from '../engine/game.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';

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
export function feltLag(character: Character): number {
  const lag = bodyLag(character);
  for (const { stat, amount } of character.modifiers) {
    if (stat === 'jet-lag') return amount === 0 ? 0 : Math.max(lag, amount);
  }
  return lag;
}

export function addLagModifiers(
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
export function countLagSave(game: Game, who: Seat, success: boolean): void {
  const character = game.character(who);
  if (bodyLag(character) === 0) return;
  const inARow = success ? character.lagSavesInARow + 1 : 0;
  if (inARow >= game.rules.jetLag.savesToAdjust) game.emit({ type: 'body-adjusted', who, cause: 'saves' });
  else if (inARow !== character.lagSavesInARow) game.emit({ type: 'lag-saves-counted', who, inARow });
}

export function teleport(game: Game, who: Seat, zone: number): void {
  game.emit({ type: 'teleported', who, zone, moved: zonesBetween(zone, game.character(who).zone) > 0 });
}
