import type { jetLagActions, TypesIn } from '@tallystone/events';
import { unlessPresent } from '../characters/bars.ts';
import type { ActionRules } from '../engine/stage.ts';
import { toEach } from '../engine/targets.ts';
import { teleport } from './lag.ts';

export const jetLagActionRules: ActionRules<TypesIn<typeof jetLagActions>> = {
  teleport: toEach(unlessPresent, (game, who, { zone }) => teleport(game, who, zone)),
};
