import { allByTodaysRules, compare, sealedNext, vary, type Campaign } from '@tallystone/core';
import { LIMITS } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { append } from '../files/append.ts';
import { LogFile } from '../files/log-file.ts';
import { acted } from '../table/act.ts';
import { explanationOf } from '../table/explanation.ts';
import { editOf, startWith } from '../table/variation.ts';
import { orFailAt } from '../terminal/failure.ts';
import type { Play, StoryLine } from './play.ts';
import { logOf, playIn, storyLines } from './playback.ts';
import { asChanges, rethrow, sharing } from './plumbing.ts';
import { refuse, refuseUnknown, wholeOption } from './refuse.ts';

export interface Added extends Play {
  /** What this action brought about. */
  readonly told: readonly StoryLine[];
}

/** Decides an action as `tallystone do` would, and gives the log's text with that entry added. */
export function act(text: string, action: string): Added & { readonly log: string } {
  const log = logOf(text);
  const { line, story } = sharing(() => acted(log.campaign, action));
  const sealed = sealedNext(log, line);
  if (E.isLeft(sealed)) return refuse('log', sealed.left);
  const longer = `${text}${text.endsWith('\n') ? '' : '\n'}${sealed.right}`;
  return { ...playIn(logOf(longer)), told: storyLines(story), log: longer };
}

/** The same for a log on disk, which the program or the workbench may have open. It resolves once the entry is safe. */
export async function addToLog(path: string, action: string): Promise<Added> {
  const file = sharing(() => new LogFile(path));
  const { story } = await append(file, ({ campaign }) => acted(campaign, action)).catch(rethrow);
  return { ...playIn(file.log), told: storyLines(story) };
}

export interface WhatIfOptions {
  /** The entry to change, with one of `instead`, `insert` and `drop`. */
  readonly at?: number;
  readonly instead?: string;
  readonly insert?: string;
  readonly drop?: boolean;
  /** Values by path, as they are to have been from the start. */
  readonly set?: Readonly<Record<string, unknown>>;
  /** Takes back the GM's overrides. */
  readonly byTheBook?: boolean;
}

export interface WhatIf {
  readonly before: Play;
  readonly after: Play;
  /** The values of the status that end differently. */
  readonly outcomes: readonly { readonly path: string; readonly was: unknown; readonly now: unknown }[];
  /** The entries in which something else came about, with the lines that only one side tells. */
  readonly differences: readonly {
    readonly entry: number;
    readonly was: readonly StoryLine[];
    readonly now: readonly StoryLine[];
  }[];
  /** The entries that could no longer be played. */
  readonly impossible: readonly { readonly entry: number; readonly text: string }[];
}

/** Plays a log's campaign again on the same dice, with something changed. With no change, it does so by today's rules. */
export function whatIf(text: string, options: WhatIfOptions = {}): WhatIf {
  refuseUnknown(options, 'at', 'instead', 'insert', 'drop', 'set', 'byTheBook');
  const log = logOf(text);
  const { at, instead, insert, drop, byTheBook } = options;
  if (at === undefined && (instead ?? insert ?? (drop || undefined)) !== undefined)
    refuse('at', 'say which entry is to change');
  const varied = sharing(() => {
    const edit =
      at === undefined ? null : editOf(log.history, wholeOption('at', at, 1, LIMITS.runs), options);
    const { start } = startWith(log.campaign, asChanges(options.set));
    if (!edit && !start && !byTheBook) return allByTodaysRules(log.campaign);
    return orFailAt(edit?.how ?? 'set', vary(log.campaign, { edit, start, byTheBook }));
  });
  const { outcomes, differences, impossible } = compare(varied, Infinity);
  const play = (campaign: Campaign) => playIn(log, campaign);
  return {
    before: play(log.campaign),
    after: play(varied.after),
    outcomes,
    differences: differences.map(({ entry, was, now }) => ({
      entry,
      was: storyLines(was?.lines ?? []),
      now: storyLines(now?.lines ?? []),
    })),
    impossible,
  };
}

export interface Reason {
  readonly text: string;
  readonly because: readonly Reason[];
}

export interface Explanation {
  readonly title: string;
  /** When it was, and what has become of it since. */
  readonly context: readonly string[];
  readonly story: readonly StoryLine[];
  /** An entry's rolls, or a value's chain of causes. */
  readonly reasons: readonly Reason[];
  readonly rules: readonly { readonly title: string; readonly text: string; readonly source: string }[];
  /** The rulings whose other reading would have made a difference here. */
  readonly rulings: readonly Reason[];
}

/** Why an entry went as it did, or why a path of the status has its value: now, or after entry `at`. */
export function explain(
  text: string,
  subject: number | string,
  options: { readonly at?: number; readonly who?: string } = {},
): Explanation {
  refuseUnknown(options, 'at', 'who');
  const log = logOf(text);
  const at =
    options.at === undefined ? undefined : wholeOption('at', options.at, 0, log.history.lines.length);
  const all = /^#?\d+$/u.test(String(subject));
  const explained = sharing(() => explanationOf(log, String(subject), { at, who: options.who, all }));
  return { ...explained, story: storyLines(explained.story) };
}
