import { LIMITS, signed, singular } from '@tallystone/events';
import { splitAt } from '../entries/cells.ts';
import { sum } from '../entries/numbers.ts';
import { quote, type Remarker } from '../entries/remarks.ts';
import { passagesIn } from './blocks.ts';
import { diceOfRange, figureIn, type Attack, type MonsterFigures } from './monster.ts';

/** Each figure's labels, as patterns. Those with no bearing are here to end the passage before them. */
const SPELLINGS = {
  ac: 'AC|Armou?r Class',
  hitDice: 'HD|Hit Dice',
  attacks: String.raw`# ?(?:AT|At+k?|Attacks)|No\.? of Attacks|At+k?s?|ATK?|Attacks?`,
  damage: 'D(?= )|Dmg|DMG|Dam|DM|Damage(?:/Attacks?)?',
  thac0: 'THAC0|Thac0|THACO',
  bonus: 'AB|BHB|Attack Bonus',
  move: 'MV|Mv|Move|Movement',
  morale: 'ML|Ml|Morale',
  number: String.raw`NA|(?:Number|No\.?) (?:Appearing|Enc\.?)`,
  other:
    '(?:hp|HP)(?=:? ?\\d)|SV|Sv|Saves?(?: As)?|Saving Throws?|AL|Alignment|XP|CL/XP|TT|Treasure(?: Type)?|Special(?: Attacks| Defenses)?|SA|SD',
};
const ANY_LABEL = Object.values(SPELLINGS).join('|');
/** As in AD&D's books. These need their colon, since a name can be in capitals too. */
const IN_CAPITALS = ANY_LABEL.replaceAll(/(?<!\\)[a-z]/gu, (letter) => letter.toUpperCase());
const LABELS = new RegExp(
  String.raw`(?<=^|[\s(;,])(?:(?:${IN_CAPITALS}):|(?:${ANY_LABEL})(?::|(?![\p{L}])))`,
  'gu',
);

export type OldSchoolTexts = Partial<Readonly<Record<keyof typeof SPELLINGS, string>>>;

/** An AC and a THAC0 both become d20's by being taken from this, as in Old-School Essentials. */
const PIVOT = 19;
const ASCENDING_FROM = 10;
const HIT_DIE = 8;
const BY_WEAPON = '1d6';
const DAMAGE =
  /(\d*d\d+(?: ?[+-] ?\d+(?![\dd%]| ?p(?:oin)?t))?)|(\d+)-(\d+)|^(\d+)(?: ?(?:hp|pts?|points?))?(?: |$)/u;

/** `number` stands in for a number appearing that has no label. */
export function oldSchoolTexts(text: string, number?: string): OldSchoolTexts {
  const passages = [...passagesIn(text, LABELS)];
  const texts = Object.entries(SPELLINGS).map(([key, spellings]) => {
    const label = new RegExp(`^(?:${spellings.replaceAll(/\(\?=[^)]*\)| \??|\\\.\??/gu, '')})$`, 'iu');
    return [key, passages.find(([written]) => label.test(written))?.[1]];
  });
  const labelled = Object.fromEntries(texts) as OldSchoolTexts;
  return { ...labelled, number: labelled.number ?? number ?? '' };
}

