import { LIMITS } from '@tallystone/events/limits';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { USUAL_CHECK } from '../analysis/usual-check.ts';
import { command, forecasting, readingScenario, repeatable, wholeNumber } from '../terminal/options.ts';
import type { CheckOptions } from './check.ts';
import type { OddsOptions } from './odds.ts';
import type { LoadsOptions } from './loads.ts';
import type { SimulateOptions } from './simulate.ts';
import type { SweepOptions } from './sweep.ts';
import type { TuneOptions } from './tune.ts';

const STORIES = { usual: USUAL_CHECK.stories, most: LIMITS.checkStories };
const ACTIONS_IN_STORY = { usual: USUAL_CHECK.actions, most: LIMITS.checkActions };

/** A number, or a percentage such as `25%`. */
function figure(text: string): number {
  const [, digits = '', percent] = /^\s*(.*?)\s*(%)?\s*$/u.exec(text) ?? [];
  const value = digits === '' ? NaN : Number(digits.replaceAll(/,(?=\d{3})/gu, ''));
  if (Number.isFinite(value)) return percent ? value / 100 : value;
  throw new InvalidArgumentError('It should be a number such as 0.25, or a percentage such as 25%.');
}

function positiveFigure(text: string): number {
  if (figure(text) > 0) return figure(text);
  throw new InvalidArgumentError('It should be more than 0.');
}

/** The options of every command that makes a report. */
function reporting(subcommand: Command): Command {
  return subcommand
    .addOption(new Option('--markdown', 'print Markdown, for pasting').conflicts('json'))
    .option('--csv <file>', 'also write the figures to a CSV file')
    .option('--html <file>', 'also write a page with charts');
}

/** The options with which `rules` gives a drug's report card. */
export function profiling(subcommand: Command): Command {
  const implying = (flags: string, description: string) =>
    new Option(flags, description).implies({ profile: true });
  return subcommand
    .option('--profile', 'give the report card of a drug or a condition, or of several side by side')
    .addOption(implying('--markdown', 'print the profile as Markdown').conflicts('json'))
    .option('--csv <file>', 'write the table of gear or of drugs, or the profile of one drug, to a CSV file')
    .addOption(implying('--seed <seed>', "the seed of the profile's stories"))
    .addOption(
      implying('--runs <n>', 'how many of each to play (default: 2,500)').argParser(
        wholeNumber(1, LIMITS.profileRuns),
      ),
    );
}

function analysis(program: Command, name: string, description: string, ...examples: string[]): Command {
  return reporting(
    forecasting(readingScenario(command(program, `${name} <scenario>`, description, ...examples))),
  );
}

function sampling(subcommand: Command, usualRuns = '10,000, or 1,000 of an expedition'): Command {
  return subcommand
    .option('--runs <n>', `how many times to play it (default: ${usualRuns})`, wholeNumber(1))
    .option(
      '--precision <width>',
      'go on until no interval is wider than this, or until --runs',
      positiveFigure,
    )
    .option(
      '--workers <n>',
      'how many threads to use (default: every core, if the job is long)',
      wholeNumber(1, LIMITS.workers),
    );
}

function comparing(subcommand: Command): Command {
  return sampling(subcommand)
    .addOption(
      new Option('--exact', 'work out exact odds, in place of runs').conflicts(['runs', 'precision']),
    )
    .addOption(patient().implies({ exact: true }));
}

function byDay(): Option {
  return new Option(
    '--by-day [days]',
    'also give each measure day by day (default: for as long as the runs last)',
  ).argParser(wholeNumber(1, LIMITS.daysFollowed));
}

function patient(): Option {
  return new Option(
    '--patient',
    'spend the whole budget of exact odds, even on a story that looks too large',
  );
}

export function addAnalysisCommands(program: Command): void {
  addSimulate(program);
  addOdds(program);
  addSweep(program);
  addLoads(program);
  addTune(program);
  addCheck(program);
}

