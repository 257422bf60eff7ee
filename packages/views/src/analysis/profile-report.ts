import { counted, formatMoney } from '@tallystone/events';
import { PROFILE, type DrugProfile, type Estimate, type ProfileRow } from '@tallystone/sim';
import { basisJson, basisOf, type Origin } from './basis.ts';
import type { LineChart } from './chart.ts';
import { figuresOf, grouped, orBlank } from './figures.ts';
import type { Report, ReportSection } from './report.ts';

const OUTCOMES = [
  { key: 'dies', title: 'Dies in withdrawal', isShare: true },
  { key: 'recovers', title: 'Recovers', isShare: true },
  { key: 'daysToRecover', title: 'Days to recover', isShare: false },
] as const;

export function profileReport(origin: Origin, runs: number, { drug, goldAWeek, rows }: DrugProfile): Report {
  const method = { runs, asked: runs };
  const { level, hp } = PROFILE.user;
  const fortitudes = rows.map((row) => ({
    ...row,
    addicted: row.addicted.map((chance, index) => ({ doses: PROFILE.doses[index], chance })),
  }));
  return {
    title: origin.title,
    basis: basisOf(origin, method, ' of each withdrawal'),
    sections: [
      {
        verdict: `A dose a day costs ${grouped(goldAWeek)} gp a week, at ${formatMoney(drug.price)} a dose.`,
        notes: [
          `The user is a human of level ${level}, with ${hp} hit points and every ability at 10, who sleeps well and tries to resist each dose.`,
        ],
      },
      addictionSection(rows),
      withdrawalSection(rows),
    ],
    json: { ...basisJson(origin, method), drug: drug.id, goldAWeek, fortitudes },
    csv: [
      [
        'fortitude',
        ...PROFILE.doses.map((doses) => `addicted by dose ${doses}`),
        ...OUTCOMES.flatMap(({ key }) => [key, `${key} low`, `${key} high`]),
        'goldAWeek',
      ],
      ...rows.map((row) => [
        row.fortitude,
        ...row.addicted,
        ...OUTCOMES.flatMap(({ key }) => [row[key].mean, row[key].low, row[key].high].map(orBlank)),
        goldAWeek,
      ]),
    ],
  };
}

function addictionSection(rows: readonly ProfileRow[]): ReportSection {
  const cells = rows.flatMap(({ fortitude, addicted }) =>
    addicted.map((mean, index) => ({ x: PROFILE.doses[index] ?? 0, y: `+${fortitude}`, mean })),
  );
  return {
    heading: 'The chance of addiction, at a dose a day (exact)',
    charts: [
      {
        kind: 'heat',
        title: 'Addicted by that dose',
        isShare: true,
        across: 'Doses',
        down: 'Fortitude',
        cells,
      },
    ],
    grid: {
      columns: [
        { heading: 'Fortitude' },
        ...PROFILE.doses.map((doses) => ({ heading: counted(doses, 'dose'), right: true })),
      ],
      rows: rows.map(({ fortitude, addicted }) => [`+${fortitude}`, ...addicted.map(chanceOf)]),
    },
  };
}

function chanceOf(chance: number): string {
  if (chance > 0 && chance < 0.001) return '<0.1%';
  return chance > 0.999 && chance < 1 ? '>99.9%' : `${grouped(chance * 100, 1)}%`;
}

function withdrawalSection(rows: readonly ProfileRow[]): ReportSection {
  const charts = OUTCOMES.filter(({ key }) => key !== 'recovers').map(
    ({ key, title, isShare }): LineChart => {
      const points = rows.map((row) => ({ ...row[key], x: row.fortitude, series: '' }));
      return { kind: 'lines', title, isShare, across: 'Fortitude', points };
    },
  );
  return {
    heading: 'An addict who stops',
    charts,
    grid: {
      columns: [{ heading: 'Fortitude' }, ...OUTCOMES.map(({ title }) => ({ heading: title }))],
      rows: rows.map((row) => [
        `+${row.fortitude}`,
        ...OUTCOMES.map(({ key, isShare }) => withInterval(row[key], isShare)),
      ]),
    },
    notes: [
      `Each is followed for up to ${PROFILE.withdrawalDays} days, with 95% intervals in brackets. The days are of those who recover.`,
    ],
  };
}

function withInterval(estimate: Estimate, isShare: boolean): string {
  const { mean, interval } = figuresOf(estimate, isShare);
  return interval === '' ? mean : `${mean} (${interval})`;
}
