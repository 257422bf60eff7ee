import type { tableActions, TypesIn } from '@tallystone/events';
import { instant, type ActionRules } from '../engine/stage.ts';

export const tableActionRules: ActionRules<TypesIn<typeof tableActions>> = {
  rule: {
    stages: ({ change }) => [
      instant((game) => {
        game.emit({ type: 'rule-changed', change });
        game.show(game.state);
      }),
    ],
  },
};
