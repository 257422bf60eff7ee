import type { Event, Part, Refusal, RefusalReason, Roll } from '@tallystone/events';
import { characterStory } from '../characters/story.ts';
import { clockStory } from '../clock/story.ts';
import { drugStory } from '../drugs/story.ts';
import { encounterStory } from '../encounter/story.ts';
import { expeditionStory } from '../expedition/story.ts';
import { inventoryStory } from '../inventory/story.ts';
import { jetLagStory } from '../jet-lag/story.ts';
import { sleepStory } from '../sleep/story.ts';
import { spellStory } from '../spells/story.ts';
import { tableStory } from '../table/story.ts';
import type { Chapter, Phrase } from './chapter.ts';
import { spaced, type Scene } from './scene.ts';

const CHAPTERS = [
  clockStory,
  characterStory,
  sleepStory,
  jetLagStory,
  spellStory,
  drugStory,
  inventoryStory,
  encounterStory,
  expeditionStory,
  tableStory,
] as const;

/** The events that `narrate` tells itself, since every rule system has them. */
export type Evidence = 'rolled' | 'saved' | 'checked' | 'chanced' | 'skipped';

type Book = Required<Chapter<Exclude<Event['type'], Evidence>, RefusalReason>>;

type Intersection<Union> = (Union extends unknown ? (part: Union) => void : never) extends (
  whole: infer All,
) => void
  ? All
  : never;

/** One part of every chapter. Its type has just what they have, so an event that none tells is a type error. */
const gathered = <Key extends keyof Book>(key: Key) =>
  Object.fromEntries(CHAPTERS.flatMap((chapter) => Object.entries(chapter[key] ?? {}))) as Intersection<
    NonNullable<(typeof CHAPTERS)[number][Key]>
  >;

export const BOOK: Book = {
  events: gathered('events'),
  actions: gathered('actions'),
  rolls: gathered('rolls'),
  shown: gathered('shown'),
  modifiers: gathered('modifiers'),
  refusals: gathered('refusals'),
  aftermath: (before, after) => CHAPTERS.flatMap((chapter) => chapter.aftermath?.(before, after) ?? []),
};

function phrase(phrases: Readonly<Record<string, Phrase>>, id: string, about: string, scene: Scene): string {
  return (Object.hasOwn(phrases, id) ? phrases[id]?.(about, scene) : undefined) ?? spaced(id);
}

export function rollPurpose({ rule, about }: Pick<Roll, 'rule' | 'about'>, scene: Scene): string {
  return phrase(BOOK.rolls, rule, about, scene);
}

export function modifierName({ source, about }: Part, scene: Scene): string {
  return phrase(BOOK.modifiers, source, about, scene);
}

export function refusalText({ reason, who, about }: Refusal, scene: Scene): string {
  return BOOK.refusals[reason](scene.name(who), about, scene);
}
