import * as t from 'io-ts';
import { Command, TypedFaces } from './action.ts';
import { closed, optional } from './codec/closed.ts';
import { Int, list, oneOf, Text } from './codec/values.ts';
import { Event } from './event.ts';
import { Setup } from './setup.ts';

/** The layout of a log. A key that a later release adds needs a default, so that older logs still decode. */
export const LOG_FORMAT = 1;

/** The first line of a log: all that replay needs. */
export const Header = closed({
  tallystone: Int,
  /** The version of the rules' behaviour under which the entries were decided. */
  behaviour: Int,
  generator: Text,
  ...Setup.props,
  measures: list(closed({ label: Text, measure: Text })),
  opening: list(Event),
});
export type Header = t.TypeOf<typeof Header>;

/** An action with the events that it caused. `text` is the command as one would type it. */
export const Entry = closed({ entry: Int, text: Text, command: Command, events: list(Event) });
export type Entry = t.TypeOf<typeof Entry>;

/** Takes back the latest action or amendment that still stands. */
export const Undo = closed({ entry: Int, text: Text, undoes: Int, why: optional(Text) });
export type Undo = t.TypeOf<typeof Undo>;

/** Another action in place of entry `at`, none, or one more before it. */
export const Edit = closed({ how: oneOf('instead', 'drop', 'insert'), at: Int, action: optional(Text) });
export type Edit = t.TypeOf<typeof Edit>;

export const Amendment = closed({
  entry: Int,
  text: Text,
  edit: Edit,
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
