import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { EXAMPLES, ExampleCards } from '../parts/examples.tsx';
import { reporting } from '../browser/notices.tsx';
import { served, openStore } from './campaigns.ts';
import { NewCampaign } from './new-campaign.tsx';
import { openScenario } from './open-scenario.ts';
import { browserStore, storedNames } from './stores.ts';

export function Welcome() {
  const names = useSignal<readonly string[]>([]);
  const isStarting = useSignal(false);
  useEffect(() => void reporting(async () => (names.value = await storedNames())), []);
  const stores = [...(served.value ? [served.value] : []), ...names.value.map(browserStore)];
  return (
    <main class="welcome">
      <h1>Keep a campaign, and question every die</h1>
      <p>
        Start with a party of your own or from an example, or drop a log or a scenario anywhere on this page.
        Nothing leaves this computer.
      </p>
      <p>
        <button class="primary" onClick={() => (isStarting.value = true)}>
          New campaign
        </button>
      </p>
      {isStarting.value && <NewCampaign onClose={() => (isStarting.value = false)} />}
      {stores.length > 0 && <h2>Your campaigns</h2>}
      <div class="examples">
        {stores.map((store) => (
          <button onClick={() => void reporting(() => openStore(store))}>
            <strong>{store.name}</strong>
            <span class="faint">{store.isFile ? 'the file on disk' : 'kept in this browser'}</span>
          </button>
        ))}
      </div>
      <h2>Examples</h2>
      <ExampleCards examples={EXAMPLES} onPick={(example) => void reporting(() => openScenario(example))} />
    </main>
  );
}
