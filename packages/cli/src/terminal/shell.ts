import { join } from 'shlex';

/** A command of ours that can be pasted into a shell, whatever its arguments hold. */
export function commandLine(...args: readonly string[]): string {
  return join(['tallystone', ...args]);
}
