import type { inventoryActions, TypesIn } from '@tallystone/events';
import type { ActionRules } from '../engine/stage.ts';

export const inventoryActionRules: ActionRules<TypesIn<typeof inventoryActions>> = {};
