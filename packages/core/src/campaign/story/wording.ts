import type { Entry, Event, Roll } from '@tallystone/events';
import { dayOf, timeOfDay } from '../../kernel/state/calendar.ts';
import type { Sentence, Tone } from '../../kernel/story/chapter.ts';
import type { Scene } from '../../kernel/story/scene.ts';
import { TABLES } from '../../rules/index.ts';

/** A statement of fact, with the reasons for it beneath. */
export interface Point {
  readonly text: string;
  readonly tone: Tone;
  readonly because: readonly Point[];
}

export function point(text: string, because: readonly Point[] = [], tone: Tone = 'plain'): Point {
  return { text, tone, because };
}

export function dayAndTime(at: number): string {
  return `day ${dayOf(at)}, ${timeOfDay(at)}`;
}

/** `entry 12, “wait 2h”`. */
export function entryNamed({ entry, text }: Entry): string {
  return `entry ${entry}, “${text}”`;
}

/** "2d4 = 2 + 3, typed". */
export function facesOf({ sides, faces, typed }: Roll): string {
  const origin = (real: boolean | undefined) => (real ? 'typed' : 'seeded');
  const dice = `${faces.length > 1 ? faces.length : ''}d${sides}`;
  if (typed.every((real) => real === typed[0])) return `${dice} = ${faces.join(' + ')}, ${origin(typed[0])}`;
  return `${dice} = ${faces.map((face, die) => `${face} ${origin(typed[die])}`).join(' + ')}`;
}

/** What the story says of one event, given the scene just after it. */
export function sentenceOf(event: Event, scene: Scene): Point | null {
  const tellers: Partial<Record<string, (event: never, scene: Scene) => Sentence | null>> =
    TABLES.story.events;
  const sentence = tellers[event.type]?.(event as never, scene);
  if (!sentence) return null;
  const { subject, text, tone } = sentence;
  if (subject === null) return point(text, [], tone);
  return point(`${scene.name(subject)} ${text.replaceAll(/\{([^{|}]*)\|[^{|}]*\}/gu, '$1')}`, [], tone);
}

/** A value of the status, in a sentence or a table. */
export function shownStatus(value: unknown): string {
  if (value === null || value === undefined) return '-';
  if (Array.isArray(value)) return value.join(', ') || 'nothing';
  if (typeof value === 'number') return String(Number(value.toFixed(2)));
  return typeof value === 'string' ? value : JSON.stringify(value);
}
