import {
  actionsIn,
  Count,
  LIMITS,
  oneOf,
  signed,
  Signed,
  Text,
  type Action,
  type Command,
  type TypedFaces,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { couldBe } from './names.ts';
import { plainForms, startsWithSubject, withValuesRunOn } from './phrasing.ts';
import { QUOTATION, quoted } from './tokens.ts';
import { verbFor } from './verb.ts';
import { writeWho, type Vocabulary } from './vocabulary.ts';
import { Misreading, seatNamed, Words } from './words.ts';

const DIE_KEY = /^(?:(.+)\.)?d(\d+)$/iu;
const QUOTATION_OR_SEMICOLON = new RegExp(`(?<![\\p{L}\\d])(?:${QUOTATION})|;`, 'gu');
const Result = oneOf('pass', 'fail');

/** Reads one line, in the grammar that scripts, the command line and the prompt share. */
export function parseCommand(
  line: string,
  vocabulary: Vocabulary,
  longest: number = LIMITS.lineLength,
): E.Either<Misreading, Command> {
  if (line.length > longest)
    return E.left(new Misreading(`an action can have ${longest} characters at most`));
  if (vocabulary.isRecorded) return parsePlain(line, vocabulary);
  const plain = startsWithSubject(line, vocabulary) ? null : parsePlain(line, vocabulary);
  if (plain && E.isRight(plain)) return plain;
  const [asTyped, runOn] = [parseLoose(line, vocabulary), withValuesRunOn(line)];
  return E.isRight(asTyped) || runOn === line ? asTyped : parseLoose(runOn, vocabulary);
}

/** Takes a line that is put in another way, if it has only one meaning. */
function parseLoose(line: string, vocabulary: Vocabulary): E.Either<Misreading, Command> {
  return E.flatMap(
    unlessMisread(() => plainForms(line, vocabulary)),
    (forms) => {
      const readings = forms.map((form) =>
        typeof form === 'string' ? parsePlain(form, vocabulary) : E.left(form),
      );
      const meanings = new Set(
        readings.filter(E.isRight).map(({ right }) => formatCommand(right, vocabulary)),
      );
      if (meanings.size > 1) return E.left(new Misreading(couldBe(line.trim(), [...meanings])));
      return readings.find(E.isRight) ?? readings[0] ?? parsePlain(line, vocabulary);
    },
  );
}

function parsePlain(line: string, vocabulary: Vocabulary): E.Either<Misreading, Command> {
  return unlessMisread(() => {
    const clauses = clausesOf(line, vocabulary);
    const last = clauses.pop() ?? '';
    const earlier: Action[] = [];
    const wordsOf = (clause: string) =>
      new Words(
        clause,
        earlier.reduce((known, action) => vocabularyAfter(action, known), vocabulary),
      );
    for (const clause of clauses) {
      const words = wordsOf(clause);
      earlier.push(...readActions(words));
      words.finish();
    }
    return readCommand(wordsOf(last), earlier);
  });
}

/** A semicolon parts two actions only between verbs that chain, so that a note can hold one. */
function clausesOf(line: string, { rules }: Vocabulary): string[] {
  const chains = (clause: string) => {
    const type = rules.tables.verbNames.find(clause.trim().split(/\s/u, 1)[0] ?? '');
    return type !== undefined && rules.tables.verbs[type].chains === true;
  };
  if (!line.includes(';')) return [line];
  const cuts = [...line.matchAll(QUOTATION_OR_SEMICOLON)]
    .filter(([found]) => found === ';')
    .map(({ index }) => index);
  const clauses = [-1, ...cuts].map((cut, index) => line.slice(cut + 1, cuts[index]));
  return clauses.every(chains) ? clauses : [line];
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

function readActions(words: Words): Action[] {
  const { vocabulary } = words;
  const verb = verbFor(words.name('action', vocabulary.rules.tables.verbNames, 1), vocabulary);
  words.usage = verb.usage;
  return [verb.read(words)].flat();
}

export function readCommand(words: Words, earlier: readonly Action[] = []): Command {
  const [action = words.missing('the action'), ...later] = [...earlier, ...readActions(words)];
  const further = later.length > 0 ? later : null;
  const faces = readAllFaces(words);
  const dc = words.option('dc', Count);
  const result = words.option('result', Result);
  const bonus = words.option('bonus', Signed);
  const why = words.option('why', Text);
  words.finish();
  return {
    action,
    further,
    faces,
    override: (dc ?? result ?? bonus) === null ? null : { dc, result, bonus },
    why,
  };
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
  return { who: seatNamed(name, words.vocabulary), sides, faces };
}

export function formatFaces({ who, sides, faces }: TypedFaces, vocabulary: Vocabulary): string {
  return `${who === null ? '' : `${writeWho(who, vocabulary)}.`}d${sides}=${faces.join(',')}`;
}

/** The line that `parseCommand` reads back as this command. */
export function formatCommand(command: Command, vocabulary: Vocabulary): string {
  const { faces, override, why } = command;
  const clause = (action: Action) =>
    [action.type, ...verbFor(action.type, vocabulary).write(action, vocabulary)]
      .filter((word) => word !== false)
      .join(' ');
  return [
    actionsIn(command).map(clause).join('; '),
    ...faces.map((typed) => formatFaces(typed, vocabulary)),
    typeof override?.dc === 'number' && `dc=${override.dc}`,
    typeof override?.result === 'string' && `result=${override.result}`,
    typeof override?.bonus === 'number' && `bonus=${signed(override.bonus)}`,
    why !== null && `why=${quoted(why)}`,
  ]
    .filter((word) => word !== false)
    .join(' ');
}

export function vocabularyAfter(action: Action, vocabulary: Vocabulary): Vocabulary {
  return verbFor(action.type, vocabulary).teaches?.(action, vocabulary) ?? vocabulary;
}
