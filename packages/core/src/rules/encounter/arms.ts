import { type Item, type Modifier, type Ruleset, type Seat } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { Bonus } from '../../kernel/dice/bonus.ts';
import { Game, type View } from '../../kernel/game/game.ts';
import { perCharacter, perPart } from '../../kernel/game/memo.ts';
import { addModifiers, modifiersTo, modifierTo, strongest } from '../../kernel/game/modifiers.ts';
import { withBonus } from '../../kernel/game/rolls.ts';
import { copyEach } from '../../kernel/state/copy-each.ts';
import { abilityModifier, hasDisadvantage } from '../characters/abilities.ts';
import { countOf } from '../gear/gear.ts';
import { stacksOf, wornBy } from '../gear/worn.ts';
import { atHand, loadOf } from '../load/rating.ts';
import {
  INCREMENTS,
  meanDamage,
  NO_REDUCTION,
  USUAL_FOE,
  type Attack,
  type Combatant,
  type Missile,
  type Routine,
} from './combatant.ts';
import { diceForSize, sizeModifier } from './size.ts';

const FISTS = ['bludgeoning'];

/** A character, with a routine for each use of each weapon that they can lay hands on. */
export interface Fighter extends Combatant {
  /** A weapon that has to be dug out first, since they have none within reach. */
  readonly buried: string | null;
}

export const fighterOf = perCharacter((view, who): Fighter => {
  const { weapons, buried } = weaponsOf(view, who);
  const inHand = weapons.filter(({ ranged }) => !ranged);
  const routines = copyEach(inHand, (weapon) => routineWith(view, who, weapon, null));
  if (inHand.length === 0) routines.push(routineWith(view, who, null, null));
  for (const weapon of weapons) {
    const missile = missileOf(view, who, weapon, inHand.length === 1 && inHand[0] === weapon);
    if (missile) routines.push(routineWith(view, who, weapon, missile));
  }
  const disadvantage = loadOf(view, who).disadvantage || hasDisadvantage(view, who, 'attack');
  const amount = strongest(view, who, 'damage-reduction');
  const damageReduction = amount === 0 ? NO_REDUCTION : { amount, unless: null };
  return { routines, ac: armourClass(view, who), damageReduction, disadvantage, buried };
});

const weaponsAmong = perPart(stacksOf, (stacks, { items }) => {
  const found: { readonly item: Item; readonly isReady: boolean }[] = [];
  for (const { item: id, place } of stacks) {
    const item = items.get(id);
    if (item.kind === 'weapon' && item.damage !== null) found.push({ item, isReady: place === 'ready' });
  }
  return found;
});

function weaponsOf(view: View, who: Seat): { weapons: Item[]; buried: string | null } {
  const weapons: Item[] = [];
  const outOfReach: Item[] = [];
  for (const { item, isReady } of weaponsAmong(view, who)) {
    if (weapons.includes(item)) continue;
    const isToHand = isReady || item.light || (atHand(view, who)?.includes(item.id) ?? true);
    (isToHand ? weapons : outOfReach).push(item);
  }
  const buried = weapons.length === 0 ? outOfReach[0] : undefined;
  return buried ? { weapons: [buried], buried: buried.id } : { weapons, buried: null };
}

/** Nobody throws away the only weapon that they have for close quarters. */
function missileOf(view: View, who: Seat, weapon: Item, keepsOne: boolean): Missile | null {
  const { ranged, thrown, range, shoots, loading } = weapon;
  if (!ranged && !thrown && range === null) return null;
  const isThrown = thrown || !ranged;
  const spends = isThrown ? weapon.id : shoots && (view.rules.items.find(shoots) ?? null);
  const shots = spends === null ? Infinity : countOf(view.character(who), spends) - Number(keepsOne);
  const increment = range ?? view.rules.combat.usualRange;
  const longest = increment * (isThrown ? INCREMENTS.thrown : INCREMENTS.shot);
  return shots > 0 ? { increment, longest, spends, shots, loading: loading ?? 0 } : null;
}

