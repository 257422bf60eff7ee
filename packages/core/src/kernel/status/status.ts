import { perKey, Seat } from '@tallystone/events';
import { View } from '../game/game.ts';
import type { Vocabulary } from '../grammar/vocabulary.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';
import { readFields, type Fields } from './field.ts';

/** A part of the status that is no character's, such as `clock`. */
export interface Root {
  readonly fields: Fields;
  /** Whether `--json` prints it. By default it does. */
  readonly isShown?: (view: View) => boolean;
  /** Why a measure cannot start with it, if it cannot. */
  readonly whyMissing?: (vocabulary: Vocabulary) => string | null;
}

declare module '../ruleset/rulebook.ts' {
  interface Hooks {
    characterFields(who: Seat, rules: Rulebook): Fields;
  }
  interface Tables {
    readonly roots: Readonly<Record<string, Root>>;
  }
}

const fieldsBySeat = perKey((_rules: Rulebook): Fields[] => []);

export function characterFields(who: Seat, rules: Rulebook): Fields {
  return (fieldsBySeat(rules)[who] ??= rules.hooks.characterFields?.(who, rules) ?? {});
}

/** How things stand, as `--json` prints it. */
export function statusOf(view: View): Record<string, unknown> {
  const { state, rules } = view;
  const characters = state.characters.map(({ sheet }, who) => [sheet.name, characterFields(who, rules)]);
  const [first, ...others] = Object.entries(rules.tables.roots)
    .filter(([, { isShown }]) => isShown?.(view) ?? true)
    .map(([name, { fields }]) => [name, fields]);
  return readFields(
    Object.fromEntries([first ?? [], ['characters', Object.fromEntries(characters)], ...others]) as Fields,
    view,
  );
}

/** What a measure can start with, and the fields under each. */
export function statusRoots({ names, rules }: Vocabulary): ReadonlyMap<string, () => Fields> {
  return new Map([
    ...names.map((name, who) => [name, () => characterFields(who, rules)] as const),
    ...Object.entries(rules.tables.roots).map(([name, { fields }]) => [name, () => fields] as const),
  ]);
}
