import { Option, type Command } from 'commander';
import type { ExplainOptions } from '../table/explanation.ts';
import { command, repeatable, wholeNumber } from '../terminal/options.ts';
import type { AmendOptions } from './amend.ts';
import { profiling } from './analysis-commands.ts';
import type { HistoryOptions } from './history.ts';
import type { RulesOptions } from './rules.ts';
import type { UndoOptions } from './undo.ts';
import type { WhatifOptions } from './whatif.ts';

const FROM_THE_START = 'change a rule, or a value under party.NAME., from the start (repeatable)';

function editing(subcommand: Command): Command {
  return subcommand
    .option('--instead <action>', 'this action in place of the entry’s')
    .option('--insert <action>', 'this action just before the entry')
    .option('--drop', 'no action in place of the entry’s');
}

function sharing(subcommand: Command): Command {
  return subcommand
    .addOption(
      new Option('--markdown', 'print Markdown that fits a chat message of 2,000 characters').conflicts(
        'json',
      ),
    )
    .option('--html <file>', 'write one self-contained page')
    .hook('preAction', async (parsed) => (await import('../table/share.ts')).checkPage(parsed.opts()));
}

/** The commands that look back over a campaign, and correct it. */
export function addDisputeCommands(program: Command): void {
  command(
    program,
    'history <log>',
    'find an entry and its number',
    'history campaign.jsonl --who Brakka --grep addicted',
  )
    .option('--who <name>', 'only entries that concern this character')
    .option('--grep <text>', 'only entries with this text in their action or their story')
    .action(async (path: string, options: HistoryOptions) =>
      (await import('./history.ts')).history(path, options),
    );

  sharing(
    command(
      program,
      'explain <log> <entry-or-path>',
      'show why an entry went as it did, or why a number is what it is',
      'explain campaign.jsonl 12',
      'explain campaign.jsonl Brakka.load.pace',
    ),
  )
    .option('--who <name>', 'for an entry: only this character’s rolls')
    .option('--all', 'for an entry: every roll, however many')
    .option('--at <n>', 'for a path: its value just after this entry', wholeNumber(0))
    .action(async (path: string, subject: string, options: ExplainOptions) =>
      (await import('./explain.ts')).explain(path, subject, options),
    );

  const whatif = command(
    program,
    'whatif <log>',
    'play a campaign again with a change, on the same dice',
    'whatif campaign.jsonl --at 12 --instead "sleep party 8h"',
    'whatif campaign.jsonl --set rulings.dayWithoutUse=rolling',
    'whatif campaign.jsonl --readings',
  ).option('--at <n>', 'the entry that is to change', wholeNumber(1));
  sharing(editing(whatif))
    .option('--set <path=value>', FROM_THE_START, repeatable)
    .option('--by-the-book', 'leave out the GM’s overrides')
    .option('--readings', 'list the other readings of the rulings that would have changed the campaign')
    .option('--new-rules', 'let today’s rules decide all that an earlier release did')
    .option('--afresh', 'on an expedition, let the tactics choose what follows the change')
    .option('--odds', 'also give the odds each way, on fresh dice')
    .addOption(
      new Option('--runs <n>', 'how many times to play each way (default: 1,000)')
        .argParser(wholeNumber(1))
        .implies({ odds: true }),
    )
    .addOption(
      new Option('--measure <measure>', 'give the odds of this (repeatable)')
        .argParser(repeatable)
        .implies({ odds: true }),
    )
    .option('--all', 'list every difference, however many')
    .action(async (path: string, options: WhatifOptions) =>
      (await import('./whatif.ts')).whatif(path, options),
    );

  command(program, 'undo <log>', 'take back the latest entry, by adding one', 'undo campaign.jsonl')
    .option('--why <reason>', 'kept in the log')
    .action(async (path: string, options: UndoOptions) => (await import('./undo.ts')).undo(path, options));

  editing(
    command(
      program,
      'amend <log>',
      'correct an earlier entry, or the start, by adding one',
      'amend campaign.jsonl 12 --instead "sleep party 8h" --why "we misheard"',
      'amend campaign.jsonl --set rulings.dayWithoutUse=rolling',
      'amend campaign.jsonl --new-rules',
    ).argument('[n]', 'the entry’s number', wholeNumber(1)),
  )
    .option('--set <path=value>', FROM_THE_START, repeatable)
    .option(
      '--new-rules',
      'let today’s rules decide the old entries that the change bears on or, alone, all of them',
    )
    .option('--faces <faces>', 'real dice for the rolls that the change brings about, such as "d20=11,4"')
    .option('--why <reason>', 'kept in the log')
    .action(async (path: string, at: number | undefined, options: AmendOptions) =>
      (await import('./amend.ts')).amend(path, at, options),
    );

  const rules = command(
    program,
    'rules [topic-or-file...]',
    'show the rules in force, by default or in a scenario or a log, with their sources',
    'rules',
    'rules jet lag',
    'rules shadebane campaign.jsonl',
    'rules shadebane --profile',
    'rules shadebane --stat-block',
    'rules knave --yaml',
    'rules gear --csv gear.csv',
  );
  profiling(rules)
    .addOption(
      new Option('--stat-block', 'print a drug, or every drug, as a stat block').conflicts([
        'profile',
        'csv',
        'html',
      ]),
    )
    .addOption(
      new Option(
        '--yaml',
        'print a condition, a load system or any other named rule as a file to copy and change',
      ).conflicts(['profile', 'csv', 'html', 'statBlock']),
    )
    .option('--set <path=value>', 'change a rule (repeatable)', repeatable)
    .option('--html <file>', 'write one self-contained page')
    .action(async (words: string[], options: RulesOptions) =>
      (await import('./rules.ts')).rules(words, options),
    );
}
