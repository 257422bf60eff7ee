import type { Seat } from '@tallystone/events';
import type { View } from '../../kernel/game/game.ts';
import { dependOnOthers, perCharacter, perParty } from '../../kernel/game/memo.ts';
import { wornBy } from '../gear/worn.ts';
import { bearerOf } from './bearer.ts';
import { gaitOf, paceWith } from './pace.ts';
import type { Grade, LoadSystem } from './system.ts';
import { systemOf } from './systems.ts';
import { Weighing, weighingOf } from './weighing.ts';

export interface Load {
  readonly system: string;
  /** In the system's own unit. */
  readonly carried: number;
  readonly totals: Grade['totals'];
  readonly lines: Grade['lines'];
  readonly step: number;
  /** Feet a turn, after armour, fatigue and modifiers. A rider has the mount's. */
  readonly pace: number;
  readonly overloaded: boolean;
  readonly canRun: boolean;
  /** How many times their speed a runner covers. */
  readonly run: number;
  readonly attack: number;
  readonly ac: number;
  /** The worse of the armour's and the load's, like `checkPenalty`. Infinity if neither sets one. */
  readonly maxDex: number;
  readonly checkPenalty: number;
  readonly disadvantage: boolean;
  readonly stealth: number;
  readonly noStealth: boolean;
  readonly encounterRange: number;
  readonly losesFirstRound: boolean;
  readonly dexRolls: number;
  readonly noHitPoints: boolean;
}

/** What a character's load is, and does, under the system in force. */
export const loadOf = perCharacter((view, who) => loadFrom(view, weighingOf(view, who)));

const BODILY = new Set(['fort', 'reflex', 'str', 'dex', 'con']);

/** The load's disadvantage on attacks is the combatant's. */
export function hindersRoll(view: View, who: Seat, roll: string): boolean {
  const { stacks, helping, riders } = view.character(who).gear;
  if (stacks.length + helping.length + riders.length === 0 || !BODILY.has(roll)) return false;
  return (
    systemOf(view.rules).steps.some(({ disadvantage }) => disadvantage) && loadOf(view, who).disadvantage
  );
}

/** The mount that is carrying a character, if there is one and it lives. */
export function mountOf(view: View, who: Seat): Seat | null {
  const { mount } = view.character(who).gear;
  if (mount === null) return null;
  dependOnOthers();
  return view.character(mount).presence === 'present' ? mount : null;
}

export function loadUnder(view: View, who: Seat, system: LoadSystem): Load {
  return loadFrom(view, new Weighing(system, bearerOf(view, who, system)));
}

function loadFrom(view: View, weighing: Weighing): Load {
  const load = rate(view, weighing);
  const mount = mountOf(view, weighing.bearer.who);
  if (mount === null) return load;
  const { system } = weighing;
  const { pace, canRun, run } =
    system === systemOf(view.rules) ? loadOf(view, mount) : loadUnder(view, mount, system);
  return Object.assign(load, { pace, canRun, run });
}

function rate(view: View, weighing: Weighing): Load {
  const { system, grade } = weighing;
  const { who } = weighing.bearer;
  const { rules } = view;
  const { carried, step, overloaded, effects } = grade;
  const { armour } = wornBy(view, who);
  const pace = paceWith(view, weighing);
  const inHeavyArmour = system.armourSlows && armour.class === 'heavy';
  // Under the SRD's effects, whoever staggers loses their Dexterity bonus.
  const staggers = overloaded && system.armourSlows;
  return {
    system: system.id,
    carried,
    totals: grade.totals,
    lines: grade.lines,
    step,
    pace,
    overloaded,
    canRun: pace > 0 && effects.run > 0 && gaitOf(view, who).isFresh,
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
    dexRolls: effects.dexRolls,
    noHitPoints: effects.noHitPoints,
  };
}

/** What the party as a whole goes by. */
export type PartyLoad = Pick<
  Load,
  'step' | 'pace' | 'overloaded' | 'stealth' | 'noStealth' | 'encounterRange' | 'noHitPoints'
>;

/** The worst of each figure among those present. With nobody present, nothing moves. */
export const partyLoad = perParty((view): PartyLoad => {
  const { characters } = view.state;
  const first = characters.findIndex(({ presence }) => presence === 'present');
  if (first < 0) return { ...loadOf(view, 0), pace: 0 };
  let { step, pace, overloaded, stealth, noStealth, encounterRange, noHitPoints } = loadOf(view, first);
  for (let who = first + 1; who < characters.length; who++) {
    if (view.character(who).presence !== 'present') continue;
    const load = loadOf(view, who);
    step = Math.max(step, load.step);
    pace = Math.min(pace, load.pace);
    overloaded ||= load.overloaded;
    stealth = Math.min(stealth, load.stealth);
    noStealth ||= load.noStealth;
    encounterRange = Math.max(encounterRange, load.encounterRange);
    noHitPoints ||= load.noHitPoints;
  }
  return { step, pace, overloaded, stealth, noStealth, encounterRange, noHitPoints };
});

/** The ids of the stacks within reach, or null under a system in which everything is. */
export function atHand(view: View, who: Seat, system = systemOf(view.rules)): string[] | null {
  return system.reach?.atHand(bearerOf(view, who, system)).map(({ item }) => item) ?? null;
}
