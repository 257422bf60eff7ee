import type { Command } from 'commander';
import { command, forecasting, readingScenario, wholeNumber } from '../terminal/options.ts';
import { addDisputeCommands } from './dispute-commands.ts';
import type { ReplayOptions } from './replay.ts';
import type { RunOptions } from './run.ts';
import type { VerifyOptions } from './verify.ts';

const BRIEF = 'leave out the rolls and the blow-by-blow';

/** A command's code is loaded only when it is run, so that the program starts quickly. */
export function addTableCommands(program: Command): void {
  forecasting(
    readingScenario(
      command(
        program,
        'run <scenario>',
        'play a scenario once, and tell the story',
        'run examples/redoubt.yaml --run 7',
        'run party.yaml --log campaign.jsonl',
      ),
    ),
  )
    .option('--run <n>', 'which run of a batch to play', wholeNumber(1, 2 ** 32 - 1), 1)
    .option('--brief', BRIEF)
    .option('--log <file>', 'keep the run as a new log; with no script, this starts a campaign')
    .action(async (path: string, options: RunOptions) => (await import('./run.ts')).run(path, options));

  command(program, 'replay <log>', 'tell a log again, with no dice', 'replay campaign.jsonl --at 12')
    .option('--at <n>', 'stop after this entry, as the campaign stood then', wholeNumber(0))
    .option('--brief', BRIEF)
    .option('--corrected', 'with --at, apply the corrections that were made later')
    .action(async (path: string, options: ReplayOptions) =>
      (await import('./replay.ts')).replay(path, options),
    );

  command(program, 'verify <log>', 'check a log’s hashes, and decide it again', 'verify campaign.jsonl')
    .option('--salvage <file>', 'copy all that is sound to a new log')
    .action(async (path: string, options: VerifyOptions) =>
      (await import('./verify.ts')).verify(path, options),
    );

  command(
    program,
    'do <log> <action...>',
    'add one action to a campaign',
    'do campaign.jsonl dose Brakka snakeweed d20=11',
  )
    // A penalty such as -1d4 is a word of the action, though it starts as an option does.
    .allowUnknownOption()
    .action(async (path: string, words: string[], options: { json?: boolean }, typed: Command) => {
      const option = [path, ...words].find((word) => /^--?(?!d\d)[a-z]/iu.test(word));
      if (option !== undefined) typed.error(`error: unknown option '${option}'`);
      return (await import('./do.ts')).doAction(path, words, options);
    });

  command(program, 'play <log>', 'add actions to a campaign at a prompt', 'play campaign.jsonl').action(
    async (path: string, options: { json?: boolean }) => (await import('./play.ts')).play(path, options),
  );

  addDisputeCommands(program);
}
