import { valueAt } from '@tallystone/core';
import type { Scenario } from '@tallystone/sim';
import { csvText } from '@tallystone/sim/csv';
import { EXPEDITION_STYLE } from '@tallystone/views/expedition';
import { reportPage } from '@tallystone/views/report-page';
import { stringify as yamlOf } from 'yaml';
import { copy } from '../browser/clipboard.ts';
import { download, stemOf, withoutFolders } from '../browser/download.ts';
import { reporting, tell } from '../browser/notices.tsx';
import { findings, progress, runsWanted } from '../study/study.ts';
import { draft } from '../drafts/drafts.ts';
import { withSetting } from '../drafts/edit-text.ts';
import { writeLink } from '../drafts/link.ts';
import { reportOf, runRowsOf } from './report.ts';

async function copyLink(): Promise<void> {
  const { name, text, companions, seed, pinned, pinnedCompanions = [] } = draft.value;
  const baseline = { pinned, pinnedCompanions };
  const link = await writeLink({ file: { name, text }, companions, seed, baseline, runs: runsWanted.value });
  await copy(link);
  tell('The link is copied. It carries the scenario, its seed, its baseline and the number of runs.');
}

/** With the seed that was drawn for it, so that it gives the same figures elsewhere. */
function seededText(scenario: Scenario | null): string {
  const { text, seed } = draft.value;
  return scenario?.setup.seed === seed ? withSetting(text, ['seed'], seed) : text;
}

export function Exports({ scenario }: { readonly scenario: Scenario | null }) {
  const { name, companions } = draft.value;
  const stem = stemOf(name);
  const found = progress.value === 'done' ? findings.value : null;
  // Each is what the menu calls it, the file's name, and its text if there is any yet.
  const files = [
    ['The scenario', withoutFolders(name), () => seededText(scenario)],
    [
      'With its files, as one',
      `${stem}-whole.yaml`,
      scenario && companions.length > 0 && (() => yamlOf(scenario.document)),
    ],
    [
      'The ruleset',
      `${stem}-rules.yaml`,
      scenario && (() => yamlOf(valueAt(scenario.document, ['rules']) ?? {})),
    ],
    ['Results as CSV', `${stem}-results.csv`, found && (() => csvText(reportOf(found, name).csv))],
    ['Every run as CSV', `${stem}-runs.csv`, found && (() => csvText(runRowsOf(found)))],
    [
      'Charts as a page',
      `${stem}.html`,
      found && (() => reportPage(reportOf(found, name), document, EXPEDITION_STYLE)),
    ],
  ] as const;
  return (
    <>
      <button onClick={() => void reporting(copyLink)}>Copy a link</button>
      <button class="opens-menu" popovertarget="exports">
        Export ▾
      </button>
      <div id="exports" class="menu" popover="auto">
        {files.map(([label, file, write]) => (
          <button
            class="quiet"
            disabled={!write}
            popovertarget="exports"
            onClick={() => write && download(file, write())}
          >
            {label} <small class="faint">{file}</small>
          </button>
        ))}
      </div>
    </>
  );
}
