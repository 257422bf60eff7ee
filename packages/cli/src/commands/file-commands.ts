import { Option, type Command } from 'commander';
import { command } from '../terminal/options.ts';
import type { ImportOptions } from './import.ts';

/** The commands that make a user's first files. */
export function addFileCommands(program: Command): void {
  command(
    program,
    'init [file]',
    'write a commented scenario to start from',
    'init',
    'init party.yaml',
  ).action(async (path: string | undefined, options: { json?: boolean }) =>
    (await import('./init.ts')).init(path ?? 'scenario.yaml', options),
  );

  command(
    program,
    'import <file...>',
    'turn tables, pasted stat blocks, Foundry actors and dungeon maps into a ruleset or a scenario',
    'import gear.csv drugs.txt --out house-rules.yaml',
    'import party.csv --rules house-rules.yaml --out party.yaml',
    'import hero.json dungeon.json --out delve.yaml',
    'import - < pasted.txt',
  )
    .option('--out <file>', 'write to this new file, and not to standard output')
    .option('--rules <file>', 'the ruleset that the result builds on')
    .addOption(
      new Option('--as <kind>', 'what a table lists, if its header leaves that open').choices([
        'gear',
        'drugs',
        'party',
        'monsters',
      ]),
    )
    .addOption(new Option('--decimal <mark>', 'what comes before the decimals').choices(['point', 'comma']))
    .option('--encoding <name>', 'such as windows-1252 or utf-16', 'utf-8')
    .option('--strict', 'write nothing if anything has to be left out')
    .action(async (paths: string[], options: ImportOptions) =>
      (await import('./import.ts')).importFiles(paths, options),
    );

  command(
    program,
    'schema',
    'print the JSON Schema of a scenario, for an editor',
    'schema > tallystone.schema.json',
  ).action(async () => (await import('./init.ts')).schema());
}
