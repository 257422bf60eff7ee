import type { tableEvents, tableRefusals, TypesIn } from '@tallystone/events';
import { formatValue } from '../ruleset/document.ts';
import { plain, type Chapter } from '../story/chapter.ts';

export const tableStory: Chapter<TypesIn<typeof tableEvents>, (typeof tableRefusals)[number]> = {
  events: {
    'rule-changed': ({ change }) => plain(`From now on, ${change.path} is ${formatValue(change.value)}.`),
  },
  refusals: {},
};
