import {
  accessSync,
  constants,
  lstatSync,
  readlinkSync,
  realpathSync,
  statSync,
  type BigIntStats,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fail } from '../terminal/failure.ts';

const inputs = new Set<string>();
const purposes = new Map<string, string>();

/** The same for every name of one file, links included. */
export const identityOf = ({ dev, ino }: BigIntStats) => `${dev}:${ino}`;

export function noteInput(file: BigIntStats): void {
  inputs.add(identityOf(file));
}

export function isInput(file: BigIntStats): boolean {
  return inputs.has(identityOf(file));
}

/** Where a write to `path` would land, which no other output of this command may then use. */
export function reserveTarget(path: string, purpose: string): string {
  if (/(?:^|[/\\])$/u.test(path)) fail(path || '""', 'this is not the name of a file');
  const target = targetOf(path);
  accessSync(dirname(target), constants.W_OK);
  if ((purposes.get(target) ?? purpose) !== purpose)
    fail(path, 'this command already uses that file; choose another name');
  purposes.set(target, purpose);
  return target;
}

/** It follows a link even to a file that is not there yet. */
function targetOf(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  const folder = realpathSync.native(dirname(path));
  const isLink = lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  return isLink ? targetOf(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
}
