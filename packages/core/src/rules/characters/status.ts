import { byAbility, Seat } from '@tallystone/events';
import { flagField, numberField, type Fields } from '../../kernel/status/field.ts';
import { abilityScore } from './abilities.ts';
import { currentHp, maxHp, temporaryHp } from './health.ts';

export function bodyFields(who: Seat): Fields {
  return {
    alive: flagField((view) => view.character(who).presence !== 'dead'),
    present: flagField((view) => view.character(who).presence === 'present'),
    level: numberField((view) => view.character(who).sheet.level),
    hp: numberField((view) => currentHp(view, who), { inputs: ['maxHp'] }),
    maxHp: numberField((view) => maxHp(view, who), { inputs: ['abilities.con'] }),
    tempHp: numberField((view) => temporaryHp(view, who)),
    abilities: byAbility((ability) =>
      numberField((view) => abilityScore(view, who, ability), {
        inputs: ability === 'str' || ability === 'dex' ? ['fatigue'] : [],
      }),
    ),
  };
}
