import { type Bedding, type Holding, type Item, type Seat } from '@tallystone/events';
import { type Game, type View } from '../../kernel/game/game.ts';
import { perPart } from '../../kernel/game/memo.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { copyEach } from '../../kernel/state/copy-each.ts';
import { tire } from '../sleep/fatigue.ts';

/** What a character wears or has ready. It is the same object for as long as only packed things come and go. */
export interface Worn {
  readonly stacks: readonly Holding[];
  readonly items: readonly Item[];
  readonly armour: Armour;
}

export const stacksOf = (view: View, who: Seat) => view.character(who).gear.stacks;

export const wornBy = perPart(stacksOf, (all, rules, before: Worn | null): Worn => {
  if (before && hasReady(all, before.stacks)) return before;
  const stacks = all.filter(({ place }) => place === 'ready');
  const items = copyEach(stacks, ({ item }) => rules.items.get(item));
  return { stacks, items, armour: armourIn(stacks, rules) };
});

function hasReady(all: readonly Holding[], ready: readonly Holding[]): boolean {
  let found = 0;
  for (const stack of all)
    if (stack.place === 'ready' && (found === ready.length || stack !== ready[found++])) return false;
  return found === ready.length;
}

export interface Armour {
  /** The bonuses to AC. */
  readonly armour: number;
  readonly shield: number;
  /** Infinity if nothing limits it. */
  readonly maxDex: number;
  readonly checkPenalty: number;
  readonly class: Item['armour'];
}

/** The armour of one who now has `worn`, and would have these stacks. */
export function armourAmong(stacks: readonly Holding[], worn: Worn, rules: Rulebook): Armour {
  return hasReady(stacks, worn.stacks) ? worn.armour : armourIn(stacks, rules);
}

/** What the armour and shield that are worn among these come to. */
function armourIn(stacks: readonly Holding[], { items }: Rulebook): Armour {
  const worn = { armour: 0, shield: 0, maxDex: Infinity, checkPenalty: 0, class: null as Item['armour'] };
  for (const stack of stacks) {
    if (stack.place !== 'ready') continue;
    const { kind, ac, maxDex, checkPenalty, armour } = items.get(stack.item);
    if (kind !== 'armour' && kind !== 'shield') continue;
    if (kind === 'armour') worn.armour = ac;
    else worn.shield = ac;
    worn.maxDex = Math.min(worn.maxDex, maxDex ?? Infinity);
    worn.checkPenalty += checkPenalty;
    worn.class = armour ?? worn.class;
  }
  return worn;
}

export function tireIfArmoured(game: Game, who: Seat, bedding: Bedding): void {
  const worn = bedding.armoured && wornBy(game, who).armour.class;
  if (worn === 'medium' || worn === 'heavy') tire(game, who, 'fatigued', 'armour');
}
