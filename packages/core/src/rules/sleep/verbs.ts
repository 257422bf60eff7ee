import {
  Count,
  DAY,
  formatDuration,
  oneOf,
  type Bedding,
  type sleepActions,
  type TypesIn,
} from '@tallystone/events';
import type { Verbs } from '../../kernel/grammar/verb.ts';
import { writeWho } from '../../kernel/grammar/vocabulary.ts';
import type { Words } from '../../kernel/grammar/words.ts';

function readBedding(words: Words): Bedding {
  const aid = words.flag('aid');
  const plainCarpet = words.flag('carpet');
  const carpet = words.option('carpet', oneOf('attack')) ?? (plainCarpet ? 'plain' : 'none');
  return { aid, carpet, armoured: words.flag('armoured', 'armored') };
}

export const sleepVerbs: Verbs<TypesIn<typeof sleepActions>> = {
  sleep: {
    usage: 'sleep WHO [DURATION] [interruptions=N] [aid] [carpet] [carpet=attack] [armoured]',
    summary: 'A whole night: lie down, wait, wake. With no duration, only lie down.',
    flags: ['aid', 'carpet', 'armoured', 'armored'],
    read(words) {
      const who = words.who();
      const bedding = readBedding(words);
      const interruptions = words.option('interruptions', Count) ?? 0;
      return { type: 'sleep', who, seconds: words.optionalDuration(), interruptions, bedding };
    },
    write: ({ who, seconds, interruptions, bedding: { aid, carpet, armoured } }, vocabulary) => [
      writeWho(who, vocabulary),
      seconds !== null && formatDuration(seconds),
      interruptions > 0 && `interruptions=${interruptions}`,
      aid && 'aid',
      carpet !== 'none' && (carpet === 'attack' ? 'carpet=attack' : 'carpet'),
      armoured && 'armoured',
    ],
  },
  interrupt: {
    usage: 'interrupt WHO [DURATION]',
    summary: 'Breaks a sleeper’s rest, and keeps them up for that long.',
    read: (words) => ({ type: 'interrupt', who: words.who(), seconds: words.optionalDuration() ?? 0 }),
    write: ({ who, seconds }, vocabulary) => [
      writeWho(who, vocabulary),
      seconds > 0 && formatDuration(seconds),
    ],
  },
  wake: {
    usage: 'wake WHO',
    summary: 'Ends the night, and judges it.',
    read: (words) => ({ type: 'wake', who: words.who() }),
    write: ({ who }, vocabulary) => [writeWho(who, vocabulary)],
  },
  rest: {
    usage: 'rest WHO DURATION',
    summary: 'A rest by day. An hour of it lifts exhaustion.',
    read: (words) => ({ type: 'rest', who: words.who(), seconds: words.duration() }),
    write: ({ who, seconds }, vocabulary) => [writeWho(who, vocabulary), formatDuration(seconds)],
  },
  downtime: {
    usage: 'downtime DAYS',
    summary: 'For each day, everyone is awake for 16 hours and then sleeps for 8.',
    read(words) {
      const days = words.duration() / DAY;
      if (!Number.isInteger(days))
        words.fail('downtime takes whole days, such as 3d; use wait and sleep for a part of one');
      return { type: 'downtime', days };
    },
    write: ({ days }) => [`${days}d`],
  },
};
