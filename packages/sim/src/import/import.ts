import type { Rulebook } from '@tallystone/core';
import { counted, LIMITS } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import * as RA from 'fp-ts/lib/ReadonlyArray.js';
import { defaultRules } from '../scenario/stand-ins.ts';
import { inReadingOrder, type Complaint, type SourceFile } from '../scenario/yaml-file.ts';
import { hasTooManyParts } from '../scenario/yaml-limits.ts';
import type { Entry } from './entry.ts';
import { partyOf } from './party.ts';
import { Remarks, type Remark } from './remarks.ts';
import type { RuleRow } from './rule-rows.ts';
import { rulesOf } from './ruleset.ts';
import { statBlocksIn } from './stat-block-text.ts';
import { readStatBlocks } from './stat-blocks.ts';
import { delimiterOf, readTables, type TableOptions } from './tables.ts';
import { yamlOf } from './yaml-text.ts';

export interface ImportOptions extends TableOptions {
  /** The rules to build on, and the path by which the result is to extend them. */
  readonly base?: { readonly rules: Rulebook; readonly path: string } | undefined;
}

/** The ids that an import adds to the rules, and those that the rules had already. */
export interface Added {
  readonly added: readonly string[];
  readonly replaced: readonly string[];
}

export interface Imported {
  /** A ruleset, or a scenario if there is a party. */
  readonly document: Readonly<Record<string, unknown>>;
  readonly yaml: string;
  readonly items: Added;
  readonly drugs: Added;
  readonly members: readonly string[];
  readonly remarks: readonly Remark[];
}

const NOTHING_KNOWN =
  'it has no stat block, and no header row with a column of names (Name, Item, Drug or Character) ' +
  'beside one such as Weight, Addiction DC or Level';

/** Reads tables and stat blocks as one whole, so that a party can carry the gear of another file. */
export function importFiles(
  files: readonly SourceFile[],
  options: ImportOptions = {},
): E.Either<readonly Complaint[], Imported> {
  const remarks = new Remarks();
  const { left: complaints, right: read } = RA.separate(
    files.map((file) => entriesOf(file, options, remarks)),
  );
  if (complaints.length > 0) return E.left(complaints);
  const entries = read.flat();
  const refuse = (message: string) =>
    E.left([
      ...inReadingOrder(remarks.all).filter(({ kind }) => kind !== 'assumed'),
      { place: files.map(({ name }) => name).join(', '), message },
    ]);

  const imported = rulesOf(entries, options.base?.rules ?? defaultRules());
  if (E.isLeft(imported)) return refuse(`too many rows are faulty to go on; the next: ${imported.left}`);
  const { items, drugs } = imported.right;
  const party = partyOf(entries, imported.right.rules);
  if (items.length + drugs.length + party.length === 0) return refuse('there is nothing here to import');

  const rules = { ...(options.base && { extends: options.base.path }), ...imported.right.document };
  const document = party.length === 0 ? rules : { ...(Object.keys(rules).length > 0 && { rules }), party };
  const yaml = yamlOf(document);
  if (yaml.length > LIMITS.fileBytes || hasTooManyParts(yaml))
    return refuse('the result would be too large to read back; import it in parts');
  return E.right({
    document,
    yaml,
    items: addedOf(items),
    drugs: addedOf(drugs),
    members: party.map(({ name }) => String(name)),
    remarks: inReadingOrder(remarks.all),
  });
}

function entriesOf(
  { name, text }: SourceFile,
  options: ImportOptions,
  remarks: Remarks,
): E.Either<Complaint, Entry[]> {
  const file = { name, text: plainText(text) };
  if (file.text.split('\n', LIMITS.importLines + 2).length > LIMITS.importLines + 1)
    return E.left({
      place: name,
      message: `a file to import can have ${counted(LIMITS.importLines, 'line')} at most`,
    });
  const delimiter = delimiterOf(file, options);
  if (delimiter !== undefined) return readTables(file, delimiter, options, remarks);
  return statBlocksIn(file.text).length > 0
    ? E.right(readStatBlocks(file, options.decimal, remarks))
    : E.left({ place: name, message: NOTHING_KNOWN });
}

/** With no byte-order mark, one kind of line end, one form of each accent, and no full-width digits. */
function plainText(text: string): string {
  return text
    .replace(/^\uFEFF/u, '')
    .replaceAll(/\r\n?/gu, '\n')
    .normalize('NFC')
    .replaceAll(/[０-９]/gu, (digit) => digit.normalize('NFKC'));
}

function addedOf(rows: readonly RuleRow[]): Added {
  const ids = (wanted: boolean) => rows.filter(({ isNew }) => isNew === wanted).map(({ id }) => id);
  return { added: ids(true), replaced: ids(false) };
}
