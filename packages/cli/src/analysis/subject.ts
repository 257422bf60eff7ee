import { basename } from 'node:path';
import { valueAt } from '@tallystone/core';
import { changedRules, filledIn, forecastIn, measured, type LoadedScenario } from '@tallystone/sim';
import type { Origin } from '@tallystone/views';
import { isLog } from '../files/read-text.ts';
import { openScenario } from '../files/scenario-file.ts';
import type { ScenarioOptions } from '../terminal/options.ts';
import { commandLine } from '../terminal/shell.ts';
import { checkOutputs, type OutputOptions } from './publish.ts';

export interface AnalysisOptions extends ScenarioOptions, OutputOptions {}

/** The scenario that an analysis is about. */
export interface Subject {
  readonly scenario: LoadedScenario;
  readonly origin: Origin;
  /** A command on the same scenario with the same options, quoted for a shell. */
  readonly commandFor: (command: string, ...more: readonly string[]) => string;
  readonly replay: (run: number, ...set: readonly string[]) => string;
}

const each = (option: string, values: readonly string[] = []) => values.flatMap((value) => [option, value]);

export function openSubject(path: string, options: AnalysisOptions, plays = true): Subject {
  const loaded = openScenario(path, options, plays);
  checkOutputs(options);
  const scenario = { ...loaded, ...measured(loaded) };
  const { title, seed } = scenario.setup;
  const beyondRules = (options.set ?? []).filter((change) =>
    /^\s*(?:party|script|let|expedition)\b/iu.test(change),
  );
  const variant = options.variant === undefined ? [] : [options.variant];
  const set = [...each('--variant', variant), ...each('--set', options.set)];
  const from = forecastIn(scenario.document);
  // A log grows, so a command that repeats a run says where the forecast began.
  const at = isLog(path) ? from?.at : undefined;
  const source: [string, ...string[]] = [
    path,
    ...each('--at', at === undefined ? [] : [String(at)]),
    ...each('--do', options.do),
    ...each('--dungeon', options.dungeon === undefined ? [] : [options.dungeon]),
  ];
  return {
    scenario,
    origin: {
      title: title ?? basename(path),
      seed,
      ...(from && { log: basename(from.file) }),
      changes: [
        ...variant.map((name) => `the variant “${name}”`),
        ...changedRules(valueAt(filledIn(scenario.document), ['rules'])),
        ...beyondRules,
      ],
    },
    commandFor: (command, ...more) =>
      commandLine(command, ...source, ...set, ...each('--measure', options.measure), ...more),
    replay: (run, ...more) =>
      commandLine('run', ...source, '--seed', seed, ...set, ...each('--set', more), '--run', String(run)),
  };
}
