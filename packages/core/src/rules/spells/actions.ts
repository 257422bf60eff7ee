import type { spellActions, TypesIn } from '@tallystone/events';
import { instant, type ActionRules } from '../../kernel/game/stage.ts';
import { refusal, refusalFor } from '../../kernel/game/targets.ts';
import { requireAble, requirePerson } from '../characters/preconditions.ts';
import { cast } from './cast.ts';
import { spellsOf } from './spell.ts';

export const spellActionRules: ActionRules<TypesIn<typeof spellActions>> = {
  cast: {
    refusal: (view, { caster, spell, target, free }) =>
      refusalFor(view, caster, requirePerson) ??
      refusalFor(view, caster, requireAble) ??
      (!free && view.rules.hooks.hasRunOut?.(view, caster, spell)
        ? refusal('no-spells-left', caster, spell)
        : null) ??
      refusalFor(view, target, spellsOf(view.rules).get(spell).targetMust),
    links: ({ caster, target }) => [caster, target],
    stages: (action) => [instant((game) => cast(game, action))],
  },
};
