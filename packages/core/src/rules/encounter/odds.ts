import type { Band, Seat } from '@tallystone/events';
import { Bonus } from '../../kernel/dice/bonus.ts';
import type { View } from '../../kernel/game/game.ts';
import { isAttack, repertoireOf, type Known } from '../casting/repertoire.ts';
import { castable, spellsLeft } from '../casting/slots.ts';
import { currentHp, temporaryHp } from '../characters/health.ts';
import { fighterOf } from './arms.ts';
import { foeOfKind } from './band.ts';
import { average, threatTo, USUAL_FOE, type Combatant } from './combatant.ts';
import { canFight } from './fighter.ts';
import { peopleOf } from './muster.ts';

const LONGEST_ODDS = 99;

/** An ordinary adventurer of someone's base attack: AC 15, a Strength bonus of 2 and a longsword. */
function standIn(view: View, who: Seat): Combatant {
  const bonus = new Bonus(false).add(view.character(who).sheet.attack + 2, 'base');
  const damage = { count: 1, sides: 8, plus: 2, times: 1 };
  const attacks = [{ weapon: '', bonus, damage, extra: null, inflicts: [], wounds: ['slashing'] }];
  return { ...USUAL_FOE, routines: [{ attacks, missile: null, shieldLost: 0 }] };
}

/** A caster is taken to get off so many spells, each worth so many hit points and one for each level. */
const SPELLS = { inAFight: 2, hp: 4, mostShare: 0.5 };

const harmsTheLiving = (known: Known) => isAttack(known) && known.spell.only !== 'undead';

/** Roughly the hit points that the party's spells and powers could take from the monsters. */
function magicInHand(view: View, anyUndead: boolean): number {
  let hp = 0;
  for (const who of peopleOf(view)) {
    if (!repertoireOf(view, who).some(isAttack) || !canFight(view, who)) continue;
    const attacks = castable(view, who, anyUndead ? isAttack : harmsTheLiving);
    if (attacks.length === 0) continue;
    const casts = attacks.some(({ perDay }) => perDay !== null) ? Infinity : spellsLeft(view, who);
    hp += Math.min(SPELLS.inAFight, casts) * (SPELLS.hp + view.character(who).sheet.level);
  }
  return hp;
}

/**
 * How a seasoned table would size up a fight: the rounds that the monsters would need to bring the party down,
 * over the rounds that the party would need. It goes by the monsters' kinds and numbers, which the party can see.
 */
export function oddsAgainst(view: View, band: Band, withSpells = true): number {
  const { rules } = view;
  const { intoMelee } = rules.combat;
  const byLevel = rules.conduct.oddsBy === 'level';
  const people = peopleOf(view)
    .filter((who) => canFight(view, who))
    .map((who) => ({
      fighter: byLevel ? standIn(view, who) : fighterOf(view, who),
      hp: currentHp(view, who) + (byLevel ? 0 : temporaryHp(view, who)),
    }));
  const kinds = band.map(({ monster, count }) => ({ foe: foeOfKind(rules, monster), count }));

  let toLose = 0;
  for (const { fighter, hp } of people)
    toLose +=
      hp /
      kinds.reduce((sum, { foe, count }) => sum + count * threatTo(fighter, foe, intoMelee) * foe.menace, 0);
  let toWin = 0;
  for (const { foe, count } of kinds) {
    const dealt = people.reduce((sum, { fighter }) => sum + threatTo(foe, fighter, intoMelee), 0);
    toWin += (count * average(foe.monster.hp)) / dealt;
  }
  if (withSpells && !byLevel) {
    const hp = kinds.reduce((sum, { foe, count }) => sum + count * average(foe.monster.hp), 0);
    const anyUndead = kinds.some(({ foe }) => foe.monster.undead);
    toWin *= 1 - Math.min(SPELLS.mostShare, magicInHand(view, anyUndead) / hp);
  }
  return Math.min(LONGEST_ODDS, Math.round((toLose / toWin) * 10) / 10);
}