function addSimulate(program: Command): void {
  sampling(
    analysis(
      program,
      'simulate',
      'play a scenario many times, and give each measure with its 95% interval',
      'simulate examples/redoubt.yaml --runs 5000 --html redoubt.html',
      'simulate campaign.jsonl --do "fight party 6 orcs"',
    ),
  )
    .addOption(byDay())
    .action(async (path: string, options: SimulateOptions) =>
      (await import('./simulate.ts')).simulate(path, options),
    );
}

function addOdds(program: Command): void {
  analysis(
    program,
    'odds',
    'work out exact chances and whole distributions',
    'odds examples/far-from-home.yaml',
  )
    .addOption(byDay())
    .addOption(patient())
    .action(async (path: string, options: OddsOptions) => (await import('./odds.ts')).odds(path, options));
}

function addSweep(program: Command): void {
  comparing(
    analysis(
      program,
      'sweep',
      'compare variants of a scenario, on the same dice',
      'sweep examples/four-drugs.yaml --html four-drugs.html',
      'sweep examples/new-drug.yaml --vary drugs.owls-eye.addictionDc=8..16 --vary rulings.recovery=total,in-a-row',
      'sweep examples/new-drug.yaml --influence',
    ),
  )
    .option(
      '--vary <path=values>',
      'a range (8..16, or 100..500:100) or a list (a,b) to try (repeatable)',
      repeatable,
    )
    .option(
      '--baseline <cell>',
      "what to hold the others against: a variant's name, or PATH=VALUE (repeatable; default: the first)",
      repeatable,
    )
    .option('--intervals', 'add a table for each measure, with every interval')
    .addOption(byDay())
    .addOption(
      new Option('--influence', 'nudge every number that is used, and rank them by effect').conflicts([
        'vary',
        'baseline',
        'byDay',
      ]),
    )
    .action(async (path: string, options: SweepOptions) => (await import('./sweep.ts')).sweep(path, options));
}

function addLoads(program: Command): void {
  sampling(
    analysis(
      program,
      'loads',
      'compare load systems on an expedition: choices against bookkeeping, with gold and lives',
      'loads examples/open-table.yaml --html loads.html',
      'loads examples/open-table.yaml none stone-odd knave --runs 500',
    ),
    '200 for each system',
  )
    .argument('[systems...]', 'the load systems to play (default: all)')
    .action(async (path: string, systems: string[], options: LoadsOptions) =>
      (await import('./loads.ts')).loads(path, systems, options),
    );
}

function addTune(program: Command): void {
  comparing(
    analysis(
      program,
      'tune',
      'find the value that brings a measure nearest a target',
      'tune examples/new-drug.yaml --vary drugs.owls-eye.addictionDc=1..30 --measure "ever(Wren.drugs.owls-eye.addicted)" --target 25%',
    ),
  )
    .requiredOption('--vary <path=values>', 'the range (1..30) or list (a,b) to search', repeatable)
    .requiredOption('--target <figure>', 'the mean to aim at, such as 0.25 or 25%', figure)
    .action(async (path: string, options: TuneOptions) => (await import('./tune.ts')).tune(path, options));
}

function addCheck(program: Command): void {
  analysis(
    program,
    'check',
    'hunt for the shortest story that breaks a claim',
    'check examples/new-drug.yaml --always Wren.alive',
  )
    .option('--always <measure>', 'a claim that should never be false (repeatable)', repeatable)
    .option('--runs <n>', 'how many stories to try', wholeNumber(1, STORIES.most), STORIES.usual)
    .option(
      '--length <n>',
      'the most actions in a story',
      wholeNumber(1, ACTIONS_IN_STORY.most),
      ACTIONS_IN_STORY.usual,
    )
    .option('--actions <list>', 'use only these kinds of action, such as dose,downtime')
    .option('--drugs <list>', 'use only these drugs')
    .option('--out <file>', 'where to save a story that breaks a claim (default: counter-example.yaml)')
    .action(async (path: string, options: CheckOptions) => (await import('./check.ts')).check(path, options));
}