/** `weapon` is null for bare hands. Whoever has no shield takes a weapon in both. */
function routineWith(view: View, who: Seat, weapon: Item | null, missile: Missile | null): Routine {
  const { combat } = view.rules;
  const { attack: base, size } = view.character(who).sheet;
  const shield = wornBy(view, who).items.find(({ kind }) => kind === 'shield');
  const bothHands = weapon !== null && (weapon.twoHanded || (!shield && !weapon.light));
  const enhancement = weapon?.enhancement ?? 0;

  const str = abilityModifier(view, who, 'str');
  const inMelee = bothHands && str > 0 ? Math.floor(str * combat.twoHands) : str;
  const atRange = { all: str, penalty: Math.min(0, str), none: 0 }[weapon?.strength ?? 'all'];
  const dice = weapon?.damage ?? combat.unarmedDamage;
  const damage = withBonus(
    combat.sizeBonus === 0 ? dice : diceForSize(dice, size),
    (missile ? atRange : inMelee) + enhancement + modifierTo(view, who, 'damage'),
  );
  const wounds = enhancement > 0 && weapon ? [...weapon.wounds, 'magic'] : (weapon?.wounds ?? FISTS);

  const load = loadOf(view, who);
  const ability = missile ? 'dex' : 'str';
  const further = Math.max(0, Math.floor((base - 1) / combat.furtherAttackEvery));
  const count = missile && weapon?.loading !== null ? 1 : Math.min(combat.mostAttacks, 1 + further);
  const attacks: Attack[] = [];
  for (let earlier = 0; earlier < count; earlier++) {
    const bonus = new Bonus(view instanceof Game && view.keepsRecord)
      .add(base - earlier * combat.furtherAttackEvery, 'base')
      .add(missile ? abilityModifier(view, who, ability) : str, 'ability', ability);
    addModifiers(view, who, ['attack', 'action-checks'], [], bonus);
    bonus
      .add(sizeModifier(size, combat.sizeBonus), 'size')
      .add(enhancement, 'enhancement')
      .add(shield && !bothHands ? shield.attackPenalty : 0, 'shield')
      .add(load.attack + (missile ? load.dexRolls : 0), 'load');
    attacks.push({ weapon: weapon?.id ?? '', bonus, damage, extra: null, inflicts: [], wounds });
  }
  return { attacks, missile, shieldLost: shield && bothHands ? shield.ac : 0 };
}

/** Armour comes off for the night, unless the character chose to sleep in it, and then nothing caps Dexterity. */
export function armourClass(view: View, who: Seat): number {
  const { rules } = view;
  const character = view.character(who);
  const { size, acBonus } = character.sheet;
  const load = loadOf(view, who);
  const { armour, shield } = wornBy(view, who).armour;
  const armoured = character.night?.bedding.armoured ?? true;
  const dex = Math.min(abilityModifier(view, who, 'dex'), armoured ? load.maxDex : Infinity);
  const own = rules.combat.baseAc + sizeModifier(size, rules.combat.sizeBonus) + acBonus;
  const worn = armoured ? armour : 0;
  const bonuses = modifiersTo(view, who, 'ac');
  const extra =
    bonuses.length === 0
      ? 0
      : modifierTo(view, who, 'ac') -
        overlapWith(bonuses, 'armour', worn) -
        overlapWith(bonuses, 'shield', shield);
  return own + worn + shield + dex + extra + load.ac;
}

/** What is worn gives a bonus of its own type, which does not add to a spell's. */
function overlapWith(bonuses: readonly Modifier[], type: string, given: number): number {
  return Math.min(given, Math.max(0, ...bonuses.map((it) => (it.type === type ? it.amount : 0))));
}

/** The AC of someone who has drawn their best weapon for close quarters, which may leave no hand for the shield. */
export function usualAc(view: View, who: Seat): number {
  const fighter = fighterOf(view, who);
  const inHand = fighter.routines.filter(({ missile }) => missile === null);
  const best = inHand.reduce((so, next) =>
    worth(fighter, next, USUAL_FOE, 0) > worth(fighter, so, USUAL_FOE, 0) ? next : so,
  );
  return fighter.ac - best.shieldLost;
}

/** A point of AC is taken to be worth a tenth of one's damage. */
export function worth(attacker: Combatant, routine: Routine, target: Combatant, modifier: number): number {
  return meanDamage(attacker, routine, target, modifier) / (1 + routine.shieldLost / 10);
}

/** Puts on the sheet whatever makes up the AC that a player states, so that it still moves with armour and Dexterity. */
export function stateAc(game: Game, who: Seat, ac: number): void {
  const { sheet } = game.character(who);
  const acBonus = sheet.acBonus + ac - usualAc(game, who);
  game.emit({ type: 'sheet-rewritten', who, sheet: { ...sheet, acBonus } });
}

export function unknownAmmunition({ items }: Ruleset) {
  return items.rows.flatMap(({ id, shoots }) => {
    const found = shoots === null ? null : items.lookUp(shoots);
    return found && E.isLeft(found) ? [{ path: ['items', id, 'shoots'], message: found.left }] : [];
  });
}
