import type { ActionOf, Seat, tableActions, TypesIn } from '@tallystone/events';
import { unlessPresent } from '../characters/bars.ts';
import { dieIfSpent } from '../characters/health.ts';
import type { Game } from '../engine/game.ts';
import { instant, type ActionRule, type ActionRules } from '../engine/stage.ts';
import { toEach, type Bar } from '../engine/targets.ts';
import { joinRule } from './attendance.ts';
import { levelRule } from './level.ts';
import { settingsUnder } from './settings.ts';

function overrule(game: Game, who: Seat, { settings }: ActionOf<'set'>): void {
  for (const setting of settings) {
    game.emit({ type: 'overruled', who, setting });
    settingsUnder(game.rules).get(setting.key)?.apply(game, who, setting.value);
    if (game.character(who).presence === 'dead') return;
  }
  dieIfSpent(game, who, 'by-the-word-of-the-GM');
}

const unlessAtTable: Bar = ({ presence }) => (presence === 'away' ? presence : null);

function setRule({ settings }: ActionOf<'set'>): ActionRule<ActionOf<'set'>> {
  const raises = settings.some(({ key, value }) => key === 'alive' && value === 'true');
  return toEach(raises ? unlessAtTable : unlessPresent, overrule);
}

export const tableActionRules: ActionRules<TypesIn<typeof tableActions>> = {
  rule: {
    stages: ({ change }) => [
      instant((game) => {
        game.emit({ type: 'rule-changed', change });
        game.show(game.state);
      }),
    ],
  },
  note: { stages: ({ text }) => [instant((game) => game.emit({ type: 'noted', text }))] },
  mark: { stages: ({ name }) => [instant((game) => game.emit({ type: 'marked', name }))] },
  leave: toEach(unlessPresent, (game, who) => game.emit({ type: 'left', who })),
  join: joinRule,
  level: levelRule,
  set: {
    refusal: (view, action) => setRule(action).refusal?.(view, action) ?? null,
    stages: (action) => setRule(action).stages(action),
  },
};
