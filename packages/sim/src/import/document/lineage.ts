import type { Rulebook } from '@tallystone/core';

/** Names that other editions have for the d20 races and classes. */
const OTHER_NAMES = new Map(
  Object.entries({
    drow: 'elf',
    eladrin: 'elf',
    duergar: 'dwarf',
    svirfneblin: 'gnome',
    hobbit: 'halfling',
    thief: 'rogue',
    'magic-user': 'wizard',
    'magic user': 'wizard',
    mage: 'wizard',
    illusionist: 'wizard',
    priest: 'cleric',
    ftr: 'fighter',
    bbn: 'barbarian',
    brd: 'bard',
    clr: 'cleric',
    drd: 'druid',
    mnk: 'monk',
    rgr: 'ranger',
    rog: 'rogue',
    sor: 'sorcerer',
    wiz: 'wizard',
  }),
);
const LONGEST_NAME = 3;

/** The race or class that a name has in it: `Stout Halfling`, `Gnome, Rock`, `Half-Elf (Drow)`. */
export function rowWithin(text: string, table: Rulebook['races' | 'classes']): string | undefined {
  const words = text.toLowerCase().match(/[\p{L}\d'’-]+/gu) ?? [];
  // Longer runs of words come first, and a half dwarf is no dwarf.
  const runs = Array.from({ length: LONGEST_NAME }, (_, shorter) =>
    words.flatMap((_word, start) => {
      const end = start + LONGEST_NAME - shorter;
      return end > words.length || words[start - 1] === 'half' ? [] : [words.slice(start, end).join(' ')];
    }),
  );
  return [text, ...runs.flat()]
    .map((name) => table.find(name) ?? table.find(OTHER_NAMES.get(name) ?? ''))
    .find((id) => id !== undefined);
}

export interface ClassLevels {
  readonly name: string;
  readonly level: number | undefined;
}

const LEVEL = /(?:\b(?:level|lvl|lv|l)\.? ?)?(\d+)(?:st|nd|rd|th)?(?:[ -]level\b)?/iu;

/** Reads `Monk 5`, `5th-level monk` and `Fighter 3 / Rogue 2`. */
export function classesIn(text: string): ClassLevels[] {
  const parts = text.split(/[/;&+]| and |(?<=\d),/u).map((part) => ({
    name: part
      .replace(LEVEL, ' ')
      .replaceAll(/\(\s*\)|^[\s,]+|[\s,]+$/gu, '')
      .trim(),
    level: Number(LEVEL.exec(part)?.[1]) || undefined,
  }));
  return parts.filter(({ name }) => name !== '');
}
