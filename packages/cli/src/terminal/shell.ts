import { commandLine as installedCommandLine } from '@tallystone/views/command-line';

/** Under the checkout's own scripts the program is not on the path. */
const RUNNER = ['start', 'tallystone'].includes(process.env.npm_lifecycle_event ?? '') ? 'npx pnpm ' : '';

/** A command of ours on a file, to be pasted where this program was started. */
export function commandLine(command: string, path: string, ...more: readonly string[]): string {
  return RUNNER + installedCommandLine(command, path, ...more);
}
