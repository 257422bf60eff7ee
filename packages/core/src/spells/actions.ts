import type { spellActions, TypesIn } from '@tallystone/events';
import { unlessAble, unlessPerson } from '../characters/bars.ts';
import { instant, type ActionRules } from '../engine/stage.ts';
import { barred } from '../engine/targets.ts';
import { cast, SPELLS } from './cast.ts';

export const spellActionRules: ActionRules<TypesIn<typeof spellActions>> = {
  cast: {
    refusal: (view, { caster, spell, target }) =>
      barred(view, caster, unlessPerson) ??
      barred(view, caster, unlessAble) ??
      barred(view, target, SPELLS.get(spell).targetBar),
    stages: (action) => [instant((game) => cast(game, action))],
  },
};
