import type * as t from 'io-ts';
import { closed, optional, withDefault } from '../codec/closed.ts';
import type { SystemCodecs } from '../codec/system-codecs.ts';
import { table, type Row } from '../codec/table.ts';
import { kind } from '../codec/tagged.ts';
import { Count, decimal, Flag, Int, list, oneOf, Positive, Signed, Text, whole } from '../codec/values.ts';
import { Amount } from '../notation/amount.ts';
import { Chance } from '../notation/chance.ts';
import { Seat, Who } from './party.ts';

export const LONGEST_ENCOUNTER = 1000;

export const Bait = oneOf('food', 'treasure');
export type Bait = t.TypeOf<typeof Bait>;

const Monster = closed({
  hp: Amount,
  ac: Signed,
  attack: Signed,
  damage: Amount,
  /** In feet a turn, as a character's is. */
  pace: withDefault(Count, 120),
  morale: withDefault(whole(2, 12), 8),
  fort: withDefault(Signed, 0),
  /** How many are met, where nothing else says. */
  number: withDefault(Amount, 1),
  reaction: withDefault(Signed, 0),
  /** The mindless always attack. */
  mindless: withDefault(Flag, false),
  undead: withDefault(Flag, false),
  wants: withDefault(list(Bait), []),
});
export type Monster = Row<t.TypeOf<typeof Monster>>;

export const Expendable = oneOf('treasure', 'the-dead', 'shield', 'supplies');
export type Expendable = t.TypeOf<typeof Expendable>;

const Percent = decimal(0, 100);

const encounterRules = {
  monsters: table('monster', Monster),
  meeting: closed({
    surprise: Chance,
    distance: Amount,
    feetPerRangePoint: Count,
    reaction: Amount,
    /** The lowest reaction roll for each mood; below them all, the monsters attack. */
    moods: closed({ hostile: Signed, unsure: Signed, indifferent: Signed, friendly: Signed }),
    parleyWinsAt: Signed,
  }),
  combat: closed({
    baseAc: Signed,
    unarmedDamage: Amount,
    partyActsFirst: Chance,
    foesOnOne: Positive,
    sickened: Signed,
    weary: Signed,
    inTheDark: Signed,
    bleeding: Count,
    stabilises: Chance,
    morale: Amount,
    longestFight: whole(1, LONGEST_ENCOUNTER / 2),
  }),
  chase: closed({
    followWithin: Count,
    headStart: Count,
    monstersRun: Positive,
    hustleMultiple: Positive,
    cornerEvery: Positive,
    followsRoundCorner: Chance,
    stopsForBait: Chance,
    handfulOfCoins: Positive,
    longestRun: whole(1, LONGEST_ENCOUNTER / 4),
  }),
  /** How the party handles itself once a fight or a chase has begun. */
  conduct: closed({
    retreatBelow: Percent,
    leavesTheFallenBelow: Percent,
    drinkBelow: Percent,
    throwAway: list(Expendable),
    panicWithinRounds: Count,
    throwsBait: Flag,
  }),
};

export const Mood = oneOf('attacks', 'hostile', 'unsure', 'indifferent', 'friendly');
export type Mood = t.TypeOf<typeof Mood>;

export const Surprised = oneOf('nobody', 'party', 'foes');
export type Surprised = t.TypeOf<typeof Surprised>;

export const Band = closed({ monster: Text, count: Int });
export type Band = t.TypeOf<typeof Band>;

/** Where and in what state the party is met. */
export const EncounterSetting = closed({ corners: Flag, dark: Flag, weary: Flag });
export type EncounterSetting = t.TypeOf<typeof EncounterSetting>;

export const Outcome = oneOf(
  'slain',
  'routed',
  'peace',
  'slipped-away',
  'outran',
  'lost-at-corner',
  'distracted',
  'outlasted',
  'stalemate',
  'defeat',
);
export type Outcome = t.TypeOf<typeof Outcome>;

/** An encounter that an action calls up, with whatever the GM has settled about it. */
const EncounterSpec = closed({
  band: Band,
  distance: optional(Int),
  surprised: optional(Surprised),
  outdoors: Flag,
});
export type EncounterSpec = t.TypeOf<typeof EncounterSpec>;

export const encounterActions = [
  /** With no `summons`, these answer the monsters that the party is facing. */
  kind('fight', { who: Who, summons: optional(EncounterSpec) }),
  kind('flee', { who: Who, summons: optional(EncounterSpec) }),
  kind('talk', {}),
] as const;

export const encounterEvents = [
  kind('foes-appeared', { band: Band, distance: Int, setting: EncounterSetting, inLair: Flag }),
  kind('surprise-settled', { surprised: Surprised }),
  kind('foes-reacted', { mood: Mood }),
  kind('sides-drawn', { fighters: list(Seat), hp: list(Int) }),
  /** `losesRound` is a party too laden to act at first. */
  kind('fight-began', { partyFirst: Flag, losesRound: Flag }),
  kind('round-began', {}),
  kind('foe-struck', { who: Seat, foe: Int, damage: Int }),
  kind('foe-missed', { who: Seat, foe: Int }),
  kind('struck-by-foe', { who: Seat, foe: Int }),
  kind('missed-by-foe', { who: Seat, foe: Int }),
  kind('foe-exposed', { foe: Int, sickened: Flag }),
  /** The potion comes to hand in round `foundIn`. */
  kind('potion-sought', { who: Seat, foundIn: Int }),
  kind('stabilised', { who: Seat }),
  kind('morale-held', { atHalf: Flag }),
  kind('chase-began', { gap: Int, fromFight: Flag }),
  kind('chase-ran', { gap: Int, feet: Int }),
  kind('shouldered', { who: Seat, bearer: Seat }),
  kind('set-down', { who: Seat, bearer: Seat }),
  kind('caught', {}),
  kind('encounter-decided', { outcome: Outcome }),
  kind('encounter-closed', {}),
] as const;

export const encounterRefusals = ['facing-foes', 'no-foes', 'past-talking', 'cannot-flee'] as const;

export const encounterCodecs = {
  rules: encounterRules,
  actions: encounterActions,
  events: encounterEvents,
  refusals: encounterRefusals,
} satisfies SystemCodecs;
