import { ABILITIES, HOUR, type Bedding, type NightLength, type Ruleset, type Seat } from '@tallystone/events';
import { saveBonus, totalDamage } from '../characters/abilities.ts';
import { heal, healAbility } from '../characters/health.ts';
import { strongest } from '../characters/modifiers.ts';
import { roll, rollSave, today } from '../dice/rolls.ts';
import type { Game, View } from '../engine/game.ts';
import { wearsTiringArmour } from '../inventory/gear.ts';
import { addLagModifiers, countLagSave, feltLag } from '../jet-lag/lag.ts';
import { fatigueOf, liftExhaustion, liftFatigue, tire } from './fatigue.ts';

type Need = Ruleset['sleep']['needs']['sleep'];

export const PLAIN_BEDDING: Bedding = { aid: false, carpet: 'none', armoured: false };

export function needOf(view: View, who: Seat): Need {
  const { needs } = view.rules.sleep;
  return view.rules.races.get(view.character(who).sheet.race).rests === 'trance' ? needs.trance : needs.sleep;
}

export function lieDown(game: Game, who: Seat, bedding = PLAIN_BEDDING): void {
  game.emit({ type: 'lay-down', who, bedding, lag: feltLag(game.character(who)) });
  if (strongest(game.character(who), 'insomnia') > 0) {
    const times = Math.max(0, roll(game, today(game, who, 'sleep.insomnia'), game.rules.sleep.insomnia));
    game.emit({ type: 'interrupted', who, times, awake: 0, insomnia: true });
  }
}

export function interrupt(game: Game, who: Seat, times: number, awake: number): void {
  game.emit({ type: 'interrupted', who, times, awake, insomnia: false });
}

/** Ends the night: first what it mends, and then what it costs. */
export function wake(game: Game, who: Seat): void {
  const { night } = game.character(who);
  if (night === null) return;
  const { sleep, rulings } = game.rules;
  const { now } = game.state;
  const need = needOf(game, who);
  const asleep = Math.max(0, now - night.since - night.awake);
  const rest = Math.max(0, asleep - night.interruptions * sleep.interruptionCost);
  const lag = rulings.jetLagJudged === 'lying-down' ? night.lag : feltLag(game.character(who));
  const length = lengthOf(rest, need);
  const { interruptions, bedding } = night;
  const missesAt = now + sleep.missedNightAfter;

  game.emit({ type: 'woke', who, asleep, interruptions, rest, night: length, missesAt });
  recover(game, who, rest, need);
  if (length !== 'full' || lag > 0) judgeNight(game, who, 'sleep.night', rest, lag, bedding);
  if (bedding.armoured && wearsTiringArmour(game.character(who), game.rules))
    tire(game, who, 'fatigued', 'armour');
}

function lengthOf(rest: number, need: Need): NightLength {
  if (rest >= need.fullNight) return 'full';
  return rest >= need.shortNight ? 'short' : 'very-short';
}

function recover(game: Game, who: Seat, rest: number, need: Need): void {
  const { sleep, rulings } = game.rules;
  const onTop = rulings.exhaustionClears === 'extra-hour' && fatigueOf(game.character(who)) === 'exhausted';
  if (rest >= need.fullNight + (onTop ? sleep.liftsExhaustion : 0)) liftFatigue(game, who);
  else if (rest >= sleep.liftsExhaustion) liftExhaustion(game, who);
  if (rest < need.fullNight) return;

  heal(game, who, game.character(who).sheet.level * sleep.healsHpPerLevel);
  if (totalDamage(game.character(who)) === 0) return;
  for (const ability of ABILITIES) healAbility(game, who, ability, sleep.healsAbilityPoints);
}

/** A short night calls for a save against fatigue, a very short one against exhaustion, and so does jet lag. */
export function judgeNight(
  game: Game,
  who: Seat,
  rule: string,
  rest: number,
  lag: number,
  bedding: Bedding,
): void {
  const need = needOf(game, who);
  const length = lengthOf(rest, need);
  if (length === 'very-short') tire(game, who, 'fatigued', 'very-short-night');

  const { rules } = game;
  const counted = rules.rulings.longSleepLowersDc ? rest : Math.min(rest, need.fullNight);
  // Rounding the rest down rounds the DC up.
  const dc = rules.sleep.dc - Math.floor((counted * need.dcPerHour) / HOUR);
  const bonus = saveBonus(game.character(who), 'fort', rules, game.bonus());
  if (lag > 0) addLagModifiers(bonus, rules, lag, length, bedding);

  const success = rollSave(game, today(game, who, rule), 'fort', bonus, dc);
  if (!success) tire(game, who, length === 'very-short' ? 'exhausted' : 'fatigued', 'failed-save');
  if (lag > 0) countLagSave(game, who, success);
}
