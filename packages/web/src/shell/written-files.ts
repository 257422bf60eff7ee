import { valueAt } from '@tallystone/core';
import { parseYaml, type SourceFile } from '@tallystone/sim';
import * as E from 'fp-ts/lib/Either.js';
import { complain, tell } from '../browser/notices.tsx';
import { readBy, supplyDraft } from '../drafts/companions.ts';
import { draft, drafts, loaded, openDraft, pinDraft } from '../drafts/drafts.ts';
import { showDraft } from '../table/open-scenario.ts';

const namesOf = (files: readonly SourceFile[]) => files.map(({ name }) => name).join(' and ');

/** One with a slip in its YAML is still a scenario, to be mended in the editor. */
function isScenario(file: SourceFile): boolean {
  const parsed = parseYaml(file);
  return E.isRight(parsed)
    ? valueAt(parsed.right.value, ['party']) !== undefined
    : /^[\s{]*"?party"?\s*:/imu.test(file.text);
}

/** Each scenario goes on the Bench with the files that it names. Files without one are for the scenario that is there. */
export async function openWritten(files: readonly SourceFile[]): Promise<void> {
  const besides = (file: SourceFile) => files.filter((other) => other !== file);
  const all = files.filter(isScenario);
  const extended = all.flatMap((scenario) => readBy(scenario, besides(scenario)));
  const outermost = all.filter((scenario) => !extended.includes(scenario));
  // Scenarios that extend each other in a circle are opened, to show that fault.
  const scenarios = outermost.length > 0 ? outermost : all;
  const others = files.filter((file) => !scenarios.includes(file));

  const used = scenarios.toReversed().flatMap((scenario) => openWith(scenario, others));
  if (scenarios.length > 1) tell(`${namesOf(scenarios)} are on the Bench, in its list of scenarios.`);
  if (scenarios.length > 0) await showDraft();
  else {
    used.push(...readBy(draft.value, others, draft.value.companions));
    if (used.length > 0) {
      supplyDraft(used);
      if (E.isLeft(loaded.value)) complain(...loaded.value.left);
      tell(`${draft.value.name} now uses ${namesOf(used)}.`);
    }
  }

  const strays = others.filter((file) => !used.includes(file));
  if (strays.length > 0) complain(...strays.flatMap(whyUnused));
}

/** A scenario that is opened again keeps the files that it had. Gives those of the others that it took. */
function openWith(scenario: SourceFile, others: readonly SourceFile[]): readonly SourceFile[] {
  const old = drafts.value.find(({ name }) => name === scenario.name);
  const companions = old?.companions ?? [];
  openDraft(scenario, companions);
  const read = readBy(scenario, others, companions);
  supplyDraft(read);
  // A fault may have stopped the reading short of a file that it names.
  const taken = E.isLeft(loaded.value) ? others : read;
  if (taken !== read) supplyDraft(taken);
  if (old?.text !== scenario.text) pinDraft();
  const earlier = readBy(scenario, draft.value.companions).filter(
    (file) => !others.some(({ text }) => text === file.text),
  );
  if (earlier.length > 0) tell(`${scenario.name} uses ${namesOf(earlier)}, as opened earlier.`);
  return taken;
}

function whyUnused(file: SourceFile) {
  const parsed = parseYaml(file);
  const message = `not opened: it is no log, it has no party, and ${draft.value.name} does not name it. A scenario names a ruleset with "rules: { extends: ${file.name} }"`;
  return [{ place: file.name, message }, ...(E.isLeft(parsed) ? parsed.left : [])];
}
