import { dirname, relative, sep } from 'node:path';
import { counted, LIMITS } from '@tallystone/events';
import type { Complaint, SourceFile } from '@tallystone/sim';
import * as importer from '@tallystone/sim/import';
import { textOf } from '@tallystone/views/files';
import * as E from 'fp-ts/lib/Either.js';
import { checkNewFile, createFile } from '../files/new-file.ts';
import { orUnreadable, readBytes } from '../files/read-text.ts';
import { openRules } from '../files/scenario-file.ts';
import { EXIT, fail, Failure, orFail } from '../terminal/failure.ts';
import { inert, print, printJson, warn } from '../terminal/output.ts';
import { commandLine } from '../terminal/shell.ts';

export interface ImportOptions {
  readonly out?: string;
  readonly rules?: string;
  readonly as?: importer.TableKind;
  readonly decimal?: importer.DecimalMark;
  readonly encoding: string;
  readonly strict?: boolean;
  readonly json?: boolean;
}

const STANDARD_INPUT = 0;
const HEADINGS = { 'left-out': 'Could not be used', assumed: 'Assumed', unused: 'Passed over' } as const;

export async function importFiles(paths: readonly string[], options: ImportOptions): Promise<void> {
  const { out, rules, as, decimal, encoding } = options;
  if (out !== undefined) checkNewFile(out);
  const files = [];
  for (const path of paths) files.push(await read(path, encoding));
  const base = rules === undefined ? undefined : { rules: openRules(rules), path: asSeenFrom(out, rules) };
  const { yaml, ...imported } = orFail(importer.importFiles(files, { as, decimal, base }));
  const leftOut = imported.remarks.filter(({ kind }) => kind === 'left-out');
  if (options.strict && leftOut.length > 0) throw new Failure(leftOut);

  if (out !== undefined) createFile(out, [yaml]);
  if (leftOut.length > 0) process.exitCode = EXIT.checkFailed;
  if (options.json) return printJson(imported);
  if (out === undefined) print(yaml.trimEnd().split('\n').map(inert));
  for (const line of summary(imported, out)) warn(line);
}

async function read(path: string, encoding: string): Promise<SourceFile | importer.Workbook> {
  const name = path === '-' ? 'standard input' : path;
  if (/\.(?:xlsb?|ods|odt|numbers|docx?|pdf|png|jpe?g|zip)$/iu.test(path))
    fail(
      name,
      'a file of this kind cannot be imported; save a table as XLSX or CSV, or paste a stat block into a text file',
    );
  if (E.isLeft(E.tryCatch(() => new TextDecoder(encoding), String)))
    fail('--encoding', `unknown encoding "${encoding}"; try windows-1252 or utf-16`);
  const bytes = orUnreadable(name, readBytes(path === '-' ? STANDARD_INPUT : path, LIMITS.importBytes));
  if (/\.xls[xm]$/iu.test(path)) {
    const { readWorkbook } = await import('@tallystone/sim/workbook');
    return orFail(E.mapLeft((complaint: Complaint) => [complaint])(await readWorkbook(name, bytes)));
  }
  const advice =
    'save it as "CSV UTF-8", or give --encoding windows-1252 for Excel’s plain CSV or --encoding utf-16 for its "Unicode Text"';
  return {
    name,
    text: textOf(bytes, encoding) ?? fail(name, `its encoding is not ${encoding}; ${advice}`),
  };
}

/** `extends` is found from the file that has it, and is written the same on every system. */
function asSeenFrom(out: string | undefined, path: string): string {
  return relative(dirname(out ?? '.'), path).replaceAll(sep, '/');
}

function summary(
  { items, drugs, monsters, members, rooms, remarks }: Omit<importer.Imported, 'yaml'>,
  out: string | undefined,
): string[] {
  const lists = Object.entries(HEADINGS).flatMap(([kind, heading]) => {
    const lines = remarks
      .filter((remark) => remark.kind === kind)
      .map(({ place, message }) => `  ${place}: ${message}`);
    return lines.length === 0 ? [] : [`${heading}:`, ...lines];
  });
  const counts = [
    ...countsOf(items, 'item'),
    ...countsOf(drugs, 'drug'),
    ...countsOf(monsters, 'monster'),
    ...(rooms.length === 0 ? [] : [`a dungeon of ${counted(rooms.length, 'room')}`]),
    ...(members.length === 0 ? [] : [counted(members.length, 'character')]),
  ];
  const imported = `Imported ${counts.join(', ')}`;
  if (out === undefined) return [...lists, `${imported}. To keep the result, add --out FILE.`];
  const next =
    rooms.length > 0
      ? `To play it: ${commandLine('simulate', out)}`
      : members.length > 0
        ? `To see what they carry: ${commandLine('sheet', out)}`
        : `To play by it, give a scenario the line: rules: { extends: ${JSON.stringify(out)} }`;
  return [...lists, `${imported} into ${out}.`, next];
}

function countsOf({ added, replaced }: importer.Added, noun: string): string[] {
  return [
    ...(added.length === 0 ? [] : [counted(added.length, `new ${noun}`)]),
    ...(replaced.length === 0 ? [] : [`figures for ${counted(replaced.length, `known ${noun}`)}`]),
  ];
}
