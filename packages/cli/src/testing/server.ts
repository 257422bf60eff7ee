import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { PROGRAM } from './program.ts';

export * from './program.ts';

/** Starts `tallystone web` in a folder, for one test. */
export async function serving(folder: string, ...args: readonly string[]) {
  const server = spawn(process.execPath, [PROGRAM, 'web', '--port', '0', ...args], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const stop = () => void server.kill();
  onTestFinished(stop);
  const [said] = (await once(server.stdout, 'data')) as [Buffer];
  return { url: /http:\S+/u.exec(String(said))?.[0] ?? '', stop };
}
