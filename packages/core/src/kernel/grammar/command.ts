import {
  Count,
  LIMITS,
  NameIndex,
  oneOf,
  Text,
  unknownName,
  type Action,
  type Command,
  type TypedFaces,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { quoted } from './tokens.ts';
import { verbFor } from './verb.ts';
import { writeWho, type Vocabulary } from './vocabulary.ts';
import { Misreading, Words } from './words.ts';

const DIE_KEY = /^(?:(.+)\.)?d(\d+)$/iu;
const Result = oneOf('pass', 'fail');

/** Reads one line, in the grammar that scripts, the command line and the prompt share. */
export function parseCommand(
  line: string,
  vocabulary: Vocabulary,
  longest: number = LIMITS.lineLength,
): E.Either<Misreading, Command> {
  if (line.length > longest)
    return E.left(new Misreading(`an action can have ${longest} characters at most`));
  return unlessMisread(() => readCommand(new Words(line, vocabulary)));
}

/** Reads faces that come with no action: `d20=11,4 Brakka.d4=2`. */
export function parseFaces(line: string, vocabulary: Vocabulary): E.Either<Misreading, TypedFaces[]> {
  return unlessMisread(() => {
    const words = new Words(line, vocabulary);
    words.usage = 'd20=11,4';
    const faces = readAllFaces(words);
    words.finish();
    return faces;
  });
}

export function unlessMisread<A>(read: () => A): E.Either<Misreading, A> {
  try {
    return E.right(read());
  } catch (error) {
    if (error instanceof Misreading) return E.left(error);
    throw error;
  }
}

export function readCommand(words: Words): Command {
  const { vocabulary } = words;
  const verb = verbFor(words.name('action', vocabulary.rules.tables.verbNames, 1), vocabulary);
  words.usage = verb.usage;
  const action = verb.read(words);
  const faces = readAllFaces(words);
  const dc = words.option('dc', Count);
  const result = words.option('result', Result);
  const why = words.option('why', Text);
  words.finish();
  return { action, faces, override: dc === null && result === null ? null : { dc, result }, why };
}

/** Takes every option such as `d20=11,4` or `Brakka.d4=2`. */
function readAllFaces(words: Words): TypedFaces[] {
  return words.options((key) => DIE_KEY.test(key)).map(([key, value]) => readFaces(words, key, value));
}

function readFaces(words: Words, key: string, value: string): TypedFaces {
  const [, name, size] = DIE_KEY.exec(key) ?? [];
  const sides = Number(size);
  if (sides < 1 || sides > LIMITS.dieSides) words.fail(`${key}=: a die has 1 to ${LIMITS.dieSides} sides`);
  const faces = value.split(',').map((face) => {
    const shown = /^\s*\d+\s*$/u.test(face) ? Number(face) : 0;
    if (shown < 1 || shown > sides)
      words.fail(`${key}=${value}: a d${sides} shows 1 to ${sides}, not "${face.trim()}"`);
    return shown;
  });
  if (name === undefined) return { who: null, sides, faces };
  const { names } = words.vocabulary;
  const known = new NameIndex(names).find(name) ?? words.fail(unknownName('character', name, names));
  return { who: names.indexOf(known), sides, faces };
}

export function formatFaces({ who, sides, faces }: TypedFaces, vocabulary: Vocabulary): string {
  return `${who === null ? '' : `${writeWho(who, vocabulary)}.`}d${sides}=${faces.join(',')}`;
}

/** The line that `parseCommand` reads back as this command. */
export function formatCommand({ action, faces, override, why }: Command, vocabulary: Vocabulary): string {
  return [
    action.type,
    ...verbFor(action.type, vocabulary).write(action, vocabulary),
    ...faces.map((typed) => formatFaces(typed, vocabulary)),
    typeof override?.dc === 'number' && `dc=${override.dc}`,
    typeof override?.result === 'string' && `result=${override.result}`,
    why !== null && `why=${quoted(why)}`,
  ]
    .filter((word) => word !== false)
    .join(' ');
}

export function vocabularyAfter(action: Action, vocabulary: Vocabulary): Vocabulary {
  return verbFor(action.type, vocabulary).teaches?.(action, vocabulary) ?? vocabulary;
}
