import { pathsUnder } from '@tallystone/core';
import {
  hasExpedition,
  oddsOf,
  recompiled,
  rulesRead,
  surveyExpeditions,
  taskRunner,
  type Job,
  type Odds,
  type ScenarioDocument,
  type Task,
  type TaskRunner,
} from '@tallystone/sim';
import { expose } from 'comlink';
import { orNull } from '../parts/or-null.ts';

/** Exact odds that take longer than this are not cheap, and the sample stands. */
const CHEAP_MS = 1500;
const TRACED_RUNS = { script: 100, expedition: 10 };

class NotCheap extends Error {}

let current: { readonly job: string; readonly run: TaskRunner } | null = null;

const tasks = {
  /** A job comes as JSON, and is compiled once, however many of its tasks this worker runs. */
  run(job: string, task: Task): unknown[] {
    if (current?.job !== job) current = { job, run: taskRunner(JSON.parse(job) as Job) };
    return current.run(task);
  },

  solve(document: ScenarioDocument): Odds | null {
    const deadline = performance.now() + CHEAP_MS;
    function onProgress(): void {
      if (performance.now() > deadline) throw new NotCheap();
    }
    try {
      return orNull(oddsOf(recompiled(document), { onProgress }));
    } catch (error) {
      if (error instanceof NotCheap) return null;
      throw error;
    }
  },

  survey: (document: ScenarioDocument, runs: number) => surveyExpeditions(recompiled(document), runs),

  /** The paths of the ruleset that the scenario's runs look at. */
  rulesUsed(document: ScenarioDocument): string[] {
    const scenario = recompiled(document);
    const isRead = rulesRead(scenario, TRACED_RUNS[hasExpedition(scenario) ? 'expedition' : 'script']);
    return pathsUnder(scenario.rules.document, '').filter((path) => isRead(path.split('.')));
  },
};

export type Tasks = typeof tasks;

expose(tasks);
