import type { ActionOf, Seat, tableActions, TypesIn } from '@tallystone/events';
import type { Game } from '../../kernel/game/game.ts';
import { instant, unlinked, type ActionRule, type ActionRules } from '../../kernel/game/stage.ts';
import { toEach } from '../../kernel/game/targets.ts';
import { dieIfSpent } from '../characters/health.ts';
import { requireAtTable, requirePresent } from '../characters/preconditions.ts';
import { joinRule } from './attendance.ts';
import { levelRule } from './level.ts';
import { settersUnder } from './setters.ts';

function overrule(game: Game, who: Seat, { settings }: ActionOf<'set'>): void {
  for (const setting of settings) {
    game.emit({ type: 'overruled', who, setting });
    settersUnder(game.rules).get(setting.key)?.apply(game, who, setting.value);
    if (game.character(who).presence === 'dead') return;
  }
  dieIfSpent(game, who, 'by-the-word-of-the-GM');
}

function setRule({ settings }: ActionOf<'set'>): ActionRule<ActionOf<'set'>> {
  const raises = settings.some(({ key, value }) => key === 'alive' && value === 'true');
  return toEach(raises ? requireAtTable : requirePresent, overrule);
}

export const tableActionRules: ActionRules<TypesIn<typeof tableActions>> = {
  rule: unlinked({
    stages: ({ change }) => [
      instant((game) => {
        game.emit({ type: 'rule-changed', change });
        game.show(game.state);
      }),
    ],
  }),
  note: unlinked({ stages: ({ text }) => [instant((game) => game.emit({ type: 'noted', text }))] }),
  mark: unlinked({ stages: ({ name }) => [instant((game) => game.emit({ type: 'marked', name }))] }),
  leave: toEach(requirePresent, (game, who) => game.emit({ type: 'left', who })),
  join: joinRule,
  level: levelRule,
  set: {
    refusal: (view, action) => setRule(action).refusal?.(view, action) ?? null,
    stages: (action) => setRule(action).stages(action),
  },
};
