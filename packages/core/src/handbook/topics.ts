import { characterTopic } from './characters.ts';
import { drugTopic } from './drugs.ts';
import { encounterTopic } from './encounters.ts';
import { expeditionTopic } from './expeditions.ts';
import { jetLagTopic } from './jet-lag.ts';
import { loadTopic } from './load.ts';
import { sleepTopic } from './sleep.ts';
import type { Statement, Topic } from './statement.ts';

export const TOPICS: readonly Topic[] = [
  sleepTopic,
  jetLagTopic,
  drugTopic,
  loadTopic,
  characterTopic,
  encounterTopic,
  expeditionTopic,
];

/** For a topic, a rule's title or a path of the ruleset, other words by which people look for it. */
export const SYNONYMS: Readonly<Record<string, readonly string[]>> = {
  items: [
    'gear',
    'equipment',
    'catalogue',
    'catalog',
    'weapons',
    'armour',
    'armor',
    'prices',
    'coins',
    'money',
  ],
  encumbrance: ['weight', 'carrying', 'carrying capacity', 'inventory', 'stones', 'pace', 'speed'],
  sleep: ['rest', 'resting', 'sleeping', 'sleep deprivation', 'healing', 'downtime'],
  Fatigue: ['exhaustion'],
  'jet lag': ['time zones'],
  drugs: ['doses', 'dosing'],
  characters: ['party'],
  'Saving throws': ['saves'],
  'Ability scores': ['abilities', 'stats'],
  'Hit points': ['hp'],
  'The dying': ['dying', 'death'],
  encounters: ['fights', 'fighting', 'battles', 'initiative'],
  'A chase': ['fleeing', 'pursuit'],
  expeditions: ['dungeons', 'delves'],
  Exploring: ['light'],
  'Traps and searching': ['searching', 'search'],
  Hunger: ['food', 'starvation'],
  hoards: ['treasure', 'loot'],
  spells: ['magic'],
};

export type SourcedStatement = Statement & { readonly source: string };

export function statementsOf({ statements, source }: Topic): SourcedStatement[] {
  return statements.map((statement) => ({ source, ...statement }));
}

export const STATEMENTS = TOPICS.flatMap(statementsOf);

export function meaningOf(ruling: string, reading: string | boolean): string {
  return TOPICS.find(({ readings }) => ruling in readings)?.readings[ruling]?.[String(reading)] ?? '';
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
