import { formatDuration, type clockActions, type TypesIn } from '@tallystone/events';
import type { Verbs } from '../grammar/verb.ts';

export const clockVerbs: Verbs<TypesIn<typeof clockActions>> = {
  wait: {
    usage: 'wait DURATION',
    summary: 'Time passes. Those who are awake stay awake.',
    read: (words) => ({ type: 'wait', seconds: words.duration() }),
    write: ({ seconds }) => [formatDuration(seconds)],
  },
};
