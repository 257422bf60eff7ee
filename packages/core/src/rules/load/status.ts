import { Seat } from '@tallystone/events';
import { View } from '../../kernel/game/game.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { flagField, numberField, textField, unorderedField, type Fields } from '../../kernel/status/field.ts';
import { atHand, loadOf } from './rating.ts';
import { systemOf } from './systems.ts';

export function loadFields(who: Seat, rules: Rulebook): Fields {
  const load = (view: View) => loadOf(view, who);
  const { inputs, counts, reach } = systemOf(rules);
  const limited = { inputs: ['load.carried', ...inputs.limits] };
  return {
    system: unorderedField(rules.load.systems, (view) => view.rules.load.system),
    carried: numberField((view) => load(view).carried, { inputs: inputs.total }),
    ...(counts.length > 1 && {
      counts: Object.fromEntries(
        counts.map((name, count) => [
          name,
          numberField((view) => load(view).totals[count] ?? 0, { inputs: inputs.total }),
        ]),
      ),
    }),
    step: numberField((view) => load(view).step, limited),
    pace: numberField((view) => load(view).pace, { inputs: ['load.step', 'fatigue'] }),
    overloaded: flagField((view) => load(view).overloaded, limited),
    ...(reach && {
      atHand: textField('list', (view) => atHand(view, who) ?? [], { inputs: ['abilities.dex'] }),
    }),
  };
}
