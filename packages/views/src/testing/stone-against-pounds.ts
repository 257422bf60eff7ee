import { countedLoad, figureText, maximumLoad, ordinaryPerson, type Rulebook } from '@tallystone/core';
import type { Grid } from '../layout/grid.tsx';

const STRENGTHS = Array.from({ length: 30 }, (_, index) => index + 1);
const HEADINGS = ['Str', 'Stone rule', 'In pounds', 'SRD pounds', 'Stone maximum / SRD'];

/** The 3E stone rule beside the carrying capacity that it stands in for, for a Medium biped of each Strength. */
export function stoneAgainstPounds(rules: Rulebook): Grid {
  const build = { size: 'medium', quadruped: false, beast: false } as const;
  const poundsPerUnit = Number(rules.load.counted.get('stone-3e').figures.poundsPerUnit);
  const rule = (id: string, str: number) => {
    const system = countedLoad(rules, id);
    const [limits = []] = system.limits.termsFor(ordinaryPerson(str)).limits;
    return limits.map((ticks) => Math.round((ticks / system.ticksPerUnit) * 100) / 100).toReversed();
  };
  const written = (limits: readonly number[]) => limits.map(figureText).join('-');
  const rows = STRENGTHS.map((str) => {
    const stones = rule('stone-3e', str);
    const pounds = stones.map((limit) => limit * poundsPerUnit);
    const share = Math.round((100 * Math.max(...pounds)) / maximumLoad(str, build, rules));
    return [String(str), written(stones), written(pounds), written(rule('pounds', str)), `${share}%`];
  });
  return { columns: HEADINGS.map((heading) => ({ heading, right: true })), rows };
}
