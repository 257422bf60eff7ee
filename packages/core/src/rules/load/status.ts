import { Seat } from '@tallystone/events';
import { View } from '../../kernel/game/game.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { flagField, numberField, textField, unorderedField, type Fields } from '../../kernel/status/field.ts';
import { capitalised } from '../../kernel/story/scene.ts';
import { itemLabel } from '../gear/names.ts';
import { loadAccount } from './account.ts';
import { atHand, loadOf } from './rating.ts';
import { systemOf } from './systems.ts';
import { weighingOf } from './weighing.ts';
import { amountText, burdenName, figureText } from './wording.ts';

/** "Bundles, 1 stone: 6 torches (1), rope (1)." */
function workingOf(view: View, who: Seat, count?: number): string[] {
  const system = systemOf(view.rules);
  const { reckoning, finds, riders } = loadAccount(view, who, system);
  const counting = (finds ?? reckoning).parts.filter(
    (part) => part.sum > 0 && (count ?? part.count) === part.count,
  );
  const hasRiders = count === undefined || count === system.counts.length - 1;
  return [
    ...counting.map(({ title, lines, amount }) => {
      const things = lines.map(
        (line) => `${itemLabel(line.item, line.count, view.rules)} (${figureText(line.amount)})`,
      );
      const total = finds ? `${figureText(amount)} Small` : amountText(amount, system);
      return `${title}, ${total}${things.length > 0 ? `: ${things.join(', ')}` : ''}.`;
    }),
    ...(hasRiders ? riders : []).map(
      (rider) =>
        `${view.character(rider.who).sheet.name}, body and load: ${amountText(rider.amount, system)}.`,
    ),
  ];
}

/** "Readied, 7 items: light load, up to 7." */
function standingOf(view: View, who: Seat): string[] {
  const system = systemOf(view.rules);
  if (system.finds) return [];
  const { totals, steps } = loadAccount(view, who, system).reckoning;
  return totals.map((total, count) => {
    const bands = steps.map(({ limits, under }) => ({ limit: limits[count] ?? 0, under }));
    const step = bands.findIndex(({ limit, under }) => (under ? total < limit : total <= limit));
    const [lighter, own] = step < 0 ? [bands.at(-1)] : [bands[step - 1], bands[step]];
    const range = [
      lighter && `${lighter.under ? 'from' : 'over'} ${figureText(lighter.limit)}`,
      own && own.limit < Infinity && `${own.under ? 'under' : 'up to'} ${figureText(own.limit)}`,
    ].filter(Boolean);
    const name = burdenName({ step, overloaded: step < 0 }, system);
    const counted = capitalised(system.counts[count] ?? 'carried');
    return `${counted}, ${amountText(total, system)}: ${name}, which is ${range.join(' and ') || 'any amount'}.`;
  });
}

export function loadFields(who: Seat, rules: Rulebook): Fields {
  const load = (view: View) => weighingOf(view, who).grade;
  const { inputs, counts, reach, steps } = systemOf(rules);
  const totals = counts.length > 1 ? counts.map((name) => `load.counts.${name}`) : ['load.carried'];
  const limited = { inputs: [...totals, ...inputs.limits], working: (view: View) => standingOf(view, who) };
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
          numberField((view) => load(view).totals[count] ?? 0, {
            inputs: inputs.total,
            working: (view) => workingOf(view, who, count),
          }),
        ]),
      ),
    }),
    step: numberField((view) => load(view).step, limited),
    pace: numberField((view) => loadOf(view, who).pace, { inputs: ['load.step', 'fatigue', 'hp'] }),
    // The last step in which one can move, under a system that has more than one.
    heavy: flagField(
      (view) => load(view).overloaded || load(view).step >= Math.max(1, steps.length - 1),
      limited,
    ),
    overloaded: flagField((view) => load(view).overloaded, limited),
    ...(reach && {
      atHand: textField('list', (view) => atHand(view, who) ?? [], { inputs: ['abilities.dex'] }),
    }),
  };
}
