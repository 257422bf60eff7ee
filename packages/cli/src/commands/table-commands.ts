import type { Command } from 'commander';
import { command, readingScenario, wholeNumber } from '../options.ts';
import type { RunOptions } from './run.ts';

/** A command's code is loaded only when it is run, so that the program starts quickly. */
export function addTableCommands(program: Command): void {
  readingScenario(
    command(
      program,
      'run <scenario>',
      'play a scenario once, and tell the story',
      'run examples/redoubt.yaml --run 7',
    ),
  )
    .option('--run <n>', 'which run of a batch to play', wholeNumber(1, 2 ** 32 - 1), 1)
    .action(async (path: string, options: RunOptions) => (await import('./run.ts')).run(path, options));
}
