import { Seat } from '@tallystone/events';
import { View } from '../../kernel/game/game.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { flagField, numberField, textField, unorderedField, type Fields } from '../../kernel/status/field.ts';
import { itemLabel } from '../gear/names.ts';
import { loadAccount } from './account.ts';
import { atHand, loadOf } from './rating.ts';
import { systemOf } from './systems.ts';
import { amountText, figureText } from './wording.ts';

/** "Bundles, 1 stone: 6 torches (1), rope (1)." */
function workingOf(view: View, who: Seat): string[] {
  const system = systemOf(view.rules);
  const { reckoning, finds, riders } = loadAccount(view, who, system);
  const counting = (finds ?? reckoning).parts.filter(({ sum }) => sum > 0);
  return [
    ...counting.map(({ title, lines, amount }) => {
      const things = lines.map(
        (line) => `${itemLabel(line.item, line.count, view.rules)} (${figureText(line.amount)})`,
      );
      const total = finds ? `${figureText(amount)} Small` : amountText(amount, system);
      return `${title}, ${total}${things.length > 0 ? `: ${things.join(', ')}` : ''}.`;
    }),
    ...riders.map(
      (rider) =>
        `${view.character(rider.who).sheet.name}, body and load: ${amountText(rider.amount, system)}.`,
    ),
  ];
}

export function loadFields(who: Seat, rules: Rulebook): Fields {
  const load = (view: View) => loadOf(view, who);
  const { inputs, counts, reach } = systemOf(rules);
  const limited = { inputs: ['load.carried', ...inputs.limits] };
  return {
    system: unorderedField(rules.load.systems, (view) => view.rules.load.system),
    carried: numberField((view) => load(view).carried, {
      inputs: inputs.total,
      working: (view) => workingOf(view, who),
    }),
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
