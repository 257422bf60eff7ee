import type { Seat } from '@tallystone/events';
import type { View } from '../../kernel/game/game.ts';
import { isDisabled, isDown } from '../characters/health.ts';
import { loadOf, mountOf } from '../load/rating.ts';
import { fatigueOf } from '../sleep/fatigue.ts';
import { monstersLeft } from './band.ts';
import { encounterIn } from './encounter.ts';
import { membersOf } from './muster.ts';
import { outingOf } from './outing.ts';

/** Whether someone rides, or is carried by, a bearer who can still move. */
export function isCarried(view: View, who: Seat): boolean {
  const mount = mountOf(view, who);
  return mount !== null && !isDown(view, mount);
}

/** Those of the encounter who live and are not carried. Until sides are drawn, everyone is in it. */
function onFoot(view: View, down: boolean): Seat[] {
  const { fighters } = encounterIn(view.state);
  return (fighters.length > 0 ? fighters : membersOf(view)).filter((who) => {
    const character = view.character(who);
    return character.presence === 'present' && isDown(view, who) === down && !isCarried(view, who);
  });
}

export const runners = (view: View) => onFoot(view, false);
export const leftBehind = (view: View) => onFoot(view, true);

/** Feet a round, at this pace. Whoever cannot run, for fatigue or load, only hustles. The disabled walk. */
export function speedAt(view: View, who: Seat, pace: number): number {
  const { load, chase } = view.rules;
  const { run } = loadOf(view, who);
  const multiple = run > 0 && fatigueOf(view, who) === 'none' ? run : chase.hustleMultiple;
  const walks = isDisabled(view, who) && mountOf(view, who) === null;
  return Math.floor((pace * (walks ? 1 : multiple)) / load.movement.pacePerSpeed);
}

export function partySpeed(view: View): number {
  const speeds = runners(view).map((who) => speedAt(view, who, loadOf(view, who).pace));
  return speeds.length > 0 ? Math.min(...speeds) : 0;
}

/** A band keeps together, at the pace of its slowest. */
export function foeSpeed(view: View): number {
  const { chase, load } = view.rules;
  const pace = Math.min(...monstersLeft(view).map((monster) => monster.pace));
  return Math.floor((pace * chase.monstersRun) / load.movement.pacePerSpeed);
}

/** What is left of a gap when a surprised party gets going. */
export function leadAfterSurprise(view: View, gap: number): number {
  const { surprised, round } = encounterIn(view.state);
  return surprised === 'party' && round === 0 ? gap - foeSpeed(view) : gap;
}

/** Monsters who have not seen the party, or bear it no grudge, let it go. So do those too far off. */
export function wouldPursue(view: View, gap: number): boolean {
  const { mood, surprised, phase } = encounterIn(view.state);
  const roused = phase === 'fight' || (surprised !== 'foes' && (mood === 'attacks' || mood === 'hostile'));
  return roused && leadAfterSurprise(view, gap) <= view.rules.chase.followWithin;
}

/** Wanderers who have not noticed an expedition can be left to go by, with nobody woken or moved. */
export function canLieLow(view: View): boolean {
  const { inLair, surprised, phase } = encounterIn(view.state);
  return outingOf(view) !== null && !inLair && surprised === 'foes' && phase === 'meeting';
}
