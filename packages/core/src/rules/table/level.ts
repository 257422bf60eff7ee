import {
  byAbility,
  LIMITS,
  Positive,
  Save,
  Signed,
  whole,
  type ActionOf,
  type Seat,
  type Sheet,
} from '@tallystone/events';
import type { Game } from '../../kernel/game/game.ts';
import type { ActionRule } from '../../kernel/game/stage.ts';
import { toEach, type Precondition } from '../../kernel/game/targets.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { growthOf } from '../characters/growth.ts';
import { dieIfSpent } from '../characters/health.ts';
import { requirePresent } from '../characters/preconditions.ts';

type Level = ActionOf<'level'>;

/** What a player may give in place of the figures that the class brings. */
export const LEVEL_FIGURES = {
  hp: Positive,
  attack: Signed,
  ...Object.fromEntries(Save.words.map((save) => [save, Signed])),
  ...byAbility(() => whole(1, LIMITS.abilityScore)),
};

/** Each figure moves by as much as the class's does, so whatever a sheet has over that is kept. */
function sheetAt(level: number, sheet: Sheet, { figures }: Level, rules: Rulebook): Sheet {
  const given = new Map(figures.map(({ key, value }) => [key, Number(value)]));
  const growth = growthOf(sheet, rules);
  const abilities = byAbility((ability) => given.get(ability) ?? sheet.abilities[ability]);
  const gain = (figureAt: (level: number) => number) => figureAt(level) - figureAt(sheet.level);
  const save = (kind: Save) => given.get(kind) ?? sheet.saves[kind] + gain((at) => growth.save(kind, at));

  const hpGain = growth.hp(level, abilities.con) - growth.hp(sheet.level, sheet.abilities.con);
  return {
    ...sheet,
    level,
    abilities,
    saves: { fort: save('fort'), reflex: save('reflex'), will: save('will') },
    attack: given.get('attack') ?? sheet.attack + gain((at) => growth.attack(at)),
    hp: given.get('hp') ?? Math.max(1, sheet.hp + hpGain),
  };
}

function changeLevel(game: Game, who: Seat, action: Level): void {
  const { sheet } = game.character(who);
  const level = action.level ?? sheet.level + 1;
  game.emit({ type: 'levelled', who, sheet: sheetAt(level, sheet, action, game.rules) });
  dieIfSpent(game, who, 'level-loss');
}

const requireRising: Precondition = (view, who) =>
  requirePresent(view, who) ?? (view.character(who).sheet.level >= LIMITS.level ? 'highest-level' : null);

const ruleOf = ({ level }: Level) =>
  toEach<Level>(level === null ? requireRising : requirePresent, changeLevel);

export const levelRule: ActionRule<Level> = {
  refusal: (view, action) => ruleOf(action).refusal?.(view, action) ?? null,
  stages: (action) => ruleOf(action).stages(action),
};
