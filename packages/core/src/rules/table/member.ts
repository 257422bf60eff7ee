import {
  byAbility,
  closed,
  Count,
  decode,
  Flag,
  LIMITS,
  list,
  nameKey,
  optional,
  Positive,
  Rank,
  refined,
  Signed,
  Size,
  Text,
  whole,
  withDefault,
  WrittenScores,
  type Checked,
  type Member,
  type Save,
  type Sheet,
  type Table,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import type * as t from 'io-ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { growthOf } from '../characters/growth.ts';
import { gearList } from '../gear/gear-list.ts';
import { Ailments } from './ailments.ts';
import { spellsOf } from '../spells/spell.ts';

/** A name cannot be a word that starts a measure or stands for a group. */
const nameUnder = ({ tables }: Rulebook) =>
  refined(Text, (written) => {
    const name = written.normalize('NFC').trim();
    if (nameKey(name) === '') return E.left('a name cannot be empty');
    if (name.length > LIMITS.nameLength)
      return E.left(`a name can have ${LIMITS.nameLength} characters at most`);
    if (nameKey(name) === 'party' || nameKey(name) in tables.roots)
      return E.left(`"${name}" has a meaning of its own, so it cannot be a name`);
    return E.right(name);
  });

const rowOf = <A>(table: Table<A>) => refined(Text, (text) => table.lookUp(text), `a ${table.kind}`);

/** A party member as a scenario has it. */
export function writtenMember(rules: Rulebook) {
  const baseSave = optional(Signed);
  return closed({
    name: nameUnder(rules),
    race: withDefault(rowOf(rules.races), 'human'),
    class: optional(rowOf(rules.classes)),
    level: optional(whole(1, LIMITS.level)),
    size: optional(Size),
    quadruped: optional(Flag),
    speed: optional(Count),
    naked: withDefault(Flag, false),
    abilities: WrittenScores,
    saves: withDefault(closed({ fort: baseSave, reflex: baseSave, will: baseSave }), {}),
    attack: optional(Signed),
    hp: optional(Positive),
    ac: optional(Signed),
    rank: optional(Rank),
    spells: optional(list(rowOf(spellsOf(rules)))),
    spellResistance: withDefault(Count, 0),
    gear: withDefault(gearList(rules), []),
    addictedTo: withDefault(list(rowOf(rules.drugs)), []),
    ...Ailments.props,
  });
}

type WrittenMember = t.TypeOf<ReturnType<typeof writtenMember>>;

export function readMember(document: unknown, rules: Rulebook): Checked<Member> {
  return E.map((written: WrittenMember) => ({
    sheet: sheetOf(written, rules),
    gear: written.gear,
    ac: written.ac,
    addictedTo: [...new Set(written.addictedTo.map(({ id }) => id))],
    ailments: ailmentsOf(written),
  }))(decode(writtenMember(rules), document));
}

function ailmentsOf(written: WrittenMember): Member['ailments'] {
  const given = Object.entries(written).filter(([key, value]) => key in Ailments.props && value !== null);
  return given.length > 0 ? Object.fromEntries(given) : null;
}

function sheetOf(written: WrittenMember, rules: Rulebook): Sheet {
  const { name, race, class: calling, saves, spellResistance } = written;
  const level = written.level ?? race.hitDice ?? 1;
  const abilities = byAbility((ability) => written.abilities[ability] ?? race.abilities[ability] ?? 10);
  const growth = growthOf({ race: race.id, class: calling?.id ?? null }, rules);
  const baseSave = (save: Save) => saves[save] ?? growth.save(save, level);
  return {
    name,
    race: race.id,
    class: calling?.id ?? null,
    level,
    size: written.size ?? race.size,
    quadruped: written.quadruped ?? race.quadruped,
    speed: written.speed ?? race.speed,
    beast: race.beast,
    naked: written.naked,
    abilities,
    saves: { fort: baseSave('fort'), reflex: baseSave('reflex'), will: baseSave('will') },
    attack: written.attack ?? growth.attack(level),
    hp: written.hp ?? growth.hp(level, abilities.con),
    spellResistance,
    acBonus: 0,
    rank: written.rank,
    spells: written.spells?.map(({ id }) => id) ?? null,
  };
}
