import { ROUND, type Seat } from '@tallystone/events';
import type { Purpose } from '../../kernel/dice/dice.ts';
import { happens } from '../../kernel/game/chance.ts';
import type { Game, View } from '../../kernel/game/game.ts';
import { passes } from '../characters/abilities.ts';
import { cannotAct, currentHp, isHelpless, wound } from '../characters/health.ts';
import { requireAble } from '../characters/preconditions.ts';
import { useItem } from '../inventory/using.ts';
import { atHand } from '../load/rating.ts';
import { cast } from '../spells/cast.ts';
import { castAction, cureOf } from './casters.ts';
import { encounterIn } from './encounter.ts';
import { canFight } from './fighter.ts';
import { outingOf } from './outing.ts';
import { potionOf } from './potions.ts';

declare module '../../kernel/state/state.ts' {
  interface NonStatFields {
    /** Bleeding that has stopped starts again only with a new wound. */
    bleeding: 'no' | 'yes' | 'stopped';
  }
}

const atThisRound = ({ state }: View, who: Seat, rule: string): Purpose => ({
  who,
  rule,
  about: '',
  occasion: Math.floor(state.now / ROUND),
});

export function isDying(view: View, who: Seat): boolean {
  const { bleeding, presence } = view.character(who);
  return bleeding === 'yes' && presence === 'present' && currentHp(view, who) < 0;
}

export function startBleeding(game: Game, who: Seat, cause: string): void {
  if (game.character(who).bleeding === 'no' && game.rules.combat.bleeding > 0)
    game.emit({ type: 'bleeding', who, cause, due: game.state.now + ROUND });
}

/** The end of a round for someone who is dying. Once there is no fighting or running to do, everyone tries to help. */
export function bleed(game: Game, who: Seat, cause: string): void {
  const { stabilises, bleeding } = game.rules.combat;
  if (!isDying(game, who)) return game.emit({ type: 'stabilised', who, by: null });
  const { encounter, characters } = game.state;
  if (encounter?.outcome !== null) {
    // Left to themselves at the table, players decide whether to spend a spell or a potion.
    const spends = encounter !== null || outingOf(game) !== null;
    const helpers = [...characters.keys()].filter((helper) => canHelp(game, helper));
    if (spends && helpers.some((helper) => giveRemedy(game, helper, who))) return;
    if (helpers.some((helper) => giveFirstAid(game, helper, who))) return;
  }
  if (happens(game, atThisRound(game, who, 'combat.stabilising'), stabilises))
    return game.emit({ type: 'stabilised', who, by: null });
  game.emit({ type: 'bleeding', who, cause, due: game.state.now + ROUND });
  wound(game, who, bleeding, cause);
}

/** Those whom a fight has woken can help, although their night is not over. */
function canHelp(view: View, helper: Seat): boolean {
  if (view.state.encounter?.fighters.includes(helper)) return canFight(view, helper);
  return !view.character(helper).sheet.beast && !requireAble(view, helper);
}

/** The helper's cure, or else a potion of theirs or of the patient's that is at hand. Gives whether there was. */
function giveRemedy(game: Game, helper: Seat, who: Seat): boolean {
  const cure = cureOf(game, helper);
  if (cure) {
    cast(game, castAction(helper, cure, who));
    return true;
  }
  for (const owner of [who, helper]) {
    const potion = potionOf(game.character(owner), game.rules);
    if (potion === null || atHand(game, owner)?.includes(potion) === false) continue;
    useItem(game, owner, potion, 1, who);
    return true;
  }
  return false;
}

/** At 0 hit points someone can still take a cure or a potion of their own. */
export function healIfDisabled(game: Game, who: Seat): void {
  const { wounds, presence, sheet } = game.character(who);
  if (wounds === 0 || presence !== 'present' || sheet.beast || currentHp(game, who) !== 0) return;
  if (!isHelpless(game, who) && !cannotAct(game, who)) giveRemedy(game, who, who);
}

function giveFirstAid(game: Game, helper: Seat, who: Seat): boolean {
  const purpose = atThisRound(game, helper, 'combat.first-aid');
  const success = passes(game, purpose, 'wis', game.rules.combat.firstAidDc);
  if (success) game.emit({ type: 'stabilised', who, by: helper });
  return success;
}

/** Spends a round of a fight on a friend who is near death. The last one standing fights on. */
export function tendsTheDying(game: Game, helper: Seat): boolean {
  const { fighters } = encounterIn(game.state);
  for (const who of fighters) {
    if (!isDying(game, who) || currentHp(game, who) > game.rules.conduct.tendsAt) continue;
    if (!fighters.some((other) => other !== helper && canFight(game, other))) return false;
    if (!giveRemedy(game, helper, who)) giveFirstAid(game, helper, who);
    return true;
  }
  return false;
}
