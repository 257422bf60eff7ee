import { Event, type RulesetDocument, type TimerKind } from '@tallystone/events';
import type { Immutable } from 'immer';
import type { TimerRule } from '../game/timers.ts';
import type { Hooks, Rulebook, Tables } from '../ruleset/rulebook.ts';
import type { Reducers } from '../state/reducer.ts';
import type { CharacterDraft, StateDraft } from '../state/state.ts';
import type { Chapter } from '../story/chapter.ts';
import type { Topic } from '../story/topic.ts';

/** The fields that a system adds to a character or to the state. */
export interface Slice<Draft> {
  readonly initial: Partial<Draft>;
  /** Field by field: a spread would give the copy another hidden class, and slow every rule that reads both. */
  copy(from: Immutable<Draft>, to: Draft): void;
  /** Puts each time on the clock that it holds through `move`. */
  moveTimes?(draft: Draft, move: (time: number) => number): void;
}

/** A count whose exact value is seldom needed. Until it is read, it may be capped after each event that raises it. */
export interface Statistic {
  readonly stat: string;
  readonly raisedBy: Event['type'];
  cap(state: StateDraft, event: Event, rules: Rulebook): void;
}

/** All that a rule system brings, but for its codecs. */
export interface System {
  /** Its part of the default ruleset, rulings included. */
  readonly defaults?: RulesetDocument;
  readonly houseFigures?: Tables['houseFigures'];
  readonly movedRules?: Tables['movedRules'];
  readonly character?: Slice<CharacterDraft>;
  readonly state?: Slice<StateDraft>;
  /** For its own events. */
  readonly reducers?: Partial<Reducers<Event['type']>>;
  /** For other systems' events, after their own reducers. */
  readonly reactions?: Partial<Reducers<Event['type']>>;
  readonly statistics?: readonly Statistic[];
  readonly actions?: Partial<Tables['actions']>;
  readonly verbs?: Partial<Tables['verbs']>;
  readonly phrasings?: Tables['phrasings'];
  readonly timers?: { readonly [Kind in TimerKind]?: TimerRule };
  readonly hooks?: Partial<Hooks>;
  readonly roots?: Tables['roots'];
  readonly story?: Chapter<never>;
  readonly topic?: Topic;
}
