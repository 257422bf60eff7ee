import type * as E from 'fp-ts/lib/Either.js';
import type { Complaint } from '../../scenario/yaml-file.ts';
import type { MappedDungeon } from './dungeon.ts';
import type { Entry, Reading } from './entry.ts';

/** One value of a file that another program wrote. */
export interface DataRecord {
  readonly value: unknown;
  readonly place: string;
}

/** A kind of JSON or YAML file. */
export interface DataFormat {
  /** Whether a file that has this record is of the format. */
  matches(value: unknown): boolean;
  read(
    records: readonly DataRecord[],
    reading: Reading,
  ): E.Either<Complaint, readonly (Entry | MappedDungeon)[]>;
}

const isObject = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null;

/** Other tools' fields come and go between versions, so a missing or misshapen one reads as undefined. */
export function field(data: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce((inner, key) => (isObject(inner) && Object.hasOwn(inner, key) ? inner[key] : undefined), data);
}

/** The first of these fields that is a number, or the text of one. */
export function numberAt(data: unknown, ...paths: readonly string[]): number | undefined {
  return paths
    .map((path) => field(data, path))
    .map((value) => (typeof value === 'string' && value.trim() !== '' ? Number(value) : value))
    .find((value): value is number => Number.isFinite(value));
}

/** The first of these fields that has text, or an empty one. */
export function textAt(data: unknown, ...paths: readonly string[]): string {
  const texts = paths.map((path) => field(data, path)).filter((value) => typeof value === 'string');
  return texts.map((text) => text.replaceAll(/\s+/gu, ' ').trim()).find((text) => text !== '') ?? '';
}

/** The elements of a list, or the values of a set of keys. */
export function listAt(data: unknown, path: string): readonly unknown[] {
  const value = field(data, path);
  return isObject(value) ? Object.values(value) : [];
}
