import {
  ABILITIES,
  LIMITS,
  NameIndex,
  nameKey,
  nearestName,
  problemsText,
  Save,
  Text,
  unknownName,
  type ActionOf,
  type Assignment,
  type Who,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { writeAssignment } from '../../kernel/grammar/tokens.ts';
import type { Verb } from '../../kernel/grammar/verb.ts';
import { writeName, writeWho } from '../../kernel/grammar/vocabulary.ts';
import type { Words } from '../../kernel/grammar/words.ts';
import { overlay, parseValue, patchOf } from '../../kernel/ruleset/document.ts';
import { readMember, writtenMember } from './member.ts';

type Join = ActionOf<'join'>;

const LISTS = new Set(['gear', 'addictedTo', 'spells']);

/** Where each key of the action goes in a party member as a scenario has one. */
function sheetPaths(words: Words): Map<string, string> {
  const own = Object.keys(writtenMember(words.vocabulary.rules).props);
  return new Map([
    ...own.filter((key) => !['name', 'abilities', 'saves'].includes(key)).map((key) => [key, key] as const),
    ...ABILITIES.map((ability) => [ability, `abilities.${ability}`] as const),
    ...Save.words.map((save) => [save, `saves.${save}`] as const),
  ]);
}

function readNewcomer(words: Words, paths: Map<string, string>, written: readonly Assignment[]): Join {
  const { names, rules } = words.vocabulary;
  const typed = words.phrase() || words.missing('the character');
  const name = new NameIndex(names).find(typed);
  const known = name !== undefined && nameKey(name) === nameKey(typed);
  const document = written
    .map(({ key, value }) => {
      const text = LISTS.has(key) && !value.startsWith('[') ? `[${value}]` : value;
      return patchOf({ path: paths.get(key) ?? key, value: parseValue(text) });
    })
    .reduce(overlay, { name: known ? name : typed });
  const member = readMember(document, rules);
  if (E.isLeft(member)) return words.fail(problemsText(member.left));
  if (names.length >= LIMITS.partySize) words.fail(`a party can have ${LIMITS.partySize} members at most`);
  const who = [known ? names.indexOf(name) : names.length];
  return { type: 'join', who, newcomer: { member: member.right, written } };
}

/** The members who come back, or null for a stranger. A slip in a member's name must not seat one. */
function readMembers(words: Words): Who | null {
  const next = words.peek();
  const { names } = words.vocabulary;
  const startsName = (name: string) => nameKey(name).startsWith(nameKey(next ?? ''));
  if (['party', ...names].some(startsName)) return words.who();
  if (next === undefined || nearestName(next, names) === undefined) return null;
  return words.fail(`${unknownName('character', next, names)} To seat a newcomer, add the word "new"`);
}

export const joinVerb: Verb<Join> = {
  usage: 'join WHO, or join NAME new [race=R] [class=C] [level=N] [str=N …] [fort=N …] [hp=N] [gear="…"]',
  summary: 'Brings back someone who left, or seats a newcomer.',
  flags: ['new'],
  read(words) {
    const paths = sheetPaths(words);
    const written = [...paths.keys()].flatMap((key) => {
      const value = words.option(key, Text);
      return value === null ? [] : [{ key, value }];
    });
    const who = words.flag('new') || written.length > 0 ? null : readMembers(words);
    return who === null ? readNewcomer(words, paths, written) : { type: 'join', who, newcomer: null };
  },
  write: ({ who, newcomer }, vocabulary) =>
    newcomer
      ? [writeName(newcomer.member.sheet.name, vocabulary), 'new', ...newcomer.written.map(writeAssignment)]
      : [writeWho(who, vocabulary)],
  teaches({ newcomer }, vocabulary) {
    const { names, newcomers = [] } = vocabulary;
    const name = newcomer?.member.sheet.name;
    if (name === undefined || names.includes(name)) return vocabulary;
    return { ...vocabulary, names: [...names, name], newcomers: [...newcomers, name] };
  },
};
