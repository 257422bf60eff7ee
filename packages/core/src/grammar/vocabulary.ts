import { nameKey, type Seat, type Who } from '@tallystone/events';
import type { View } from '../engine/game.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';
import { inQuotes, quoted } from './tokens.ts';

/** The names that an action or a measure may use. */
export interface Vocabulary {
  /** By seat. */
  readonly names: readonly string[];
  readonly rules: Rulebook;
  /** Those who join in the course of a script, and so have no seat when it starts. */
  readonly newcomers?: readonly string[];
  /** Whether there is an expedition to measure. */
  readonly hasExpedition?: boolean;
  /** The ids of the dungeon's rooms, or null if it is too faulty to tell. */
  readonly rooms?: () => readonly string[] | null;
  /** Whether the text comes from a log. It stands as it was accepted then, even if it would be refused if typed now. */
  readonly isRecorded?: boolean;
}

export function vocabularyOf({ state, rules }: View): Vocabulary {
  return {
    names: state.characters.map(({ sheet }) => sheet.name),
    rules,
    hasExpedition: state.expedition !== null,
    rooms: () => state.expedition?.site.rooms.map(({ id }) => id) ?? null,
  };
}

export function writeWho(who: Who | Seat, { names }: Vocabulary): string {
  return who === 'party'
    ? who
    : [who]
        .flat()
        .map((seat) => writeName(names[seat] ?? '', names))
        .join(',');
}

/** Words that some verb takes as a flag, wherever they stand. */
const FLAGS = new Set([
  'aid',
  'armoured',
  'armored',
  'carpet',
  'new',
  'outdoors',
  'everything',
  'up',
  'willing',
]);

/** Quotes keep a name from being read back as a flag, or as the start of a longer name. */
export function writeName(name: string, names: readonly string[]): string {
  const key = nameKey(name);
  const startsAnother = names.some(
    (other) => other.includes(' ') && other !== name && nameKey(other).startsWith(key),
  );
  return FLAGS.has(name.toLowerCase()) || startsAnother ? inQuotes(name) : quoted(name);
}
