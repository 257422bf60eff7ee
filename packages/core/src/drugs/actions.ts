import type { drugActions, TypesIn } from '@tallystone/events';
import { unlessPerson } from '../characters/bars.ts';
import type { ActionRules } from '../engine/stage.ts';
import { toEach } from '../engine/targets.ts';
import { unlessAwake } from '../sleep/actions.ts';
import { offer } from './compulsion.ts';
import { dose } from './dose.ts';

export const drugActionRules: ActionRules<TypesIn<typeof drugActions>> = {
  dose: toEach(unlessPerson, (game, who, { drug, willing }) =>
    dose(game, who, game.rules.drugs.get(drug), willing ? 'willing' : 'ordinary'),
  ),
  offer: toEach(unlessAwake, (game, who, { drug }) => offer(game, who, game.rules.drugs.get(drug))),
};
