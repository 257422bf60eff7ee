import { inGold, type Seat } from '@tallystone/events';
import type { View } from '../engine/game.ts';
import { worthOf } from '../expedition/treasure.ts';
import { loadOf } from '../load/rating.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';
import { flagField, numberField, textField, unorderedField, type Fields } from '../status/field.ts';
import { purseOf } from './buying.ts';
import { atHand } from './using.ts';

export function inventoryFields(who: Seat, rules: Rulebook): Fields {
  const load = (view: View) => loadOf(view, who);
  return {
    load: {
      system: unorderedField(rules.load.systems, (view) => view.rules.load.system),
      carried: numberField((view) => load(view).carried),
      step: numberField((view) => load(view).step),
      pace: numberField((view) => load(view).pace),
      overloaded: flagField((view) => load(view).overloaded),
      ...(rules.load.system === 'stow-and-load' && {
        atHand: textField('list', (view) => atHand(view, who) ?? []),
      }),
    },
    gold: numberField((view) => inGold(purseOf(view.character(who).gear.stacks, view.rules))),
    wealth: numberField((view) => {
      const { stacks, stored } = view.character(who).gear;
      return inGold(worthOf([...stacks, ...stored], view.rules));
    }),
  };
}
