import {
  LONGEST_ENCOUNTER,
  type Band,
  type EncounterSetting,
  type Mood,
  type Outcome,
  type Seat,
  type Surprised,
} from '@tallystone/events';
import type { Immutable } from 'immer';
import type { Purpose } from '../../kernel/dice/dice.ts';
import type { View } from '../../kernel/game/game.ts';
import { copyEach } from '../../kernel/state/copy-each.ts';
import type { Pile } from '../gear/pile.ts';

export interface FoeDraft {
  hp: number;
  /** Null until it comes near someone who sickens undead. */
  sickened: boolean | null;
}

/** From the first sight of monsters until they are dead, gone or left behind. */
export interface EncounterDraft {
  readonly band: Band;
  readonly setting: EncounterSetting;
  readonly inLair: boolean;
  surprised: Surprised;
  mood: Mood;
  phase: 'meeting' | 'fight' | 'chase';
  outcome: Outcome | null;
  /** In feet. */
  gap: number;
  round: number;

  fighters: readonly Seat[];
  foes: FoeDraft[];
  partyFirst: boolean;
  /** The first round in which each side may act. */
  partyActsFrom: number;
  foesActFrom: number;
  /** A party that breaks off and is caught is still in the same fight. */
  hasFought: boolean;
  /** Whether it is worth spells, and those that have been cast on friends in it. */
  isHard: boolean;
  boons: readonly { readonly caster: Seat; readonly spell: string }[];
  moraleHeld: 'untested' | 'at-first-death' | 'at-half';
  /** The fighters who stand in the back rank. */
  back: readonly Seat[];
  /** By seat, the missiles that each has shot or thrown, and the round from which each has a weapon to hand. */
  spent: readonly Pile[];
  armedFrom: readonly number[];
  searches: readonly { readonly who: Seat; readonly foundIn: number }[];

  /** A party that has been caught does not run again. */
  cornered: boolean;
  roundsRun: number;
  feetRun: number;
}

export type Encounter = Immutable<EncounterDraft>;

/** How a campaign's encounters have gone. */
export interface Fights {
  readonly met: number;
  readonly fought: number;
  readonly won: number;
  readonly lost: number;
  readonly escaped: number;
  readonly caught: number;
}

declare module '../../kernel/state/state.ts' {
  interface StateDraft {
    encounter: EncounterDraft | null;
    fights: Fights;
  }
}

export function newEncounter(
  band: Band,
  gap: number,
  setting: EncounterSetting,
  inLair: boolean,
): EncounterDraft {
  return {
    band,
    setting,
    inLair,
    surprised: 'nobody',
    mood: 'attacks',
    phase: 'meeting',
    outcome: null,
    gap,
    round: 0,
    fighters: [],
    foes: [],
    partyFirst: false,
    partyActsFrom: 1,
    foesActFrom: 1,
    hasFought: false,
    isHard: false,
    boons: [],
    moraleHeld: 'untested',
    back: [],
    spent: [],
    armedFrom: [],
    searches: [],
    cornered: false,
    roundsRun: 0,
    feetRun: 0,
  };
}

export function copyEncounter(encounter: Encounter): EncounterDraft {
  const { band, gap, setting, inLair } = encounter;
  const foes = copyEach(encounter.foes, ({ hp, sickened }) => ({ hp, sickened }));
  const copy: EncounterDraft = { ...encounter, foes };
  return Object.assign(newEncounter(band, gap, setting, inLair), copy);
}

export function encounterIn<E>({ encounter }: { readonly encounter: E | null }): E {
  if (encounter === null) throw new RangeError('the party is facing no monsters');
  return encounter;
}

export function isWon({ outcome }: Encounter): boolean {
  return outcome === 'slain' || outcome === 'routed';
}

export function foesStanding({ foes }: Encounter): number {
  let standing = 0;
  for (const { hp } of foes) if (hp > 0) standing++;
  return standing;
}

/** The purpose of a roll whose occasion is this round of this encounter, or the moment before the next one. */
export function thisRound({ state: { encounter, fights } }: View, who: Seat, rule: string): Purpose {
  const occasion = encounter
    ? fights.met * LONGEST_ENCOUNTER + encounter.round
    : (fights.met + 1) * LONGEST_ENCOUNTER;
  return { who, rule, about: '', occasion };
}
