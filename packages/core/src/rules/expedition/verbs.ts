import {
  Aim,
  formatDuration,
  HomeFor,
  idOf,
  NameIndex,
  Text,
  type expeditionActions,
  type TypesIn,
} from '@tallystone/events';
import { quoted } from '../../kernel/grammar/tokens.ts';
import type { Verb, Verbs } from '../../kernel/grammar/verb.ts';
import { writeWho } from '../../kernel/grammar/vocabulary.ts';
import { Words } from '../../kernel/grammar/words.ts';
import { parseStack } from '../gear/lots.ts';

const AIMS = new NameIndex(Aim.words);

function bare<Type extends string>(type: Type, summary: string): Verb<{ type: Type }> {
  return { usage: type, summary, read: () => ({ type }), write: () => [] };
}

export const expeditionVerbs: Verbs<TypesIn<typeof expeditionActions>> = {
  outfit: {
    usage: 'outfit NAME [N] ITEM',
    summary: "Buys gear in town, on the expedition's account.",
    read: (words) => ({
      type: 'outfit',
      who: words.seat(),
      ...words.unwrap(parseStack(words.phrase() || words.missing('the item'), words.vocabulary.rules)),
    }),
    write: ({ who, item, count }, vocabulary) => [writeWho(who, vocabulary), String(count), quoted(item)],
  },
  depart: bare('depart', 'Starts a trip, by road or by teleport, with everyone who is at the table.'),
  march: {
    usage: 'march DURATION',
    summary: 'Walks for that long. On an expedition’s road it stops at the end, or where monsters are met.',
    read: (words) => ({ type: 'march', seconds: words.duration() }),
    write: ({ seconds }) => [formatDuration(seconds)],
  },
  go: {
    usage: 'go ROOM',
    summary: 'Moves to the next room, or outside.',
    read: (words) => ({ type: 'go', to: idOf(words.phrase() || words.missing('the room')) }),
    write: ({ to }) => [quoted(to)],
  },
  search: bare('search', 'Spends a turn looking for secret doors and traps.'),
  halt: {
    usage: 'halt DURATION [watch=NAME]',
    summary:
      'Stays put, until the time is up or monsters are met. One who keeps watch loses that much sleep.',
    read(words) {
      const watch = words.option('watch', Text);
      return {
        type: 'halt',
        seconds: words.duration(),
        watch: watch === null ? null : new Words(quoted(watch), words.vocabulary).seat(),
      };
    },
    write: ({ seconds, watch }, vocabulary) => [
      formatDuration(seconds),
      watch !== null && `watch=${writeWho(watch, vocabulary)}`,
    ],
  },
  decide: {
    usage: 'decide explore|cache|camp|home [for=CAUSE] [REASON]',
    summary: 'Records what the party means to do next, and why.',
    read(words) {
      const [aim, cause] = [words.name('aim', AIMS), words.option('for', HomeFor)];
      if (cause !== null && aim !== 'home') words.fail('for= is only for turning home');
      return { type: 'decide', aim, cause, reason: words.text() };
    },
    write: ({ aim, cause, reason }) => [
      aim,
      cause !== null && `for=${cause}`,
      reason !== '' && quoted(reason),
    ],
  },
  salvage: {
    usage: 'salvage NAME',
    summary: 'Takes everything off someone who lies dead here.',
    read: (words) => ({ type: 'salvage', who: words.seat() }),
    write: ({ who }, vocabulary) => [writeWho(who, vocabulary)],
  },
  carry: {
    usage: 'carry BEARER NAME',
    summary: 'Takes up a dead or helpless companion.',
    read: (words) => ({ type: 'carry', bearer: words.seat(), who: words.seat() }),
    write: ({ bearer, who }, vocabulary) => [writeWho(bearer, vocabulary), writeWho(who, vocabulary)],
  },
  return: bare('return', 'Starts for town, from outside the dungeon or on the road.'),
};
