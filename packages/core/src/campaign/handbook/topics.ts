import { fieldOf } from '@tallystone/events';
import type { Ruling } from '../../kernel/ruleset/rulings.ts';
import type { Statement, Topic } from '../../kernel/story/topic.ts';
import { SYSTEMS } from '../../rules/index.ts';

export const TOPICS: readonly Topic[] = SYSTEMS.flatMap(({ topic }) => topic ?? []);

export const SYNONYMS = Object.fromEntries(TOPICS.flatMap(({ synonyms }) => Object.entries(synonyms ?? {})));

export type SourcedStatement = Statement & { readonly source: string };

export function statementsOf({ statements, source }: Topic): SourcedStatement[] {
  return statements.map((statement) => ({ source, ...statement }));
}

export const STATEMENTS = TOPICS.flatMap(statementsOf);

export function meaningOf({ name, meanings }: Ruling, reading: string | boolean): string {
  const own = fieldOf(meanings, String(reading));
  if (typeof own === 'string') return own;
  return TOPICS.find(({ readings }) => name in readings)?.readings[name]?.[String(reading)] ?? '';
}

/** Whether a dotted path is `start`, or lies under it. */
export function isUnder(path: string, start: string): boolean {
  return path === start || path.startsWith(`${start}.`);
}

const SECTIONS = TOPICS.flatMap((topic) =>
  Object.entries(topic.sections).map(([path, source]) => ({ path, topic, source: source ?? topic.source })),
).toSorted((a, b) => b.path.length - a.path.length);

/** The narrowest section that a path of the ruleset lies in. */
export function sectionOf(path: string): { readonly topic: Topic; readonly source: string } | undefined {
  return SECTIONS.find((section) => isUnder(path, section.path));
}
