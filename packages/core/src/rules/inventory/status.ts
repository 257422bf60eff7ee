import { inGold, type Seat } from '@tallystone/events';
import { numberField, type Fields } from '../../kernel/status/field.ts';
import { worthOf } from '../gear/treasure.ts';
import { purseOf } from './coins.ts';

export function inventoryFields(who: Seat): Fields {
  return {
    gold: numberField((view) => inGold(purseOf(view.character(who).gear.stacks, view.rules))),
    wealth: numberField((view) => {
      const { stacks, stored } = view.character(who).gear;
      return inGold(worthOf([...stacks, ...stored], view.rules));
    }),
  };
}
