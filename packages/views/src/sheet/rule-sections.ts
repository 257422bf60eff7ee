import {
  amountText,
  effectsText,
  figureText,
  stepName,
  type Finds,
  type LoadAccount,
  type LoadSystem,
  type Reckoning,
  type Rulebook,
} from '@tallystone/core';
import { counted, signed } from '@tallystone/events';
import { bare, houseMark, type SheetSection } from './section.ts';

const UNIT_HEADINGS = { stone: 'Stones', load: 'Load', lb: 'Pounds', 'Large item': 'Large items' };

/** The steps of this character's encumbrance rule, with the one that they are in. */
export function ruleSection(
  { steps, step, overloaded }: Reckoning,
  system: LoadSystem,
  rules: Rulebook,
): SheetSection {
  const rows = steps.map(({ effects, limit, under, pace }, index) => [
    stepName(index, system),
    `${under ? 'under' : 'up to'} ${figureText(limit)}`,
    houseMark(rules, `load.${system.id}.steps.${effects.id}.pace`) + String(pace),
    effectsText(effects).join(', '),
  ]);
  const columns = [
    { heading: 'Step' },
    { heading: UNIT_HEADINGS[system.unit] },
    { heading: 'Pace', right: true },
    { heading: '' },
  ];
  return {
    title: 'Encumbrance rule',
    across: 'top',
    total: steps
      .map(({ limit }) => figureText(limit))
      .toReversed()
      .join('-'),
    grid: { columns, rows: [...rows, ['overloaded', 'more', '0', '']] },
    current: overloaded ? steps.length : step,
  };
}

/** What each count of Large items adds to the step of the normal rules. */
export function countSection(
  { limits, naked, lacksPartner }: Finds,
  carried: number,
  rules: Rulebook,
): SheetSection {
  const { underLimit, atLimit } = rules.load.jdims;
  const [free, under, most] = limits;
  const strain = `${signed(atLimit.attack)} to hit, ${signed(atLimit.ac)} AC, no stealth`;
  const bands = [
    { from: 0, to: free, effect: 'no effect' },
    { from: free + 1, to: under, effect: `${counted(underLimit.steps, 'step')} heavier` },
    { from: under + 1, to: most, effect: `${counted(atLimit.steps, 'step')} heavier, ${strain}` },
  ].filter(({ from, to }) => from <= to);
  const rows = bands.map(({ from, to, effect }) => [from === to ? String(to) : `${from} to ${to}`, effect]);
  return {
    title: 'Large items',
    across: 'top',
    total: `limit ${most}`,
    grid: bare('<<', [...rows, ['more', 'overloaded']]),
    current: bands.filter(({ to }) => to < carried).length,
    notes: [
      ...(naked ? [`Naked: ${rules.load.jdims.naked} Small items at most.`] : []),
      ...(lacksPartner ? ['A two-man item cannot be moved alone.'] : []),
    ],
  };
}

export function liftingSection({ lift, stagger, drag }: NonNullable<LoadAccount['lifting']>): SheetSection {
  const rows = [
    ['lift overhead', lift],
    ['stagger with, 5 ft a round and no Dex to AC', stagger],
    ['drag (double on good ground, half on bad)', drag],
  ] as const;
  return {
    title: 'Lifting',
    grid: bare(
      '<>',
      rows.map(([what, pounds]) => [what, `${figureText(pounds)} lb`]),
    ),
  };
}

/** "up to 2 stones, or 340 coins". */
export function moreText({ more, finds }: LoadAccount, system: LoadSystem): string {
  if (more === null) return 'nothing';
  const amount = finds ? counted(more.amount, 'Small item') : amountText(more.amount, system);
  if (more.amount === 0 && more.coins === 0) return 'nothing';
  if (more.amount === 0) return counted(more.coins, 'coin');
  const inCoins = more.coins === 0 ? 'but not one coin' : `or ${counted(more.coins, 'coin')}`;
  return `${more.under ? 'under ' : ''}${amount}, ${inCoins}`;
}
