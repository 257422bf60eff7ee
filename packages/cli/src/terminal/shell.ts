import { join } from 'shlex';

/** Under the checkout's own scripts the program is not on the path. */
const PROGRAM = ['start', 'tallystone'].includes(process.env.npm_lifecycle_event ?? '')
  ? ['npx', 'pnpm', 'tallystone']
  : ['tallystone'];

/** A command of ours on a file, which can be pasted into a shell whatever its arguments hold. */
export function commandLine(command: string, path: string, ...more: readonly string[]): string {
  return join([...PROGRAM, command, path.startsWith('-') ? `./${path}` : path, ...more]);
}
