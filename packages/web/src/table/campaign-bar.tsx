import { useSignal } from '@preact/signals';
import { counted } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { download, withoutFolders } from '../browser/download.ts';
import { reporting } from '../browser/notices.tsx';
import { catchUp, forget, isStoragePersistent, openStore, type OpenLog } from './campaigns.ts';

const LOOK_EVERY_MS = 2000;

/** Says where the log is kept, and watches it for entries that are made elsewhere. */
export function CampaignBar({ openLog, children }: { openLog: OpenLog; children: ComponentChildren }) {
  const { store, log, lines } = openLog;
  const trouble = useSignal<string | null>(null);
  useEffect(() => {
    const timer = setInterval(() => {
      if (document.hidden) return;
      catchUp().then(
        () => (trouble.value = null),
        (error: unknown) => (trouble.value = E.toError(error).message),
      );
    }, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);

  function remove(): void {
    const question = `Remove ${store.name} from this browser? Unless you have downloaded it, it is gone for good.`;
    if (confirm(question)) void reporting(() => forget(store));
  }

  const where = store.isFile ? `saved in ${store.name}` : `kept in this browser as ${store.name}`;
  return (
    <header class="title-bar">
      <div>
        <h1>{log.header.title ?? withoutFolders(store.name)}</h1>
        <p class={trouble.value === null ? 'faint' : 'bad'} title={`The latest hash: ${log.head}`}>
          {trouble.value ?? `${counted(log.history.lines.length, 'entry')}, ${where}`}
        </p>
        {!store.isFile && !isStoragePersistent.value && (
          <p class="bad" role="note">
            This browser may clear it. Download the log after each evening.
          </p>
        )}
      </div>
      {children}
      <button onClick={() => download(withoutFolders(store.name), lines.join('\n'), '\n')}>
        Download the log
      </button>
      <button class="quiet" onClick={() => void reporting(() => openStore(null))}>
        Campaigns
      </button>
      {!store.isFile && (
        <button class="quiet" onClick={remove}>
          Remove
        </button>
      )}
    </header>
  );
}
