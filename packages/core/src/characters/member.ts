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
  refined,
  Signed,
  Size,
  Text,
  whole,
  withDefault,
  type Checked,
  type Member,
  type Save,
  type Sheet,
  type Table,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import type * as t from 'io-ts';
import { gearList } from '../inventory/gear-list.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';
import { modifierOfScore } from './abilities.ts';

/** Words that start a measure or stand for a group, and so cannot be a name. */
const RESERVED = new Set(['party', 'clock', 'expedition', 'fights']);

const Name = refined(Text, (written) => {
  const name = written.normalize('NFC').trim();
  if (nameKey(name) === '') return E.left('a name cannot be empty');
  if (name.length > LIMITS.nameLength)
    return E.left(`a name can have ${LIMITS.nameLength} characters at most`);
  if (RESERVED.has(nameKey(name)))
    return E.left(`"${name}" has a meaning of its own, so it cannot be a name`);
  return E.right(name);
});

const rowOf = <A>(table: Table<A>) => refined(Text, (text) => table.lookUp(text), `a ${table.kind}`);

/** A party member as a scenario has it. */
export function writtenMember(rules: Rulebook) {
  const baseSave = optional(Signed);
  return closed({
    name: Name,
    race: withDefault(rowOf(rules.races), 'human'),
    class: optional(rowOf(rules.classes)),
    level: withDefault(whole(1, LIMITS.level), 1),
    size: optional(Size),
    quadruped: optional(Flag),
    speed: optional(Count),
    naked: withDefault(Flag, false),
    abilities: withDefault(
      closed(byAbility((ability) => withDefault(whole(ability === 'con' ? 1 : 0, LIMITS.abilityScore), 10))),
      {},
    ),
    saves: withDefault(closed({ fort: baseSave, reflex: baseSave, will: baseSave }), {}),
    attack: optional(Signed),
    hp: optional(Positive),
    spellResistance: withDefault(Count, 0),
    gear: withDefault(gearList(rules), []),
    addictedTo: withDefault(list(rowOf(rules.drugs)), []),
  });
}

type WrittenMember = t.TypeOf<ReturnType<typeof writtenMember>>;

export function readMember(document: unknown, rules: Rulebook): Checked<Member> {
  return E.map((written: WrittenMember) => ({
    sheet: sheetOf(written, rules),
    gear: written.gear,
    addictedTo: [...new Set(written.addictedTo.map(({ id }) => id))],
  }))(decode(writtenMember(rules), document));
}

function sheetOf(written: WrittenMember, rules: Rulebook): Sheet {
  const { name, race, class: calling, level, abilities, saves, spellResistance } = written;
  const baseSave = (save: Save) =>
    saves[save] ?? (calling ? classSave(calling.goodSaves.includes(save), level) : 0);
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
    abilities: byAbility((ability) => abilities[ability]),
    saves: { fort: baseSave('fort'), reflex: baseSave('reflex'), will: baseSave('will') },
    attack: written.attack ?? Math.floor(level * (calling?.attackPerLevel ?? 0)),
    hp: written.hp ?? averageHp(calling?.hitDie ?? rules.characters.defaultHitDie, level, abilities.con),
    spellResistance,
  };
}

export function classSave(good: boolean, level: number): number {
  return good ? 2 + Math.floor(level / 2) : Math.floor(level / 3);
}

/** The whole hit die at first level, and its average after that. */
export function averageHp(hitDie: number, level: number, con: number): number {
  return Math.max(
    level,
    hitDie + Math.floor(((level - 1) * (hitDie + 1)) / 2) + level * modifierOfScore(con),
  );
}
