import { compileMeasure, Watches } from '@tallystone/core';
import { NameIndex, unknownName } from '@tallystone/events';
import { withOnlyClaims } from '@tallystone/sim';
import { checkScenario, everyVerb, usualVerbs } from '@tallystone/sim/check';
import { checkReport, type Evidence } from '@tallystone/views';
import { Progress } from '../analysis/progress.ts';
import { publish } from '../analysis/publish.ts';
import { openSubject, type AnalysisOptions } from '../analysis/subject.ts';
import { checkNewFile, createFile, isTaken } from '../files/new-file.ts';
import { EXIT, fail, orFailAt } from '../terminal/failure.ts';
import { commandLine } from '../terminal/shell.ts';

export interface CheckOptions extends AnalysisOptions {
  readonly always?: readonly string[];
  readonly runs: number;
  readonly length: number;
  readonly actions?: string;
  readonly drugs?: string;
  readonly out?: string;
}

export async function check(path: string, options: CheckOptions): Promise<void> {
  if (options.measure) fail('--measure', 'check reports no measures; give a claim with --always');
  const { scenario: written, origin } = openSubject(path, options);
  const { always = [], runs, out } = options;
  const vocabulary = { names: written.setup.party.map(({ sheet }) => sheet.name), rules: written.rules };
  for (const text of always) {
    const claim = orFailAt(`--always "${text}"`, compileMeasure(text, vocabulary, new Watches()));
    if (!claim.isShare)
      fail(`--always "${text}"`, `a claim is true or false; compare it, as in "${text} > 0"`);
  }
  if (out !== undefined) checkNewFile(out);

  const scenario = withOnlyClaims(written, always);
  const progress = new Progress('stories');
  const verdict = checkScenario(scenario, {
    stories: runs,
    mostActions: options.length,
    verbs: chosen('action', options.actions, everyVerb(scenario)) ?? usualVerbs(scenario),
    drugs: chosen('drug', options.drugs, scenario.rules.drugs.ids),
    onProgress: (stories) => progress.show(stories, runs),
  });
  progress.end();
  const evidence = verdict.breach && saved(verdict.breach.scenario, out ?? freeName());
  await publish(checkReport(origin, verdict, evidence), options);
  if (verdict.breach) process.exitCode = EXIT.checkFailed;
}

function chosen(kind: string, list: string | undefined, known: readonly string[]): string[] | undefined {
  const index = new NameIndex(known);
  return list
    ?.split(',')
    .map((name) => index.find(name) ?? fail(`--${kind}s ${list}`, unknownName(kind, name.trim(), known)));
}

function freeName(): string {
  for (let copy = 1; ; copy++) {
    const name = `counter-example${copy === 1 ? '' : `-${copy}`}.yaml`;
    if (!isTaken(name)) return name;
  }
}

function saved(scenario: string, file: string): Evidence {
  createFile(file, [scenario]);
  return { file, command: commandLine('run', file) };
}
