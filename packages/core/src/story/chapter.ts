import type { Action, ActionOf, Event, EventOf, RefusalReason, Seat } from '@tallystone/events';
import type { Scene } from './scene.ts';

export type Tone = 'plain' | 'roll' | 'good' | 'bad';

/**
 * A sentence of the story. With a `subject` the name goes in front, and the same sentence about several
 * characters is told once, for which `{sleeps|sleep}` gives the singular and the plural.
 */
export interface Sentence {
  readonly subject: Seat | null;
  readonly text: string;
  readonly tone: Tone;
}

const inTone =
  (tone: Tone) =>
  (text: string, subject: Seat | null = null): Sentence => ({ subject, text, tone });

export const plain = inTone('plain');
export const aside = inTone('roll');
export const good = inTone('good');
export const bad = inTone('bad');

export const untold = (): null => null;

/** Names a thing that has an id: a roll by its rule, a modifier by its source. */
export type Phrase = (about: string, scene: Scene) => string;

/** All the words that one rule system needs. Events hold only ids, so wording can change under an old log. */
export interface Chapter<Types extends Event['type'], Reasons extends RefusalReason = never> {
  /** The scene shows the state just after the event. */
  readonly events: { readonly [Type in Types]: (event: EventOf<Type>, scene: Scene) => Sentence | null };
  /** For actions that their events do not tell well enough. The scene shows the state before. */
  readonly actions?: {
    readonly [Type in Action['type']]?: (action: ActionOf<Type>, scene: Scene) => Sentence | null;
  };
  /** What each rule's dice are rolled for: "against addiction". */
  readonly rolls?: Readonly<Record<string, Phrase>>;
  /**
   * How each rule's dice are shown: on a line of their own, with the sentence that tells what came of them, or not
   * at all. By default saves and checks get a line, other dice go inline, and a chance that fails goes untold.
   */
  readonly shown?: Readonly<Record<string, 'line' | 'inline' | 'never'>>;
  readonly modifiers?: Readonly<Record<string, Phrase>>;
  readonly refusals: { readonly [Reason in Reasons]: (name: string, about: string, scene: Scene) => string };
  /** Remarks on what follows from the events of one moment without being an event, such as a change of pace. */
  readonly aftermath?: (before: Scene, after: Scene) => readonly Sentence[];
}
