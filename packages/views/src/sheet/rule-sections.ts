import {
  amountText,
  capitalised,
  effectsText,
  figureText,
  isKilogram,
  listed,
  stepName,
  weightIn,
  type Finds,
  type FindsRules,
  type LoadAccount,
  type LoadSystem,
  type Reckoning,
  type Rulebook,
} from '@tallystone/core';
import { counted, LIMITS, signed } from '@tallystone/events';
import { bare, houseMark, type SheetSection } from './section.ts';

const UNIT_HEADINGS: Partial<Record<string, string>> = { lb: 'Pounds', kg: 'Kilograms' };

/** The steps of this character's encumbrance rule, with the one that they are in. */
export function ruleSection(
  { steps, step, overloaded }: Reckoning,
  system: LoadSystem,
  rules: Rulebook,
): SheetSection {
  const rows = steps.map(({ effects, limits, under, pace }, index) => [
    stepName(index, system),
    ...limits.map((limit) =>
      limit < Infinity ? `${under ? 'under' : 'up to'} ${figureText(limit)}` : 'any',
    ),
    houseMark(rules, `load.${system.id}.steps.${effects.id}.pace`) + String(pace),
    effectsText(effects).join(', '),
  ]);
  const headings = system.counts.length > 1 ? system.counts : [UNIT_HEADINGS[system.unit] ?? system.units];
  const hasMaximum = steps.some(({ limit }, index) => index === steps.length - 1 && limit < Infinity);
  const overloading = hasMaximum ? [['overloaded', ...headings.map(() => 'more'), '0', '']] : [];
  const columns = [
    { heading: 'Step' },
    ...headings.map((heading) => ({ heading: capitalised(heading) })),
    { heading: 'Pace', right: true },
    { heading: '' },
  ];
  return {
    title: 'Encumbrance rule',
    across: 'top',
    ...(headings.length === 1 &&
      hasMaximum && {
        total: steps
          .map(({ limit }) => figureText(limit))
          .toReversed()
          .join('-'),
      }),
    grid: { columns, rows: [...rows, ...overloading] },
    current: overloaded ? steps.length : step,
  };
}

/** What each count of Large items adds to the step of the normal rules. */
export function countSection(
  { limits, naked, lacksPartner }: Finds,
  carried: number,
  { figures }: FindsRules,
): SheetSection {
  const { underLimit, atLimit } = figures;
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
      ...(naked ? [`Naked: ${figures.naked} Small items at most.`] : []),
      ...(lacksPartner ? ['A two-man item cannot be moved alone.'] : []),
    ],
  };
}

export function liftingSection(
  { lift, stagger, drag }: NonNullable<LoadAccount['lifting']>,
  system: LoadSystem,
): SheetSection {
  const rows = [
    ['lift overhead', lift],
    ['stagger with, 5 ft a round and no Dex to AC', stagger],
    ['drag (double on good ground, half on bad)', drag],
  ] as const;
  return {
    title: 'Lifting',
    grid: bare(
      '<>',
      rows.map(([what, pounds]) => [
        what,
        isKilogram(system.unit)
          ? `${figureText(Math.round(weightIn(system, pounds)))} kg`
          : `${figureText(pounds)} lb`,
      ]),
    ),
  };
}

/** "0 readied and 4 stowed": what each count has left in the present step. */
function roomInCounts({ steps, step, totals }: Reckoning, { counts }: LoadSystem): string {
  const { limits = [], under = false } = steps[step] ?? {};
  return listed(
    counts.map((name, count) => {
      const left = (limits[count] ?? 0) - (totals[count] ?? 0);
      return `${left === Infinity ? 'any' : (under ? 'under ' : '') + figureText(left)} ${name}`;
    }),
  );
}

/** "up to 2 stones, or 340 coins". */
export function moreText({ more, finds, reckoning }: LoadAccount, system: LoadSystem): string {
  if (more === null) return 'nothing';
  if (system.counts.length > 1 && reckoning.steps[reckoning.step]?.limits.some(Number.isFinite)) {
    const coins = more.coins === LIMITS.quantity ? 'any number of coins' : counted(more.coins, 'coin');
    return roomInCounts(reckoning, system) + (more.coins > 0 ? `, or ${coins}` : '');
  }
  if (more.amount === Infinity) return 'any amount';
  const amount = finds ? counted(more.amount, 'Small item') : amountText(more.amount, system);
  if (more.amount === 0 && more.coins === 0) return 'nothing';
  if (more.amount === 0) return counted(more.coins, 'coin');
  if (system.unit === 'coin') return amount;
  if (more.coins === LIMITS.quantity) return `${amount}, or any number of coins`;
  const inCoins = more.coins === 0 ? 'but not one coin' : `or ${counted(more.coins, 'coin')}`;
  return `${more.under ? 'under ' : ''}${amount}, ${inCoins}`;
}
