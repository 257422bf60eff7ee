import { changesAnything, compare, tryReadings, vary, whyNotAdopted, type Varied } from '@tallystone/core';
import type { Edit } from '@tallystone/events';
import { comparisonAccount, readingsAccount } from '@tallystone/views/dispute';
import { withLog, type LogFile } from '../files/log-file.ts';
import { share, type ShareOptions } from '../table/share.ts';
import { editOf, startWith, type EditOptions } from '../table/variation.ts';
import { fail, orFailAt } from '../terminal/failure.ts';
import { commandLine } from '../terminal/shell.ts';
import { logJson } from './report.ts';

export const MOST_DIFFERENCES = 4;
export const MOST_IN_LIST = 8;

export interface WhatifOptions extends EditOptions, ShareOptions {
  readonly at?: number;
  readonly set?: readonly string[];
  readonly byTheBook?: boolean;
  readonly readings?: boolean;
  readonly all?: boolean;
}

export function whatif(path: string, options: WhatifOptions): Promise<void> {
  const { at, instead, insert, drop, set, byTheBook, readings } = options;
  const edits = instead !== undefined || insert !== undefined || drop === true;
  const varies = at !== undefined || set !== undefined || byTheBook === true;
  if (edits && at === undefined) fail('whatif', 'say which entry is to change, with --at N');
  if (readings && varies)
    fail('--readings', 'it tries the rulings on the campaign as it stands, so it goes alone');
  return withLog(path, (file) => (readings ? showReadings(file, options) : showVariation(file, options)));
}

function showReadings({ path, campaign }: LogFile, options: WhatifOptions): Promise<void> {
  const tried = tryReadings(campaign);
  const readings = tried.filter(changesAnything).map(({ ruling, reading, from, outcomes }) => {
    return {
      set: `${ruling.path}=${reading}`,
      ruling: ruling.name,
      inForce: ruling.inForce,
      reading,
      from,
      outcomes,
    };
  });
  const [first] = readings;
  const afterword = first
    ? ['', `To see one in full: ${commandLine('whatif', path, '--set', first.set)}`]
    : [];
  return share(readingsAccount(tried), () => ({ tried: tried.length, readings }), options, afterword);
}

function showVariation({ path, log, campaign }: LogFile, options: WhatifOptions): Promise<void> {
  const { at, set = [], byTheBook, all } = options;
  const edit = at === undefined ? null : editOf(log.history, at, options);
  const { start } = startWith(campaign, set);
  const varied = orFailAt(`--${edit?.how}`, vary(campaign, { edit, start, byTheBook }));

  const comparison = compare(varied, all ? Infinity : MOST_DIFFERENCES);
  const suppositions = [
    ...(edit ? [supposition(edit)] : []),
    ...set.map((text) => text.replace(/\s*=\s*/u, ' were ')),
    ...(byTheBook ? ['the GM had gone by the book'] : []),
  ];
  const title = `What if ${suppositions.join(', and ') || 'nothing were changed'}?`;
  const sides = { was: 'As played', now: 'What if' };
  const account = comparisonAccount(title, comparison, sides, all ? Infinity : MOST_IN_LIST);
  const document = () => ({ before: logJson(log), after: logJson(log, varied.after), ...comparison });
  const matters = comparison.differences.length + comparison.outcomes.length > 0 && !byTheBook;
  return share(account, document, options, matters ? howToAdopt(path, varied, edit, options) : []);
}

function supposition({ how, at, action }: Edit): string {
  if (how === 'drop') return `entry ${at} had not happened`;
  return how === 'insert' ? `"${action}" had come before entry ${at}` : `entry ${at} had been "${action}"`;
}

/** The one amendment that makes the same variation. */
function howToAdopt(path: string, varied: Varied, edit: Edit | null, { set = [] }: WhatifOptions): string[] {
  const command = commandLine(
    'amend',
    path,
    ...(edit ? [String(edit.at), `--${edit.how}`, ...(edit.action === null ? [] : [edit.action])] : []),
    ...set.flatMap((text) => ['--set', text]),
    ...(varied.drift.redecided.length > 0 ? ['--new-rules'] : []),
  );
  const objection = whyNotAdopted(varied, edit);
  const lead =
    objection === null ? 'To adopt this:' : `This cannot be adopted as it stands, since ${objection}.`;
  return ['', `The log is untouched. ${lead}`, `  ${command}`];
}
