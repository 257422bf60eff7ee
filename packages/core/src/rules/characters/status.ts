import { byAbility, Seat } from '@tallystone/events';
import { flagField, numberField, type Fields } from '../../kernel/status/field.ts';
import { abilityScore, damageTo } from './abilities.ts';
import { currentHp, isDown, isStaggered, maxHp, nonlethalDamage, temporaryHp } from './health.ts';

export function bodyFields(who: Seat): Fields {
  return {
    alive: flagField((view) => view.character(who).presence !== 'dead'),
    present: flagField((view) => view.character(who).presence === 'present'),
    level: numberField((view) => view.character(who).sheet.level),
    hp: numberField((view) => currentHp(view, who), { inputs: ['maxHp'] }),
    maxHp: numberField((view) => maxHp(view, who), { inputs: ['abilities.con'] }),
    tempHp: numberField((view) => temporaryHp(view, who)),
    nonlethal: numberField((view) => nonlethalDamage(view, who)),
    staggered: flagField((view) => isStaggered(view, who), { inputs: ['nonlethal', 'hp'] }),
    helpless: flagField((view) => isDown(view, who), { inputs: ['nonlethal', 'hp'] }),
    abilityDamage: byAbility((ability) =>
      numberField((view) => damageTo(view, who, ability), { inputs: [`abilities.${ability}`] }),
    ),
    abilities: byAbility((ability) =>
      numberField((view) => abilityScore(view, who, ability), {
        inputs: ability === 'str' || ability === 'dex' ? ['fatigue'] : [],
      }),
    ),
  };
}
