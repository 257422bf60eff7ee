import { computed, effect, signal } from '@preact/signals';
import {
  defaultRuns,
  hasExpedition,
  measured,
  NO_BATCH_OF_REAL_DICE,
  withMarks,
  type LoadedScenario,
  type Odds,
  type Scenario,
} from '@tallystone/sim';
import * as E from 'fp-ts/lib/Either.js';
import { draft, loadDraft, loaded } from '../bench/drafts.ts';
import { keptForTab } from '../shell/kept.ts';
import { complain } from '../shell/notices.tsx';
import { view } from '../shell/view.ts';
import { madeExact, Sample, type Findings } from './findings.ts';
import { playInOrder } from './sampling.ts';
import { SCOUT } from './threads.ts';

const BETWEEN_REDRAWS_MS = 250;

/** Null is as many as the terminal plays. */
export const runsWanted = keptForTab<number | null>('runs', null);
export const findings = signal<Findings | null>(null);
/** While it is `stale`, the findings are those from before the latest change. */
export const progress = signal<'stale' | 'sampling' | 'refining' | 'done'>('stale');
export const obstacle = signal<string | null>(null);

const subject = computed(() => {
  const scenario = E.getOrElseW(() => null)(loaded.value);
  return scenario && { ...scenario, ...measured(scenario) };
});

/** The pinned text, on the same seed and by the same measures. Null if it is no different. */
export const baseline = computed((): LoadedScenario | 'unmeasurable' | null => {
  const { value: scenario } = subject;
  const { pinned, text } = draft.value;
  if (scenario === null || pinned === text) return null;
  const measures = scenario.measures.map((measure) => measure.text);
  const old = loadDraft({ ...draft.value, text: pinned }, { seed: scenario.setup.seed, measures });
  const isComparable =
    E.isRight(old) &&
    old.right.setup.dice !== 'table' &&
    hasExpedition(old.right) === hasExpedition(scenario);
  return isComparable ? old.right : 'unmeasurable';
});

const draftName = computed(() => draft.value.name);
const isOnShow = computed(() => view.value !== 'Table');

/** Studies the scenario on the Bench whenever it changes, and cancels the work on what it was before. */
export function keepStudying(): void {
  draftName.subscribe(() => (findings.value = null));
  effect(() => {
    if (!isOnShow.value) return;
    const [scenario, pinned] = [subject.value, baseline.value];
    progress.value = 'stale';
    obstacle.value = null;
    if (scenario === null) return;

    const work = new AbortController();
    const cells = pinned === null || pinned === 'unmeasurable' ? [scenario] : [pinned, scenario];
    study(scenario, cells, runsWanted.value ?? defaultRuns(scenario), work.signal).catch((error: unknown) => {
      if (work.signal.aborted) return;
      work.abort();
      findings.value = null;
      obstacle.value = E.toError(error).message;
    });
    return () => work.abort();
  });
}

async function study(
  scenario: LoadedScenario,
  cells: readonly LoadedScenario[],
  runs: number,
  signal: AbortSignal,
) {
  const sampled = await sample(scenario, cells, runs, signal);
  findings.value = sampled;
  progress.value = 'refining';
  if (hasExpedition(scenario)) {
    const survey = await SCOUT.run(signal, (tasks) => tasks.survey(scenario.document, runs));
    findings.value = { ...sampled, survey };
  } else {
    const solved = await solve(cells, signal);
    if (solved) findings.value = madeExact(sampled, cells, solved);
  }
  progress.value = 'done';
}

async function sample(
  scenario: LoadedScenario,
  cells: readonly LoadedScenario[],
  runs: number,
  signal: AbortSignal,
) {
  const refuse = (cell: number, path: readonly string[], message: string) => {
    const whose = cells[cell] === scenario ? '' : 'the baseline, ';
    return complain({ place: `${whose}${cells[cell]?.placeOf(path)}`, message });
  };
  if (scenario.setup.dice === 'table') refuse(cells.length - 1, ['dice'], NO_BATCH_OF_REAL_DICE);

  const marked = cells.map(withMarks);
  const gathered = new Sample(scenario, marked);
  let nextRedraw = 0;
  await playInOrder({ documents: marked.map(({ document }) => document), runs }, signal, (chunk) => {
    const { cell, halt } = chunk;
    if (halt) refuse(cell, halt.path, `in run ${chunk.firstRun + chunk.runs}, ${halt.message}`);
    if (!gathered.add(chunk) || performance.now() < nextRedraw) return;
    findings.value = gathered.findings(runs);
    progress.value = 'sampling';
    nextRedraw = performance.now() + BETWEEN_REDRAWS_MS;
  });
  return gathered.findings(runs);
}

async function solve(cells: readonly Scenario[], signal: AbortSignal): Promise<Odds[] | null> {
  const solved: Odds[] = [];
  for (const { document } of cells) {
    const odds = await SCOUT.run(signal, (tasks) => tasks.solve(document));
    if (odds === null) return null;
    solved.push(odds);
  }
  return solved;
}
