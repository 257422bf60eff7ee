import {
  allByTodaysRules,
  changesAnything,
  compare,
  differsAtAll,
  type Comparison,
  tryReadings,
  vary,
  whyNotAdopted,
  type Varied,
} from '@tallystone/core';
import { problemsText, type Checked, type Edit } from '@tallystone/events';
import { chosenAfresh, oddsEachWay, type OddsEachWay } from '@tallystone/sim';
import {
  comparisonAccount,
  oddsSection,
  readingsAccount,
  rulingSentences,
  verdictOf,
} from '@tallystone/views/dispute';
import * as E from 'fp-ts/lib/Either.js';
import { withLog, type LogFile } from '../files/log-file.ts';
import { share, type ShareOptions } from '../table/share.ts';
import { editOf, startWith, type EditOptions } from '../table/variation.ts';
import { fail, orFailAt } from '../terminal/failure.ts';
import { commandLine } from '../terminal/shell.ts';
import { logJson } from './report.ts';

export const MOST_DIFFERENCES = 4;
export const MOST_IN_LIST = 8;
/** Enough for a share to within three in 100. */
const USUAL_RUNS = 1000;

export interface WhatifOptions extends EditOptions, ShareOptions {
  readonly at?: number;
  readonly set?: readonly string[];
  readonly byTheBook?: boolean;
  readonly readings?: boolean;
  readonly newRules?: boolean;
  readonly odds?: boolean;
  readonly runs?: number;
  readonly measure?: readonly string[];
  readonly afresh?: boolean;
  readonly all?: boolean;
}

export function whatif(path: string, options: WhatifOptions): Promise<void> {
  const { at, instead, insert, drop, set, byTheBook, readings, newRules } = options;
  const edits = instead !== undefined || insert !== undefined || drop === true;
  const varies = at !== undefined || set !== undefined || byTheBook === true;
  if (edits && at === undefined) fail('whatif', 'say which entry is to change, with --at N');
  if (readings && varies)
    fail('--readings', 'it tries the rulings on the campaign as it stands, so it goes alone');
  if (newRules && (varies || readings))
    fail(
      '--new-rules',
      'it goes alone; with a change, today’s rules already decide all that the change bears on',
    );
  if (!varies && (options.odds || options.afresh))
    fail(options.odds ? '--odds' : '--afresh', 'it goes with a change: give --at or --set');
  const show = varies ? showVariation : showNewRules;
  return withLog(path, (file) => (readings ? showReadings : show)(file, options));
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

/** With no change given, the only one that there can be is the release's. */
function showNewRules(file: LogFile, options: WhatifOptions): Promise<void> {
  const varied = allByTodaysRules(file.campaign);
  if (!differsAtAll(varied)) return showComparison(file, 'nothing were changed', varied, options, () => []);
  const adoption = () => howToAdopt(varied, null, commandLine('amend', file.path, '--new-rules'));
  return showComparison(file, 'today’s rules had decided everything', varied, options, adoption);
}

function showComparison(
  { log }: LogFile,
  supposed: string,
  varied: Varied,
  options: WhatifOptions,
  afterword: (comparison: Comparison) => string[],
  odds: OddsEachWay | null = null,
): Promise<void> {
  // Once the tactics have chosen otherwise, later entries have nothing to be held against.
  const comparison = compare(varied, options.afresh ? 1 : options.all ? Infinity : MOST_DIFFERENCES);
  const sides = { was: 'As played', now: 'What if' };
  const { title, context, sections } = comparisonAccount(
    `What if ${supposed}?`,
    comparison,
    sides,
    options.all ? Infinity : MOST_IN_LIST,
  );
  const verdict = verdictOf(comparison);
  const method =
    options.afresh && verdict !== null
      ? ['The tactics choose afresh after the change, on the campaign’s seeded dice.', ...context.slice(1)]
      : context;
  const account = {
    title,
    context: [...(verdict === null ? [] : [verdict]), ...rulingSentences(varied), ...method],
    sections: [...(odds ? [oddsSection(odds)] : []), ...sections],
  };
  const document = () => ({
    verdict,
    before: logJson(log),
    after: logJson(log, varied.after),
    ...comparison,
    odds,
  });
  return share(account, document, options, afterword(comparison));
}

function showVariation(file: LogFile, options: WhatifOptions): Promise<void> {
  const { path, log, campaign } = file;
  const { at, set = [], byTheBook } = options;
  const edit = at === undefined ? null : editOf(log.history, at, options);
  const { start } = startWith(campaign, set);
  const asLogged = orFailAt(`--${edit?.how}`, vary(campaign, { edit, start, byTheBook }));
  const { afresh = false, runs = USUAL_RUNS, measure: measures = [] } = options;
  if (afresh && (campaign.setup.site === null || campaign.setup.dice === 'table'))
    fail('--afresh', 'it needs a campaign that began with an expedition, on seeded dice');
  const orFailAs = <A>(option: string, checked: Checked<A>) =>
    orFailAt(option, E.mapLeft(problemsText)(checked));
  const odds = options.odds
    ? orFailAs('--odds', oddsEachWay(asLogged, { runs, edit, afresh, measures }))
    : null;
  const varied = afresh ? orFailAs('--afresh', chosenAfresh(asLogged, edit)) : asLogged;

  const suppositions = [
    ...(edit ? [supposition(edit)] : []),
    ...set.map((text) => text.replace(/\s*=\s*/u, ' were ')),
    ...(byTheBook ? ['the GM had gone by the book'] : []),
  ];
  return showComparison(
    file,
    suppositions.join(', and '),
    varied,
    options,
    (comparison) => {
      const { release } = comparison;
      const matters = [comparison, release].some(
        ({ differences, outcomes }) => differences.length + outcomes.length > 0,
      );
      return [
        ...(comparison.impossible.length > 0 && campaign.setup.site && !afresh
          ? ['', 'To let the party’s tactics choose afresh after the change, add --afresh.']
          : []),
        ...(matters && !byTheBook && !afresh
          ? howToAdopt(varied, edit, amendCommand(path, varied, edit, set))
          : []),
        ...(release.kept.length > 0 ? ['', ...newRulesAdvice(path)] : []),
      ];
    },
    odds,
  );
}

export function newRulesAdvice(path: string): string[] {
  return [
    `To see the whole campaign by today’s rules, on the same dice: ${commandLine('whatif', path, '--new-rules')}`,
    `To adopt that: ${commandLine('amend', path, '--new-rules')}`,
  ];
}

function supposition({ how, at, action }: Edit): string {
  if (how === 'drop') return `entry ${at} had not happened`;
  return how === 'insert' ? `"${action}" had come before entry ${at}` : `entry ${at} had been "${action}"`;
}

/** The one amendment that makes the same variation. */
function amendCommand(path: string, varied: Varied, edit: Edit | null, set: readonly string[]): string {
  return commandLine(
    'amend',
    path,
    ...(edit ? [String(edit.at), `--${edit.how}`, ...(edit.action === null ? [] : [edit.action])] : []),
    ...set.flatMap((text) => ['--set', text]),
    ...(varied.drift.redecided.length > 0 ? ['--new-rules'] : []),
  );
}

function howToAdopt(varied: Varied, edit: Edit | null, command: string): string[] {
  const objection = whyNotAdopted(varied, edit);
  const lead =
    objection === null ? 'To adopt this:' : `This cannot be adopted as it stands, since ${objection}.`;
  return ['', `The log is untouched. ${lead}`, `  ${command}`];
}
