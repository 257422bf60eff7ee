import { HOUR, type Bedding, type NightLength, type Ruleset, type Seat } from '@tallystone/events';
import { Bonus } from '../../kernel/dice/bonus.ts';
import type { Game, View } from '../../kernel/game/game.ts';
import { factorOf, modifiersTo, strongest } from '../../kernel/game/modifiers.ts';
import { announce } from '../../kernel/game/moments.ts';
import { roll, rollSave, today } from '../../kernel/game/rolls.ts';
import { healAbilities, saveBonus } from '../characters/abilities.ts';
import { heal } from '../characters/health.ts';
import { fatigueOf, liftExhaustion, liftFatigue, tire } from './fatigue.ts';

type Need = Ruleset['sleep']['needs']['sleep'];

/** Something that calls for the night's save even after a full night, and bears on it. */
export interface Trouble {
  addTo(bonus: Bonus): void;
  afterSave?(success: boolean): void;
}

declare module '../../kernel/ruleset/rulebook.ts' {
  interface Hooks {
    /** How far out a character's body clock is. The night keeps it from when they lie down. */
    lagAtBedtime(view: View, who: Seat): number;
    /** Asked just before a night is judged. One that was missed has no `character.night`. */
    nightTroubles(game: Game, who: Seat, length: NightLength): readonly Trouble[];
    afterWaking(game: Game, who: Seat, bedding: Bedding): void;
  }
}

export const PLAIN_BEDDING: Bedding = { aid: false, carpet: 'none', armoured: false };

export function needOf(view: View, who: Seat): Need {
  const { needs } = view.rules.sleep;
  const usual =
    view.rules.races.get(view.character(who).sheet.race).rests === 'trance' ? needs.trance : needs.sleep;
  const shorter = modifiersTo(view, who, 'full-night');
  if (shorter.length === 0) return usual;
  // Each hour then does the work of several, as in an elf's trance.
  const fullNight = Math.max(1, Math.min(usual.fullNight, ...shorter.map(({ amount }) => amount)));
  const share = fullNight / usual.fullNight;
  return { fullNight, shortNight: usual.shortNight * share, dcPerHour: usual.dcPerHour / share };
}

export function lieDown(game: Game, who: Seat, bedding = PLAIN_BEDDING): void {
  const lag = game.rules.hooks.lagAtBedtime?.(game, who) ?? 0;
  game.emit({ type: 'lay-down', who, bedding, lag });
  if (strongest(game, who, 'insomnia') > 0) {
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
  const { sleep, hooks } = game.rules;
  const { now } = game.state;
  const need = needOf(game, who);
  const asleep = Math.max(0, now - night.since - night.awake);
  const rest = Math.max(0, asleep - restLostTo(game, night.interruptions));
  const length = lengthOf(rest, need);
  const troubles = hooks.nightTroubles?.(game, who, length) ?? [];
  const { interruptions, bedding } = night;
  const missesAt = now + sleep.missedNightAfter;

  game.emit({ type: 'woke', who, asleep, interruptions, rest, night: length, missesAt });
  recover(game, who, rest, need);
  if (length !== 'full' || troubles.length > 0) judgeNight(game, who, 'sleep.night', rest, troubles);
  hooks.afterWaking?.(game, who, bedding);
  announce(game, who, 'wake');
  if (length === 'full') announce(game, who, 'full-night');
}

/** In seconds. */
export function restLostTo({ rules }: View, interruptions: number): number {
  return interruptions * rules.sleep.interruptionCost;
}

export function lengthOf(rest: number, need: Need): NightLength {
  if (rest >= need.fullNight) return 'full';
  return rest >= need.shortNight ? 'short' : 'very-short';
}

function recover(game: Game, who: Seat, rest: number, need: Need): void {
  const { sleep, rulings } = game.rules;
  const onTop = rulings.exhaustionClears === 'extra-hour' && fatigueOf(game, who) === 'exhausted';
  if (rest >= need.fullNight + (onTop ? sleep.liftsExhaustion : 0)) liftFatigue(game, who);
  else if (rest >= sleep.liftsExhaustion) liftExhaustion(game, who);
  if (rest >= need.fullNight) healNaturally(game, who);
}

/** What a full night mends. */
export function healNaturally(game: Game, who: Seat): void {
  const { sleep } = game.rules;
  const { wounds, sheet } = game.character(who);
  if (wounds > 0)
    heal(
      game,
      who,
      Math.floor(sheet.level * sleep.healsHpPerLevel * factorOf(game, who, 'healing-factor', ['hp'])),
    );
  healAbilities(game, who, sleep.healsAbilityPoints);
}

/** The rest that lowers the DC of the night's save. */
export function restThatCounts(view: View, who: Seat, rest: number): number {
  return view.rules.rulings.longSleepLowersDc ? rest : Math.min(rest, needOf(view, who).fullNight);
}

/** A short or troubled night calls for a save against fatigue, and a very short one against exhaustion. */
export function judgeNight(
  game: Game,
  who: Seat,
  rule: string,
  rest: number,
  troubles: readonly Trouble[],
): void {
  const need = needOf(game, who);
  const length = lengthOf(rest, need);
  if (length === 'very-short') tire(game, who, 'fatigued', 'very-short-night');

  // Rounding the rest down rounds the DC up.
  const dc = game.rules.sleep.dc - Math.floor((restThatCounts(game, who, rest) * need.dcPerHour) / HOUR);
  const bonus = saveBonus(game, who, 'fort');
  for (const trouble of troubles) trouble.addTo(bonus);

  const success = rollSave(game, today(game, who, rule), 'fort', bonus, dc);
  if (!success) tire(game, who, length === 'very-short' ? 'exhausted' : 'fatigued', 'failed-save');
  for (const trouble of troubles) trouble.afterSave?.(success);
}
