// What a caster chooses to cast in a fight.
import type { Seat } from '@tallystone/events';
import type { Game, View } from '../../kernel/game/game.ts';
import { isAttack, isCure, type Known, repertoireOf } from '../casting/repertoire.ts';
import { castable, firstCastable, spellsLeft } from '../casting/slots.ts';
import { currentHp } from '../characters/health.ts';
import { cast } from '../spells/cast.ts';
import { spellsOf } from '../spells/spell.ts';
import { castAtFoes, meanEffect } from './battle-magic.ts';
import { meanDamage } from './combatant.ts';
import { encounterIn } from './encounter.ts';
import { canFight, isBadlyHurt } from './fighter.ts';
import { type Footing, PARTY } from './sides.ts';
import { bestRoutine, chiefTarget, footingOf } from './stance.ts';

/** A spell has to do so many times what the caster's weapon would, and at least so many hit points a level. */
const WORTH_A_SPELL = { times: 1.5, least: 3 };

export const castAction = (caster: Seat, { spell }: Known, target: Seat) =>
  ({ type: 'cast', caster, spell: spell.id, target, willing: true, free: false, zones: null }) as const;

/** The first cure on the caster's list that they can still cast. */
export function cureOf(view: View, who: Seat): Known | undefined {
  return firstCastable(view, who, isCure);
}

/** Casts a spell if one is called for. Gives whether that took the round. */
export function castsSpell(game: Game, who: Seat): boolean {
  if (repertoireOf(game, who).length === 0) return false;
  if (healsSomeone(game, who)) return true;
  if (!encounterIn(game.state).isHard) return false;

  const footing = footingOf(game, PARTY, who);
  const swift = footing === 'engaged' ? firstCastable(game, who, isNewSwiftBoon) : undefined;
  if (swift) grant(game, who, swift);

  const attack = bestAttack(game, who, footing);
  if (attack) {
    castAtFoes(game, who, attack.spell);
    return !attack.spell.swift;
  }

  // A boon is for a round with nothing better to do, and never takes the last spell.
  const isIdle = bestRoutine(game, PARTY, who, footing) === null;
  const boon = isIdle && spellsLeft(game, who) >= 2 ? firstCastable(game, who, isNewBoon) : undefined;
  if (boon) grant(game, who, boon);
  return boon !== undefined;
}

function healsSomeone(game: Game, who: Seat): boolean {
  if (!repertoireOf(game, who).some(isCure)) return false;
  let patient: Seat | undefined;
  for (const other of encounterIn(game.state).fighters) {
    const { presence, sheet, wounds } = game.character(other);
    if (wounds === 0 || presence !== 'present' || sheet.beast || !isBadlyHurt(game, other)) continue;
    if (patient === undefined || currentHp(game, other) < currentHp(game, patient)) patient = other;
  }
  const cure = patient === undefined ? undefined : cureOf(game, who);
  if (cure && patient !== undefined) cast(game, castAction(who, cure, patient));
  return cure !== undefined;
}

function bestAttack(view: View, who: Seat, footing: Footing): Known | undefined {
  if (!repertoireOf(view, who).some(isAttack)) return undefined;
  const routine = bestRoutine(view, PARTY, who, footing);
  const byWeapon = routine ? meanDamage(PARTY.combatant(view, who), routine, chiefTarget(view, PARTY)) : 0;
  let best: Known | undefined;
  let most = Math.max(WORTH_A_SPELL.least, WORTH_A_SPELL.times * byWeapon);
  for (const known of castable(view, who, isAttack)) {
    const effect = meanEffect(view, who, known.spell);
    if (effect <= Math.max(most, WORTH_A_SPELL.least * known.spell.level)) continue;
    best = known;
    most = effect;
  }
  return best;
}

const isNewSwiftBoon = (known: Known, view: View, who: Seat) =>
  known.spell.swift && isNewBoon(known, view, who);

/** A spell for the caster or the whole party that they have not cast in this fight, and are not under. */
function isNewBoon({ spell: { id, targets }, heals, shedsLight }: Known, view: View, who: Seat): boolean {
  if ((targets !== 'self' && targets !== 'party') || heals || shedsLight) return false;
  const wasCast = encounterIn(view.state).boons.some((boon) => boon.caster === who && boon.spell === id);
  return !wasCast && !view.state.agenda.some((timer) => timer.who === who && timer.about === id);
}

function grant(game: Game, who: Seat, boon: Known): void {
  cast(game, castAction(who, boon, who));
  if (boon.spell.targets !== 'party') return;
  for (const other of encounterIn(game.state).fighters)
    if (other !== who && canFight(game, other))
      spellsOf(game.rules)
        .get(boon.spell.id)
        .takeEffect(game, castAction(who, boon, other));
}
