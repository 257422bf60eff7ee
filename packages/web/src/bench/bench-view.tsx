import { oneOf } from '@tallystone/events';
import type { LoadedScenario } from '@tallystone/sim';
import { aboutRun } from '@tallystone/views';
import { reporting } from '../browser/notices.tsx';
import { storedForTab } from '../browser/stored.ts';
import { view } from '../browser/view.ts';
import { draft, loaded } from '../drafts/drafts.ts';
import { orNull } from '../parts/or-null.ts';
import { Tabs } from '../parts/tabs.tsx';
import { findings, progress } from '../study/study.ts';
import { openLog, playAtTable, playhead } from '../table/campaigns.ts';
import { DrugForm } from './drug-form.tsx';
import { Editor } from './editor.tsx';
import { Knobs } from './knobs.tsx';
import { Results } from './results.tsx';
import { ScenarioBar } from './scenario-bar.tsx';

const PANELS = ['Numbers', 'New drug', 'Scenario'] as const;
const panel = storedForTab('panel', oneOf(...PANELS), 'Numbers');

export function takeToTable(scenario: LoadedScenario, run?: number, step?: number): void {
  void reporting(async () => {
    await playAtTable(scenario, draft.value.name, run);
    if (step !== undefined) playhead.value = { of: openLog.value, step };
    view.value = 'Table';
  });
}

export function BenchView() {
  const scenario = orNull(loaded.value);
  const notable = progress.value === 'done' ? (findings.value?.notable ?? []) : [];
  // Only the editor can mend a faulty scenario.
  if (scenario === null) panel.value = 'Scenario';
  return (
    <main class={panel.value === 'Scenario' ? 'bench-view editing' : 'bench-view'}>
      <ScenarioBar>
        <button disabled={!scenario} onClick={() => scenario && takeToTable(scenario)}>
          Play at the Table
        </button>
      </ScenarioBar>
      <section class="controls card" aria-label="Controls">
        <Tabs label="Controls" choices={PANELS} chosen={panel} />
        {scenario && panel.value === 'Numbers' && <Knobs key={draft.value.name} scenario={scenario} />}
        {scenario && panel.value === 'New drug' && (
          <DrugForm scenario={scenario} onAdded={() => (panel.value = 'Numbers')} />
        )}
        {panel.value === 'Scenario' && <Editor />}
      </section>
      <Results>
        {scenario && notable.length > 0 && (
          <div class="notable">
            <h2>Runs worth reading</h2>
            {notable.map((example) => (
              <button onClick={() => takeToTable(scenario, example.run)}>{aboutRun(example)}</button>
            ))}
          </div>
        )}
      </Results>
    </main>
  );
}
