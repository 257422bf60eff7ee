import { RULE_SETS, valueAt, type Rulebook } from '@tallystone/core';
import { entriesOf, NameIndex, STONE_COUNTING, unknownName } from '@tallystone/events';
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

const SECTIONS = ['conditions', 'triggers', 'spells', 'drugs', 'items', 'races', 'classes', 'monsters'];

/** A row, after those that it is `like`. */
function withModels(section: unknown, id: string): Record<string, unknown> {
  const row = valueAt(section, [id]);
  const like = valueAt(row, ['like']);
  return { ...(typeof like === 'string' && withModels(section, like)), [id]: row };
}

/** By its name, each part of the rules that can be printed on its own. Of two with one name the later has it. */
function printableRules({ load, document }: Rulebook): Map<string, () => unknown> {
  const rows = SECTIONS.toReversed().flatMap((section) =>
    entriesOf(document[section]).map(
      ([id]) => [id, () => ({ [section]: withModels(document[section], id) })] as const,
    ),
  );
  const systems = [...load.systems, STONE_COUNTING].map(
    (id) =>
      [
        id,
        () => ({
          load: { ...(id !== STONE_COUNTING && { system: id }), [id]: valueAt(document, ['load', id]) },
        }),
      ] as const,
  );
  return new Map<string, () => unknown>([
    ...rows,
    ...RULE_SETS.rows.map(({ id, rules }) => [id, () => rules] as const),
    ...systems,
  ]);
}

export function printAsFile(rules: Rulebook, topic: string, json: boolean | undefined): void {
  const parts = printableRules(rules);
  const names = [...parts.keys()];
  const name =
    new NameIndex(names).find(topic || rules.load.system) ??
    fail('--yaml', unknownName('rule', topic, names));
  const file = { rules: parts.get(name)?.() };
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
