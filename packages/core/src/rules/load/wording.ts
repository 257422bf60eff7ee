import { signed, USUAL_RUN } from '@tallystone/events';
import { spaced } from '../../kernel/story/scene.ts';
import type { Load } from './rating.ts';
import { stepAt, type LoadSystem } from './system.ts';

const FRACTIONS = new Map([
  [0.25, '¼'],
  [0.5, '½'],
  [0.75, '¾'],
]);

// Making a format takes far longer than using one, and a long story has thousands of loads in it.
const DECIMALS = new Intl.NumberFormat('en-US', { maximumFractionDigits: 3 });

/** "3", "1½", "0.2". */
export function figureText(value: number): string {
  const fraction = FRACTIONS.get(value % 1);
  if (fraction === undefined) return DECIMALS.format(value);
  return `${value < 1 ? '' : Math.floor(value).toLocaleString('en-US')}${fraction}`;
}

/** "1½ stones", "9 load", "62 lb". */
export function amountText(value: number, { unit, units }: LoadSystem): string {
  return `${figureText(value)} ${value > 1 || value === 0 ? units : unit}`;
}

/** "medium load", "lightly encumbered". */
export function stepName(step: number, system: LoadSystem): string {
  const name = spaced(stepAt(system, step).id);
  return name.endsWith('ed') ? name : `${name} load`;
}

export function burdenName(
  { step, overloaded }: Pick<Load, 'step' | 'overloaded'>,
  system: LoadSystem,
): string {
  return overloaded ? 'overloaded' : stepName(step, system);
}

type Penalties = Omit<
  Load,
  'system' | 'carried' | 'totals' | 'lines' | 'step' | 'pace' | 'overloaded' | 'canRun' | 'maxDex'
>;

/** What a load or a step does beside setting the pace. */
export function effectsText(
  load: Penalties & { readonly maxDex: number | null; readonly canRun?: boolean },
): string[] {
  const { run, canRun = run > 0 } = load;
  return [
    canRun ? run !== USUAL_RUN && `runs at ×${run}` : 'cannot run',
    load.attack !== 0 && `${signed(load.attack)} to hit`,
    load.ac !== 0 && `${signed(load.ac)} AC`,
    load.maxDex !== null && load.maxDex < Infinity && `max Dex ${signed(load.maxDex)}`,
    load.checkPenalty !== 0 && `checks ${signed(load.checkPenalty)}`,
    load.disadvantage && 'disadvantage on Str, Dex and Con rolls',
    load.noStealth && 'no stealth',
    load.stealth !== 0 && `stealth ${signed(load.stealth)}`,
    load.encounterRange !== 0 && `encounter range ${signed(load.encounterRange)}`,
    load.dexRolls !== 0 && `${signed(load.dexRolls)} on Dex rolls`,
    load.noHitPoints && 'fights as if at 0 hp',
    load.losesFirstRound && 'loses the first round',
  ].filter((phrase) => phrase !== false);
}
