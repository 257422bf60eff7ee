import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { median } from '../race.ts';
import { figure, printTable } from '../report.ts';
import { ROOT } from '../scenarios.ts';

/** As much of the built library as is timed here. Its own types exist only once it is built. */
interface Library {
  parseScenario(text: string): object;
  run(scenario: object): { log(): string };
  replay(log: string): unknown;
  odds(scenario: object): unknown;
  simulate(scenario: object, options: { runs: number }): Promise<unknown>;
}

const LAPS = 5;
const library = (await import(pathToFileURL(join(ROOT, 'dist/index.js')).href)) as Library;

async function millisecondsFor(call: () => unknown): Promise<string> {
  const laps = [];
  for (let lap = 0; lap < LAPS; lap++) {
    const began = performance.now();
    await call();
    laps.push(performance.now() - began);
  }
  return figure(median(laps));
}

const textOf = (days: number) =>
  readFileSync(join(ROOT, 'packages/bench/scenarios/dust.yaml'), 'utf8').replace(
    /repeat: \d+/u,
    `repeat: ${days}`,
  );

// Batches go first, since a thread that has folded frozen states plays them more slowly.
const CALLS: Record<string, (text: string) => () => unknown> = {
  parseScenario: (text) => () => library.parseScenario(text),
  'simulate, 10,000 runs': (text) => () => library.simulate(library.parseScenario(text), { runs: 10_000 }),
  odds: (text) => () => library.odds(library.parseScenario(text)),
  'run, with its log': (text) => () => library.run(library.parseScenario(text)).log(),
  replay(text) {
    const log = library.run(library.parseScenario(text)).log();
    return () => library.replay(log);
  },
};

const rows = [['milliseconds, on abyss dust', '8 days', '80 days']];
for (const [name, callFor] of Object.entries(CALLS))
  rows.push([name, await millisecondsFor(callFor(textOf(8))), await millisecondsFor(callFor(textOf(80)))]);
printTable(rows);
