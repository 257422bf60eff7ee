#!/usr/bin/env node
import { ESCAPED, unescapedArguments } from '@tallystone/views/command-line';
import { Command, CommanderError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { addAnalysisCommands } from './commands/analysis-commands.ts';
import { addFileCommands } from './commands/file-commands.ts';
import { addGearCommands } from './commands/gear-commands.ts';
import { addTableCommands } from './commands/table-commands.ts';
import { addWebCommands } from './commands/web-commands.ts';
import { limitHeapGrowth } from './runtime/v8-flags.ts';
import { EXIT, Failure } from './terminal/failure.ts';
import { refuseRepeatedOptions } from './terminal/options.ts';
import { warn } from './terminal/output.ts';

const MOST_COMPLAINTS = 30;

// A reader that has had enough, such as `head`, is no error. The command still writes its files.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

const program = new Command('tallystone')
  .description(manifest.description)
  .version(manifest.version)
  .addHelpText(
    'after',
    `\nAfter "tallystone ${ESCAPED}", \\u0022 in an argument is a quotation mark, and so on.`,
  )
  .hook('preAction', limitHeapGrowth)
  .exitOverride();
addTableCommands(program);
addAnalysisCommands(program);
addGearCommands(program);
addFileCommands(program);
addWebCommands(program);
for (const subcommand of program.commands) refuseRepeatedOptions(subcommand);

try {
  await program.parseAsync(unescapedArguments(process.argv.slice(2)), { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT.badInput;
  else if (error instanceof Failure) {
    const { complaints } = error;
    for (const { place, message } of complaints.slice(0, MOST_COMPLAINTS)) warn(`${place}: ${message}`);
    if (complaints.length > MOST_COMPLAINTS) warn(`and ${complaints.length - MOST_COMPLAINTS} more`);
    process.exitCode = error.exitCode;
  } else throw error;
}
