import { spellDuration, type clockEvents, type TypesIn } from '@tallystone/events';
import { plain, untold, type Chapter } from '../story/chapter.ts';

export const clockStory: Chapter<TypesIn<typeof clockEvents>> = {
  events: { 'time-passed': untold, 'fell-due': untold },
  actions: { wait: ({ seconds }) => plain(`Time passes: ${spellDuration(seconds)}.`) },
  refusals: {},
};
