import { NameIndex, nameKey, unknownName } from '@tallystone/events';
import { inQuotes, tokenize } from './tokens.ts';
import { writeWho, type Vocabulary } from './vocabulary.ts';
import { Misreading, Words } from './words.ts';

/** A line taken apart. Names are written in full, and a part that is not there is empty. */
export interface Said {
  /** All of it but the options. */
  readonly line: string;
  readonly who: string;
  /** Whether `who` came before the verb. */
  readonly isSubject: boolean;
  /** All the words but the verb, as they were typed. */
  readonly whole: string;
  /** The words after `who`. */
  readonly rest: string;
  /** A character whose name starts `rest`, and the words after that. */
  readonly other: string;
  readonly afterOther: string;
  readonly options: string;
  readonly vocabulary: Vocabulary;
}

/** Another way to put an action. */
export interface Phrasing {
  /** Separated by spaces. One of several words has hyphens. It is empty for a line with no verb. */
  readonly verbs: string;
  /** What it comes to, without the options; or false if it does not fit; or what to say in refusing it. */
  readonly means: (said: Said, verb: string) => string | false | Misreading;
}

declare module '../ruleset/rulebook.ts' {
  interface Tables {
    readonly phrasings: readonly Phrasing[];
  }
}

export const meaning = (verb: string, verbs: string): Phrasing => ({
  verbs,
  means: ({ who, rest }) => `${verb} ${who} ${rest}`,
});

/** For lines whose words after the names fit a pattern. `line` is given its groups. */
export function fitting(
  verbs: string,
  pattern: RegExp,
  line: (said: Said, ...groups: string[]) => string | false | Misreading,
): Phrasing {
  return {
    verbs,
    means(said) {
      const found = pattern.exec(said.rest);
      return (
        found !== null &&
        line(said, ...Array.from(found.slice(1), (group: string | undefined) => group ?? ''))
      );
    },
  };
}

const LONGEST_VERB = 3;
const ENDINGS = [/s$/u, /e[ds]$/u, /(?<=e)d$/u, /(?<=(.))\1ed$/u];

/** "Picked up" and "picks up" are "pick up". */
function takeVerb(words: Words, known: NameIndex): string | undefined {
  return words.match((text) => {
    const [first = '', ...particles] = text.toLowerCase().replace(/:$/u, '').split(' ');
    const stems = [
      first,
      first.replace(/ie[ds]$/u, 'y'),
      ...ENDINGS.map((ending) => first.replace(ending, '')),
    ];
    return stems.map((stem) => known.find([stem, ...particles].join(' '))).find(Boolean);
  }, LONGEST_VERB);
}

/** Whether a line starts with a character, though the name is a verb too, as in `Mark buys rope`. */
export function startsWithSubject(line: string, vocabulary: Vocabulary): boolean {
  const [first = '', ...rest] = line.trim().split(/\s+/u);
  if (!vocabulary.names.includes(first) || first === first.toLowerCase()) return false;
  return takeVerb(new Words(rest.join(' '), vocabulary), verbsOf(vocabulary)) !== undefined;
}

function verbsOf({ rules: { tables } }: Vocabulary): NameIndex {
  return new NameIndex([
    ...new Set([
      ...tables.verbNames.names,
      ...tables.phrasings.flatMap(({ verbs }) => verbs.split(' ').filter(Boolean)),
    ]),
  ]);
}

/** The lines in the manual's own form that a line could stand for, the most particular first. */
export function plainForms(line: string, vocabulary: Vocabulary): (string | Misreading)[] {
  const { verbNames, phrasings } = vocabulary.rules.tables;
  const known = verbsOf(vocabulary);
  const words = new Words(line.replace(/(?<=[\p{L}\d])[.!]\s*$/u, ''), vocabulary);
  const typed = words.remainder();
  const opening = startsWithSubject(line, vocabulary) ? undefined : takeVerb(words, known);
  const subject = opening === undefined ? words.optionalWho() : undefined;
  const verb = opening ?? takeVerb(words, known) ?? '';
  const firstWord = words.peek();
  const whole = `${subject === undefined ? '' : writeWho(subject, vocabulary)} ${words.remainder()}`.trim();
  const named = subject ?? (verb === '' ? undefined : words.optionalWho());
  const who = named === undefined ? '' : writeWho(named, vocabulary);
  const [rest, options] = [words.remainder(), words.remainingOptions()];
  const after = new Words(rest.replace(/(?<=\p{L})['’]s (?:body|corpse)\b/iu, ''), vocabulary);
  const seat = after.optionalSeat();
  const other = seat === undefined ? '' : writeWho(seat, vocabulary);
  const said = {
    line: typed,
    who,
    whole,
    isSubject: subject !== undefined,
    rest,
    other,
    afterOther: after.remainder(),
    options,
    vocabulary,
  };

  const own = verb === '' ? undefined : verbNames.find(verb);
  const forms = [
    ...phrasings
      .filter(({ verbs }) => verbs.split(' ').some((word) => nameKey(word) === nameKey(verb)))
      .map(({ means }) => means(said, verb)),
    own !== undefined && `${own} ${who} ${rest}`,
    own !== undefined && subject === 'party' && `${own} ${rest}`,
  ];
  if (verb === '' && !forms.some(Boolean)) {
    const unknown = unknownName(
      'action',
      firstWord ?? words.missing('the action', verbNames.names),
      verbNames.names,
    );
    words.fail(
      subject === undefined || unknown.endsWith('?')
        ? unknown
        : `${unknown}; to write it down, start the line with "note"`,
    );
  }
  if (subject !== undefined && !forms.some(Boolean))
    words.fail('no action is put that way; to write it down, start the line with "note"');
  return forms.flatMap((form) => (typeof form === 'string' ? `${form} ${options}` : form || []));
}

/** The line with each option's value running on over the words after it: `into=bag of holding`. */
export function withValuesRunOn(line: string): string {
  const tokens = tokenize(line);
  const options = tokens.filter(({ key }) => key !== null);
  return options.reduceRight((text, { start, end, isQuoted }, index) => {
    const until = options[index + 1]?.start ?? line.length;
    if (isQuoted || line.slice(end, until).trim() === '') return text;
    const valueAt = line.indexOf('=', start) + 1;
    return `${text.slice(0, valueAt)}${inQuotes(line.slice(valueAt, until).trim())} ${text.slice(until)}`;
  }, line);
}
