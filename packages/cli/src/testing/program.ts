import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../../../../', import.meta.url));
export const PROGRAM = join(ROOT, 'dist/tallystone.js');

/** A folder with these files in it, which lasts for one test, and the built program to run there. */
export function folderWith(files: Readonly<Record<string, string | Uint8Array>> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'tallystone-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return {
    folder,
    path: (name: string) => join(folder, name),
    tallystone(this: void, ...args: readonly string[]) {
      const options = { cwd: folder, encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
      const { status, stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...args], options);
      return { status, stdout, stderr, json: (): unknown => JSON.parse(stdout) };
    },
  };
}
