import * as t from 'io-ts';
import { closed, optional } from '../codec/closed.ts';
import { Int, list, oneOf, Text } from '../codec/values.ts';
import { Member } from '../systems/setup.ts';
import { RuleChange } from '../systems/table.ts';
import { Command, TypedFaces } from './action.ts';
import { Event } from './event.ts';
import { Setup } from './setup.ts';

/** The layout of a log. An earlier release refuses a log whose header has a later one. */
export const LOG_FORMAT = 2;

/** Goes up in any release in which the same action, state, ruleset and dice give other events, or a stored shape changes. */
export const BEHAVIOUR_VERSION = 2;

/** The first line of a log: all that replay needs. */
export const Header = closed({
  tallystone: Int,
  /** The version of the rules' behaviour under which the opening was decided. */
  behaviour: Int,
  generator: Text,
  ...Setup.props,
  measures: list(closed({ label: Text, measure: Text })),
  opening: list(Event),
});
export type Header = t.TypeOf<typeof Header>;

/** A log outlives releases, so each line has the version of the one that wrote it. */
const line = { entry: Int, text: Text, behaviour: Int };

/** An action with the events that it caused. `text` is the command as one would type it. */
export const Entry = closed({
  ...line,
  command: Command,
  events: list(Event),
  /** How many events there were at the end of each step but the last. `ever`, `min` and `max` look there. */
  steps: list(Int),
});
export type Entry = t.TypeOf<typeof Entry>;

/** Takes back the latest action or amendment that still stands. */
export const Undo = closed({ ...line, undoes: Int, why: optional(Text) });
export type Undo = t.TypeOf<typeof Undo>;

/** Another action in place of entry `at`, none, or one more before it. */
export const Edit = closed({ how: oneOf('instead', 'drop', 'insert'), at: Int, action: optional(Text) });
export type Edit = t.TypeOf<typeof Edit>;

/** Changes to the rules or the party that hold from the start, with the party and the opening that they give. */
export const NewStart = closed({ changes: list(RuleChange), party: list(Member), opening: list(Event) });
export type NewStart = t.TypeOf<typeof NewStart>;

export const Amendment = closed({
  ...line,
  edit: optional(Edit),
  start: optional(NewStart),
  /** Real dice for the rolls that the edit brings about. */
  faces: list(TypedFaces),
  why: optional(Text),
  /** The entries that go differently now, under their own numbers. An inserted one has the amendment's. */
  redecided: list(Entry),
});
export type Amendment = t.TypeOf<typeof Amendment>;

/** A line after the header. */
export type LogLine = Entry | Undo | Amendment;

export function codecOfLine(line: object): t.Type<LogLine, unknown> {
  if ('undoes' in line) return Undo as t.Mixed;
  return ('edit' in line ? Amendment : Entry) as t.Mixed;
}

export function setupOf(header: Header): Setup {
  return Object.fromEntries(Object.entries(header).filter(([key]) => key in Setup.props)) as Setup;
}
