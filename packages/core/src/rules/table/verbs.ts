import {
  LIMITS,
  nameKey,
  unknownName,
  whole,
  type Assignment,
  type tableActions,
  type TypesIn,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { inQuotes, quoted, writeAssignment } from '../../kernel/grammar/tokens.ts';
import type { Verbs } from '../../kernel/grammar/verb.ts';
import { writeWho } from '../../kernel/grammar/vocabulary.ts';
import type { Words } from '../../kernel/grammar/words.ts';
import { formatValue, parseValue, pathsUnder } from '../../kernel/ruleset/document.ts';
import { amend } from '../../kernel/ruleset/written-rules.ts';
import { campVerb } from './camp.ts';
import { dungeonVerb } from './dungeon.ts';
import { xpVerb } from './experience.ts';
import { joinVerb } from './join-verb.ts';
import { LEVEL_FIGURES } from './level.ts';
import { settersUnder } from './setters.ts';
import { travelVerb } from './travel.ts';

/** A path may go without its first key: `str=12` is `abilities.str=12`. */
function readSettings(words: Words): Assignment[] {
  const known = settersUnder(words.vocabulary.rules);
  const settings = [...known].flatMap(([key, { codec }]) => {
    const short = key.slice(key.indexOf('.') + 1);
    const value = words.option(key, codec) ?? (short === key ? null : words.option(short, codec));
    return value === null ? [] : [{ key, value: String(value) }];
  });
  if (settings.length > 0) return settings;
  const [stray] = words.options((key) => nameKey(key) !== 'why');
  if (stray) words.fail(unknownName('value to set', stray[0], [...known.keys()]));
  return words.missing('what to set', words.offered);
}

export const tableVerbs: Verbs<TypesIn<typeof tableActions>> = {
  rule: {
    usage: 'rule PATH=VALUE',
    summary: 'Changes a house rule, from now on.',
    chains: true,
    read(words) {
      const [path, text] = words.assignment('PATH=VALUE', () =>
        pathsUnder(words.vocabulary.rules.document, '').map((known) => `${known}=`),
      );
      const change = { path, value: parseValue(text, path) };
      const amended = amend(words.vocabulary.rules, change);
      if (E.isLeft(amended)) words.fail(`${path}: ${amended.left.map(({ message }) => message).join('; ')}`);
      return { type: 'rule', change };
    },
    write: ({ change }) => [`${quoted(change.path)}=${quoted(formatValue(change.value))}`],
    teaches: ({ change }, vocabulary) => ({ ...vocabulary, rules: vocabulary.rules.amendedBy([change]) }),
  },
  set: {
    usage: 'set WHO KEY=VALUE… [why="…"]',
    summary:
      'The GM overrules: fatigue, jetLag, hp, maxHp, xp, an ability, alive, DRUG.tally or DRUG.addicted.',
    read: (words) => ({ type: 'set', who: words.who(), settings: readSettings(words) }),
    write: ({ who, settings }, vocabulary) => [writeWho(who, vocabulary), ...settings.map(writeAssignment)],
  },
  note: {
    usage: 'note TEXT',
    summary: 'Writes something down. It changes nothing.',
    read: (words) => ({ type: 'note', text: words.text() || words.missing('the note') }),
    write: ({ text }) => [quoted(text)],
  },
  mark: {
    usage: 'mark NAME',
    summary: 'Names the start of an evening of play.',
    read: (words) => ({ type: 'mark', name: words.text() || words.missing('the name') }),
    write: ({ name }) => [quoted(name)],
  },
  leave: {
    usage: 'leave WHO',
    summary: 'Takes a character from the table. Time stands still for them until they join again.',
    read: (words) => ({ type: 'leave', who: words.who() }),
    write: ({ who }, vocabulary) => [writeWho(who, vocabulary)],
  },
  join: joinVerb,
  kill: {
    usage: 'kill WHO',
    summary: 'Records a death that came about outside these rules.',
    read: (words) => ({ type: 'kill', who: words.who() }),
    write: ({ who }, vocabulary) => [writeWho(who, vocabulary)],
  },
  raise: {
    usage: 'raise WHO',
    summary: 'Brings back the dead, with a hit point for each level. Take off any level with level.',
    read: (words) => ({ type: 'raise', who: words.who() }),
    write: ({ who }, vocabulary) => [writeWho(who, vocabulary)],
  },
  xp: xpVerb,
  camp: campVerb,
  travel: travelVerb,
  eat: {
    usage: 'eat WHO',
    summary: 'Eats the day’s ration: one’s own, or else a companion’s.',
    read: (words) => ({ type: 'eat', who: words.who() }),
    write: ({ who }, vocabulary) => [writeWho(who, vocabulary)],
  },
  spell: {
    usage: 'spell CASTER "NAME" [WHO]',
    summary: 'Records a spell that the rules lack, as cast does when given one. It changes nothing.',
    read: (words) => ({
      type: 'spell',
      caster: words.seat(),
      name: words.word('the spell'),
      on: words.optionalWho() ?? null,
    }),
    write: ({ caster, name, on }, vocabulary) => [
      writeWho(caster, vocabulary),
      inQuotes(name),
      on !== null && writeWho(on, vocabulary),
    ],
  },
  dungeon: dungeonVerb,
  level: {
    usage: 'level [up] WHO [LEVEL] [hp=MAXIMUM] [fort=N …] [attack=N] [str=N …]',
    summary: 'Goes up a level, or to the level given. Figures that are left out follow the class.',
    flags: ['up'],
    read(words) {
      words.flag('up');
      const who = words.who();
      const level = words.peek() === undefined ? null : words.value('the level', whole(1, LIMITS.level));
      const figures = Object.entries(LEVEL_FIGURES).flatMap(([key, codec]) => {
        const value = words.option(key, codec);
        return value === null ? [] : [{ key, value: String(value) }];
      });
      return { type: 'level', who, level, figures };
    },
    write: ({ who, level, figures }, vocabulary) => [
      level === null && 'up',
      writeWho(who, vocabulary),
      level !== null && String(level),
      ...figures.map(writeAssignment),
    ],
  },
};
