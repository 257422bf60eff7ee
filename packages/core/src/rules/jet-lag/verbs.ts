import { signed, whole, type jetLagActions, type TypesIn } from '@tallystone/events';
import type { Verbs } from '../../kernel/grammar/verb.ts';
import { writeWho } from '../../kernel/grammar/vocabulary.ts';

const Zone = whole(-12, 12);

export const jetLagVerbs: Verbs<TypesIn<typeof jetLagActions>> = {
  teleport: {
    usage: 'teleport WHO zone=N',
    summary: 'Arrive in that time zone, from -12 to +12. Home is 0.',
    read: (words) => ({ type: 'teleport', who: words.who(), zone: words.required('zone', Zone) }),
    write: ({ who, zone }, vocabulary) => [writeWho(who, vocabulary), `zone=${signed(zone)}`],
  },
};
