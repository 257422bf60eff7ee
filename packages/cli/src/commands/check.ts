import { dirname, relative } from 'node:path';
import { checkReport, type Evidence } from '@tallystone/views';
import { verdictOn } from '../analysis/claims.ts';
import { Progress } from '../analysis/progress.ts';
import { publish } from '../analysis/publish.ts';
import { openSubject, type AnalysisOptions } from '../analysis/subject.ts';
import { checkNewFile, createFile, isTaken } from '../files/new-file.ts';
import { EXIT, fail } from '../terminal/failure.ts';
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
  if (options.do ?? options.dungeon)
    fail('check', 'it makes up its own actions; choose their kinds with --actions');
  if (options.measure) fail('--measure', 'check reports no measures; give a claim with --always');
  const { scenario, origin } = openSubject(path, options, false);
  const { runs, out } = options;
  if (out !== undefined) checkNewFile(out);
  const [actions, drugs] = [options.actions?.split(','), options.drugs?.split(',')];
  const progress = new Progress('stories');
  const pathToLog = (log: string) => relative(dirname(out ?? '.'), log);
  const verdict = verdictOn(scenario, { ...options, actions, drugs, pathToLog }, (stories) =>
    progress.show(stories, runs),
  );
  progress.end();
  const evidence = verdict.breach && saved(verdict.breach.scenario, out ?? freeName());
  await publish(checkReport(origin, verdict, evidence), options);
  if (verdict.breach) process.exitCode = EXIT.checkFailed;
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
