import type { Command } from 'commander';
import { command, wholeNumber } from '../terminal/options.ts';
import type { WebOptions } from './web.ts';

export function addWebCommands(program: Command): void {
  command(
    program,
    'web [file]',
    'serve the workbench to a browser on this computer, open on a log or a scenario',
    'web',
    'web campaign.jsonl --port 8080',
  )
    .option('--port <n>', 'listen on this port; 0 is any that is free', wholeNumber(0, 65_535))
    .action(async (path: string | undefined, options: WebOptions) =>
      (await import('./web.ts')).web(path, options),
    );
}
