import * as E from 'fp-ts/lib/Either.js';
import { parse, YAMLParseError } from 'yaml';
import type { Complaint, SourceFile } from '../scenario/yaml-file.ts';
import { hasTooManyParts, tooManyParts } from '../scenario/yaml-limits.ts';
import type { DataRecord } from './entries/data.ts';

const JSON_START = /^\s*(?:\{\s*["}]|\[\s*[[{\]"\d])/u;
/** A key in small letters with keys or a list under it, which no table or stat block has. */
const YAML_SECTION = /^[a-z_]\w*:[ \t]*\n(?: +| *- )[\w'"-]+:/mu;

/** The records of a file of JSON, JSON lines or YAML. Undefined for any other text. */
export function recordsIn(file: SourceFile): E.Either<Complaint, DataRecord[]> | undefined {
  if (JSON_START.test(file.text)) return jsonRecords(file);
  return YAML_SECTION.test(file.text) ? yamlRecords(file) : undefined;
}

const parseJson = (text: string) => E.tryCatch((): unknown => JSON.parse(text), E.toError);
const recordsOf = (value: unknown, place: string) => [value].flat().map((one) => ({ value: one, place }));

function jsonRecords({ name, text }: SourceFile): E.Either<Complaint, DataRecord[]> {
  const whole = parseJson(text);
  if (E.isRight(whole)) return E.right(recordsOf(whole.right, name));
  const records: DataRecord[] = [];
  for (const [index, line] of text.split('\n').entries()) {
    if (line.trim() === '') continue;
    const [value, place] = [parseJson(line), `${name}:${index + 1}`];
    if (E.isRight(value)) records.push({ value: value.right, place });
    else {
      const [where, { message }] = records.length > 0 ? [place, value.left] : [name, whole.left];
      return E.left({
        place: where,
        message: `this is not valid JSON, and may have been cut short: ${message}`,
      });
    }
  }
  return E.right(records);
}

function yamlRecords({ name, text }: SourceFile): E.Either<Complaint, DataRecord[]> {
  if (hasTooManyParts(text)) return E.left({ place: name, message: tooManyParts() });
  return E.tryCatch(
    () => recordsOf(parse(text, { logLevel: 'error', uniqueKeys: false }), name),
    (error) => ({
      place: error instanceof YAMLParseError ? `${name}:${error.linePos?.[0].line ?? 1}` : name,
      message: `this is not valid YAML: ${E.toError(error).message.split(/ at line |\n/u)[0]}`,
    }),
  );
}
