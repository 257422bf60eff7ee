import type { inventoryActions, TypesIn } from '@tallystone/events';
import type { Verbs } from '../grammar/verb.ts';

export const inventoryVerbs: Verbs<TypesIn<typeof inventoryActions>> = {};
