import type { ActionOf, Seat, tableActions, TypesIn } from '@tallystone/events';
import type { Game } from '../../kernel/game/game.ts';
import { instant, unlinked, type ActionRule, type ActionRules } from '../../kernel/game/stage.ts';
import { refusalFor, toEach, type Precondition } from '../../kernel/game/targets.ts';
import { dieIfSpent, maxHp } from '../characters/health.ts';
import { requireAble, requireAtTable, requirePerson, requirePresent } from '../characters/preconditions.ts';
import { setHp } from '../characters/setters.ts';
import { setDown } from '../expedition/fallen.ts';
import { takeMeal } from '../expedition/meals.ts';
import { joinRule } from './attendance.ts';
import { campRule } from './camp.ts';
import { dungeonRule } from './dungeon.ts';
import { xpRule } from './experience.ts';
import { levelRule } from './level.ts';
import { setAlive, settersUnder } from './setters.ts';
import { travelRule } from './travel.ts';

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

const requireDead: Precondition = (view, who) =>
  view.character(who).presence === 'dead' ? null : 'not-dead';

/** As the SRD's raise dead has it, with a hit point for each level. */
function raise(game: Game, who: Seat): void {
  setDown(game, who);
  setAlive(game, who, true);
  setHp(game, who, Math.min(game.character(who).sheet.level, maxHp(game, who)));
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
  kill: toEach(requirePresent, (game, who) => setAlive(game, who, false)),
  raise: toEach(requireDead, raise),
  xp: xpRule,
  camp: campRule,
  travel: travelRule,
  eat: toEach(requirePerson, takeMeal),
  spell: {
    refusal: (view, { caster }) => refusalFor(view, caster, requireAble),
    stages: ({ caster, name, on }) => [
      instant((game) => game.emit({ type: 'spell-noted', who: caster, name, on })),
    ],
  },
  dungeon: dungeonRule,
  set: {
    refusal: (view, action) => setRule(action).refusal?.(view, action) ?? null,
    stages: (action) => setRule(action).stages(action),
  },
};
