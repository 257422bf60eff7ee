import { dirname, join } from 'node:path';
import { SCHEMA_FILE, scenarioSchema, STARTER_SCENARIO } from '@tallystone/sim/schema';
import { createFile, isTaken } from '../files/new-file.ts';
import { inert, print, printJson } from '../terminal/output.ts';
import { commandLine } from '../terminal/shell.ts';

/** The schema goes beside the scenario, so that the folder works on any machine that it is copied to. */
export function init(path: string, { json }: { json?: boolean }): void {
  const schemaPath = join(dirname(path), SCHEMA_FILE);
  createFile(path, [STARTER_SCENARIO]);
  if (!isTaken(schemaPath)) createFile(schemaPath, [`${JSON.stringify(scenarioSchema())}\n`]);
  if (json) return printJson({ scenario: path, schema: schemaPath });
  const lines = [
    `Wrote ${path}. With ${schemaPath} beside it, an editor can complete and check its keys.`,
    '',
    'Hear its story, then see how it goes over many plays:',
    `  ${commandLine('run', path)}`,
    `  ${commandLine('simulate', path)}`,
  ];
  print(lines.map(inert));
}

export function schema(): void {
  printJson(scenarioSchema());
}
