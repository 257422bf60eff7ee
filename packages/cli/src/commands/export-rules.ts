import { valueAt, type Rulebook } from '@tallystone/core';
import { NameIndex, STONE_COUNTING, unknownName } from '@tallystone/events';
import { CHECKSUM_HEADING } from '@tallystone/sim/csv';
import { rulesCsv, statBlock, yamlOf, type RuleTable } from '@tallystone/sim/import';
import { tableCsv, withChecksum } from '../files/csv-kinds.ts';
import { writeOutput } from '../files/output-file.ts';
import { fail, orFailAt } from '../terminal/failure.ts';
import { inert, print, printJson } from '../terminal/output.ts';

const TABLES = new Map<string, readonly RuleTable[]>([
  ['', ['gear', 'drugs']],
  ['gear', ['gear']],
  ['items', ['gear']],
  ['equipment', ['gear']],
  ['drugs', ['drugs']],
]);

function tablesOf(topic: string): readonly RuleTable[] | undefined {
  return TABLES.get(new NameIndex([...TABLES.keys()]).find(topic) ?? topic);
}

export function exportCsv(rules: Rulebook, topic: string, path: string, json: boolean | undefined): void {
  const tables =
    tablesOf(topic) ?? fail('--csv', 'name gear or drugs for a table, or one drug for its profile');
  const table = withChecksum(rulesCsv(rules, tables, CHECKSUM_HEADING));
  writeOutput(path, tableCsv(rulesCsv(rules, tables)), table);
  if (json) printJson({ file: path, tables });
  else
    print([inert(`Wrote the ${tables.join(' and the ')} to ${path}, which tallystone import reads back.`)]);
}

export function printLoadSystem(
  { load, document }: Rulebook,
  topic: string,
  json: boolean | undefined,
): void {
  const names = [...load.systems, STONE_COUNTING];
  const id =
    new NameIndex(names).find(topic || load.system) ??
    fail('--yaml', unknownName('load system', topic, names));
  const file = {
    rules: { load: { ...(id !== STONE_COUNTING && { system: id }), [id]: valueAt(document, ['load', id]) } },
  };
  if (json) printJson(file);
  else print(yamlOf(file).trimEnd().split('\n').map(inert));
}

export function printStatBlocks(rules: Rulebook, topic: string, json: boolean | undefined): void {
  const drugs = tablesOf(topic)?.includes('drugs')
    ? rules.drugs.rows
    : [orFailAt('--stat-block', rules.drugs.lookUp(topic))];
  const blocks = drugs.map(statBlock);
  if (json) printJson({ statBlocks: blocks.map((lines) => lines.join('\n')) });
  else print(blocks.flatMap((lines) => ['', ...lines.map(inert)]).slice(1));
}
