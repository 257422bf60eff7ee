#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { addAnalysisCommands } from './commands/analysis-commands.ts';
import { addGearCommands } from './commands/gear-commands.ts';
import { addTableCommands } from './commands/table-commands.ts';
import { EXIT, Failure } from './failure.ts';
import { warn } from './terminal/output.ts';

const MOST_COMPLAINTS = 30;

// A reader that has had enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

const program = new Command('tallystone')
  .description(manifest.description)
  .version(manifest.version)
  .exitOverride();
addTableCommands(program);
addAnalysisCommands(program);
addGearCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT.badInput;
  else if (error instanceof Failure) {
    const { complaints } = error;
    for (const { place, message } of complaints.slice(0, MOST_COMPLAINTS)) warn(`${place}: ${message}`);
    if (complaints.length > MOST_COMPLAINTS) warn(`and ${complaints.length - MOST_COMPLAINTS} more`);
    process.exitCode = error.exitCode;
  } else throw error;
}
