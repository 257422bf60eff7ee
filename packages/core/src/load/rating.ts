import type { LoadStep, Seat } from '@tallystone/events';
import type { Draft } from 'immer';
import type { Character } from '../characters/character.ts';
import { modifierTo } from '../characters/modifiers.ts';
import type { View } from '../engine/game.ts';
import { remembered } from '../engine/party-memo.ts';
import { armourIn, type Armour } from '../inventory/gear.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';
import { fatigueOf } from '../sleep/fatigue.ts';
import { bearerOf, isShared } from './bearer.ts';
import type { Load } from './memo.ts';
import type { Bearer, Grade, LoadSystem, Race } from './system.ts';
import { systemOf } from './systems.ts';

/** What a character's load is, and does, under the system in force. */
export function loadOf(view: View, who: Seat): Load {
  return view.loads.recall(who, view.state.characters, view.rules) ?? rateAgain(view, who);
}

function rateAgain(view: View, who: Seat): Load {
  const { rules, loads, state } = view;
  const character = view.character(who);
  const others = dependsOnOthers(character) ? state.characters : null;
  return loads.keep(who, character, others, rules, loadUnder(view, who, systemOf(rules)));
}

/** Whether any step of the system in force gives disadvantage, which is the one way that a load bears on saves. */
export function loadBearsOnSaves(rules: Rulebook): boolean {
  return systemOf(rules).steps.some(({ disadvantage }) => disadvantage);
}

export function hasDisadvantage(view: View, who: Seat): boolean {
  const { stacks, helping, riders } = view.character(who).gear;
  const laden = stacks.length + helping.length + riders.length > 0;
  return laden && loadBearsOnSaves(view.rules) && loadOf(view, who).disadvantage;
}

function dependsOnOthers({ gear }: Character): boolean {
  if (gear.mount !== null || gear.riders.length > 0 || gear.helping.length > 0) return true;
  return gear.stacks.some(isShared);
}

/** The mount that is carrying a character, if there is one and it lives. */
export function mountOf(view: View, who: Seat): Seat | null {
  const { mount } = view.character(who).gear;
  return mount !== null && view.character(mount).presence === 'present' ? mount : null;
}

export function loadUnder(view: View, who: Seat, system: LoadSystem): Load {
  const load = rate(view.character(who), bearerOf(view, who, system), system, view.rules);
  const mount = mountOf(view, who);
  if (mount === null) return load;
  const { pace, canRun, run } = loadUnder(view, mount, system);
  return Object.assign(load, { pace, canRun, run });
}

function rate(character: Character, bearer: Bearer, system: LoadSystem, rules: Rulebook): Load {
  const grade = system.grade(bearer);
  const { carried, step, overloaded, effects } = grade;
  const armour = armourIn(bearer.stacks, rules);
  const pace = paceOf(character, bearer, grade, armour, system, rules);
  const inHeavyArmour = system.armourSlows && armour.class === 'heavy';
  // Under the SRD's effects, whoever staggers loses their Dexterity bonus.
  const staggers = overloaded && system.armourSlows;
  return {
    system: system.id,
    carried,
    step,
    pace,
    overloaded,
    canRun: pace > 0 && fatigueOf(character) === 'none',
    run: inHeavyArmour ? Math.min(effects.run, rules.load.movement.runInHeavyArmour) : effects.run,
    attack: effects.attack,
    ac: effects.ac,
    maxDex: Math.min(armour.maxDex, staggers ? 0 : (effects.maxDex ?? Infinity)),
    checkPenalty: Math.min(armour.checkPenalty, effects.checkPenalty),
    disadvantage: effects.disadvantage,
    stealth: effects.stealth,
    noStealth: effects.noStealth,
    encounterRange: effects.encounterRange,
    losesFirstRound: effects.losesFirstRound,
  };
}

/** The pace on foot that a bearer would have. */
export function paceWith(
  view: View,
  who: Seat,
  bearer: Bearer,
  system: LoadSystem,
  grade = system.grade(bearer),
): number {
  const armour = system.armourSlows ? armourIn(bearer.stacks, view.rules) : null;
  return paceOf(view.character(who), bearer, grade, armour, system, view.rules);
}

function paceOf(
  character: Character,
  { race }: Bearer,
  grade: Grade,
  armour: Armour | null,
  system: LoadSystem,
  rules: Rulebook,
): number {
  if (grade.overloaded) return 0;
  const armourSlows = system.armourSlows && (armour?.class === 'medium' || armour?.class === 'heavy');
  const laden = ladenPace(grade.effects, character.sheet.speed, race, armourSlows, rules);
  const share = fatigueOf(character) === 'exhausted' ? rules.fatigue.exhaustedPace : 1;
  return Math.max(0, Math.round((laden + modifierTo(character, 'pace', rules)) * share));
}

/** The pace in a step, before fatigue and modifiers. Armour and load never both slow. */
export function ladenPace(
  step: LoadStep,
  speed: number,
  race: Race,
  armourSlows: boolean,
  { load }: Rulebook,
): number {
  const { classicPace, pacePerSpeed, slowed } = load.movement;
  if (step.pace !== null) return Math.round((step.pace * (race.classicPace ?? classicPace)) / classicPace);
  const reduced =
    Math.ceil((speed * slowed.times) / (slowed.dividedBy * slowed.roundedUpTo)) * slowed.roundedUpTo;
  const walking = (step.slowed || armourSlows) && !race.steady ? Math.min(speed, reduced) : speed;
  return Math.max(0, walking - step.speedLoss) * pacePerSpeed;
}

/** The worst of each figure among those present. With nobody present, nothing moves. */
export const partyLoad = remembered('bodies and gear', (view): Load => {
  let worst: Draft<Load> | null = null;
  for (let who = 0; who < view.state.characters.length; who++) {
    if (view.character(who).presence !== 'present') continue;
    if (worst === null) worst = { ...loadOf(view, who) };
    else worsen(worst, loadOf(view, who));
  }
  return worst ?? Object.assign(loadUnder(view, 0, systemOf(view.rules)), { pace: 0, canRun: false });
});

function worsen(worst: Draft<Load>, load: Load): void {
  worst.carried = Math.max(worst.carried, load.carried);
  worst.step = Math.max(worst.step, load.step);
  worst.pace = Math.min(worst.pace, load.pace);
  worst.overloaded ||= load.overloaded;
  worst.canRun &&= load.canRun;
  worst.run = Math.min(worst.run, load.run);
  worst.attack = Math.min(worst.attack, load.attack);
  worst.ac = Math.min(worst.ac, load.ac);
  worst.maxDex = Math.min(worst.maxDex, load.maxDex);
  worst.checkPenalty = Math.min(worst.checkPenalty, load.checkPenalty);
  worst.disadvantage ||= load.disadvantage;
  worst.stealth = Math.min(worst.stealth, load.stealth);
  worst.noStealth ||= load.noStealth;
  worst.encounterRange = Math.max(worst.encounterRange, load.encounterRange);
  worst.losesFirstRound ||= load.losesFirstRound;
}
