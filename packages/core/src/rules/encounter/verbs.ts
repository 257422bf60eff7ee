import {
  Count,
  LIMITS,
  Surprised,
  whole,
  type ActionOf,
  type Band,
  type encounterActions,
  type EncounterSpec,
  type TypesIn,
} from '@tallystone/events';
import { quoted } from '../../kernel/grammar/tokens.ts';
import type { Verbs } from '../../kernel/grammar/verb.ts';
import { writeWho, type Vocabulary } from '../../kernel/grammar/vocabulary.ts';
import type { Words } from '../../kernel/grammar/words.ts';
import { headcount, mergedBand } from './band.ts';

const Headcount = whole(1, LIMITS.monsters);

function readGroup(words: Words): Band[number] {
  const count = /^-?\d+$/u.test(words.peek() ?? '') ? words.value('the number', Headcount) : 1;
  return { monster: words.id(words.vocabulary.rules.monsters), count };
}

function readSpec(words: Words): EncounterSpec | null {
  if (words.peek() === undefined) return null;
  const outdoors = words.flag('outdoors');
  const groups = [readGroup(words)];
  while (words.comma() || words.match((text) => (text === 'and' ? true : undefined), 1))
    groups.push(readGroup(words));
  const band = mergedBand(groups);
  if (headcount(band) > LIMITS.monsters) words.fail(`a band can have ${LIMITS.monsters} monsters at most`);
  return {
    band,
    distance: words.option('distance', Count),
    surprised: words.option('surprised', Surprised),
    outdoors,
  };
}

function writeEngagement({ who, summons }: ActionOf<'fight' | 'flee'>, vocabulary: Vocabulary) {
  if (summons === null) return [writeWho(who, vocabulary)];
  const { band, distance, surprised, outdoors } = summons;
  return [
    `${writeWho(who, vocabulary)} ${band.map(({ monster, count }) => `${count} ${quoted(monster)}`).join(', ')}`,
    distance !== null && `distance=${distance}`,
    surprised !== null && `surprised=${surprised}`,
    outdoors && 'outdoors',
  ];
}

const MONSTERS = '[N MONSTERS, ...] [distance=FEET] [surprised=nobody|party|foes] [outdoors]';

export const encounterVerbs: Verbs<TypesIn<typeof encounterActions>> = {
  fight: {
    usage: `fight WHO ${MONSTERS}`,
    summary:
      'Fights these monsters, or those that the party faces, to the end. The party may break off and run.',
    flags: ['outdoors'],
    read: (words) => ({ type: 'fight', who: words.who(), summons: readSpec(words) }),
    write: writeEngagement,
  },
  flee: {
    usage: `flee WHO ${MONSTERS} [only|desperately]`,
    summary:
      'Runs from these monsters, or those that the party faces. In a script, or desperately, it throws things away, and fights if caught.',
    flags: ['outdoors', 'only', 'desperately'],
    read(words) {
      const [only, desperately] = [words.flag('only'), words.flag('desperately')];
      if (only && desperately) words.fail('write "only" or "desperately", and not both');
      const manner = desperately ? 'desperately' : only || words.vocabulary.isAtTable ? 'only' : null;
      return { type: 'flee', who: words.who(), summons: readSpec(words), manner };
    },
    write: (action, vocabulary) => [...writeEngagement(action, vocabulary), action.manner ?? false],
  },
  talk: {
    usage: 'talk',
    summary: 'Tries to part in peace from the monsters that the party faces.',
    read: () => ({ type: 'talk' }),
    write: () => [],
  },
};
