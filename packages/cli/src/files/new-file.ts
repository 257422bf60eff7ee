import { existsSync } from 'node:fs';
import { fail } from '../failure.ts';
import { createDurably } from './durable.ts';

/** Writes a file that its user will go on to edit, and so never over one that is there. */
export function createFile(path: string, text: string): void {
  if (existsSync(path)) fail(path, 'this file exists already, and is left as it is; choose another name');
  createDurably(path, [text]);
}