/** Reads a monster of B/X, AD&D, Old-School Essentials, Swords & Wizardry or Basic Fantasy. */
export function oldSchoolMonster(texts: OldSchoolTexts, remark: Remarker): MonsterFigures {
  const { hp, count, plus } = hitDiceIn(texts.hitDice ?? '', remark);
  const written = leadingFigure(texts, 'ac', remark);
  const isAscending = written !== undefined && written >= ASCENDING_FROM;
  const ac = isAscending
    ? written
    : (figureIn(texts.ac, /\[(\d+)\]/u) ?? (written === undefined ? undefined : PIVOT - written));
  if (!isAscending && ac !== undefined && !texts.ac?.includes('['))
    remark('assumed', `its AC of ${written} is taken to descend, and is ${ac} here`);

  const thac0 = leadingFigure(texts, 'thac0', remark);
  const given =
    leadingFigure(texts, 'bonus', remark) ??
    figureIn(texts.attacks, /(?:^|\p{L} )([+-]\d+)(?: ?\(|$)/u) ??
    figureIn(texts.hitDice, /\(\+(\d+)\)/u) ??
    (thac0 === undefined ? undefined : PIVOT - thac0);
  // In B/X a monster of 1 Hit Die has a THAC0 of 19. The later games give +1 for each die.
  const bonus = given ?? (isAscending ? count : Math.max(0, count - (plus > 0 ? 0 : 1)));
  remark(
    'assumed',
    `its saves are a fighter's of its Hit Dice${given === undefined ? `, which also give it ${signed(bonus)} to hit` : ''}`,
  );
  const { move = '' } = texts;
  const paces = [move, move.replace(/^.*?\bfl(?:y|ying)?:? (?=\d)/iu, '')].flatMap(
    (way) => paceIn(way, isAscending) ?? [],
  );
  const morale = leadingFigure(texts, 'morale', remark);
  const isOn2d6 = morale !== undefined && morale >= 2 && morale <= 12;
  if (morale !== undefined && !isOn2d6) remark('unused', `its morale of ${morale} is not one for 2d6`);
  return {
    hp,
    ac,
    routines: [attacksIn(texts, bonus, remark)],
    others: {
      hitDice: Math.min(Math.max(1, count), LIMITS.level),
      pace: paces.length === 0 ? undefined : Math.max(...paces),
      morale: isOn2d6 ? morale : undefined,
      fort: 2 + Math.floor(count / 2),
      reflex: Math.floor(count / 3),
      will: Math.floor(count / 3),
      number: diceIn(texts.number?.replace(/^0 ?\(/u, '') ?? ''),
    },
  };
}

/** `7 (9 with a chief)` is 7. A number further into the text is about something else. */
function leadingFigure(
  texts: OldSchoolTexts,
  key: keyof OldSchoolTexts,
  remark: Remarker,
): number | undefined {
  const text = texts[key] ?? '';
  const figure = figureIn(text, /^(?:[\p{L} ]+\()?([+-]?\d+)/u);
  if (figure === undefined && !/^(?:-*|n\/a)$/iu.test(text))
    remark('left-out', `its ${key} is left out: ${quote(text)} is not a number`);
  return figure;
}

/** `3+1*`, `1-1`, `1/2`, `1d4 hp`. Stars mark special abilities. */
function hitDiceIn(text: string, remark: Remarker): { hp: string | undefined; count: number; plus: number } {
  const [, points] = /^(\d*d\d+(?:[+-]\d+)?|\d+(?:-\d+)?(?= ?(?:hp|hit point)))/iu.exec(text) ?? [];
  if (points !== undefined)
    return {
      hp: diceIn(points),
      count: /hp|hit point/iu.test(text) ? 0 : (figureIn(points, /^(\d+)d/u) ?? 1),
      plus: 0,
    };
  if (/^(?:1\/2|½|<1)/u.test(text)) return { hp: `1d${HIT_DIE / 2}`, count: 0, plus: 0 };
  const [, count, written = '0'] = /^(\d+)\**(?: ?([+-] ?\d+))?/u.exec(text) ?? [];
  if (count === undefined) return { hp: undefined, count: 0, plus: 0 };
  const modifier = Number(written.replace(' ', ''));
  // `6-8` is a range, and `1-1` is one die less one.
  const isRange = -modifier > Number(count);
  if (isRange || / to /u.test(text))
    remark('assumed', `of the Hit Dice ${quote(text)}, it is given ${count}`);
  const plus = isRange ? 0 : modifier;
  return { hp: `${count}d${HIT_DIE}${plus === 0 ? '' : signed(plus)}`, count: Number(count), plus };
}

function diceIn(text: string): string | undefined {
  const [, dice, least, most, fixed] = DAMAGE.exec(text) ?? [];
  return least === undefined
    ? (dice?.replaceAll(' ', '') ?? fixed)
    : diceOfRange(Number(least), Number(most));
}

/** In feet a turn. B/X gives `120' (40')`, AD&D `12"` or `12`, and Basic Fantasy the `40'` of a round. */
function paceIn(text: string, isAscending: boolean): number | undefined {
  const [, figure, feet, inRound] = /^[\p{L}: ]*(\d+) ?('|ft)?\.?(?: ?\((\d+))?/u.exec(text) ?? [];
  if (figure === undefined) return undefined;
  const speed = Number(figure);
  if (feet === undefined && inRound === undefined && speed < 30) return speed * 10;
  const isByTurn = isAscending
    ? speed >= 60 && speed === 3 * Number(inRound)
    : inRound !== undefined || speed >= 60;
  return isByTurn ? speed : speed * 3;
}

/** The first way of attacking that takes hit points. */
function attacksIn(
  { attacks = '1', damage = '' }: OldSchoolTexts,
  bonus: number,
  remark: Remarker,
): Attack[] {
  const written = `${attacks} ${damage}`.trim();
  if (
    /\bor\b|[+&] ?(?:\p{L}|\d+(?:d|%| \p{L}))|plus|special/iu.test(
      written.replaceAll(/or (?:by )?weapon[^,;)]*/giu, ''),
    )
  )
    remark('unused', `only the plain damage of one way of attacking is read from ${quote(written)}`);
  const ways = (text: string) => text.replaceAll(/[[\]]/gu, '').split(/,? or (?![^()]*\))/u);
  const routines = ways(attacks).map((way, index) => routineIn(way, ways(damage)[index] ?? '', bonus));
  return routines.find((routine) => routine.length > 0) ?? [];
}

/** The damage is in brackets after each attack, or in a list of its own by attack or by blow. */
function routineIn(attacks: string, damage: string, bonus: number): Attack[] {
  const parts = (text: string, joints: RegExp) => splitAt(',;', text.replaceAll(joints, ','));
  const harmOf = (text: string) =>
    diceIn(text.replace(/ \+ \d+d.*/u, '')) ?? (/weapon/iu.test(text) ? BY_WEAPON : undefined);
  const groups = parts(attacks, /(?:\/| and | \+ )(?![^()]*\))/gu).map((part) => {
    const [, count = '1', name = '', inBrackets = ''] =
      /^(\d+)?(?:-\d+| ?[×x] )?([^(]*)(?:\((.*))?/u.exec(part) ?? [];
    return {
      name: name.replace(/[+-]\d+/u, '').trim(),
      count: Math.min(Number(count), LIMITS.attacks),
      inBrackets,
    };
  });
  const harms = parts(damage, /(?:\/(?!round)| and )(?![^()]*\))/gu);
  const isByBlow = harms.length > groups.length && sum(groups.map(({ count }) => count)) > groups.length;
  const blows = isByBlow
    ? groups.flatMap((group) =>
        Array.from({ length: group.count }, () => ({ ...group, name: singular(group.name), count: 1 })),
      )
    : groups;
  return blows.flatMap(({ name, count, inBrackets }, index) => {
    const listed = harms[index] ?? (isByBlow ? harms.at(-1) : undefined);
    const dice = harmOf(listed ?? (damage === '' ? inBrackets || name : ''));
    return dice === undefined || count === 0 ? [] : [{ name, count, bonuses: [bonus], damage: dice }];
  });
}
