import type { drugActions, TypesIn } from '@tallystone/events';
import { unlinked, type ActionRules } from '../../kernel/game/stage.ts';
import { toEach } from '../../kernel/game/targets.ts';
import { requirePerson } from '../characters/preconditions.ts';
import { requireAwake } from '../sleep/actions.ts';
import { offer } from './compulsion.ts';
import { dose } from './dose.ts';

export const drugActionRules: ActionRules<TypesIn<typeof drugActions>> = {
  dose: unlinked(
    toEach(requirePerson, (game, who, { drug, willing }) =>
      dose(game, who, game.rules.drugs.get(drug), willing ? 'willing' : 'ordinary'),
    ),
  ),
  offer: unlinked(
    toEach(requireAwake, (game, who, { drug }) => offer(game, who, game.rules.drugs.get(drug))),
  ),
};
