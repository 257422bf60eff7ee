import type { SourceFile } from '@tallystone/sim';
import * as E from 'fp-ts/lib/Either.js';
import { complain } from '../browser/notices.tsx';
import { view } from '../browser/view.ts';
import { draft, loaded, openDraft } from '../drafts/drafts.ts';
import { playAtTable } from './campaigns.ts';

export async function openScenario(file: SourceFile, ...companions: readonly SourceFile[]): Promise<void> {
  openDraft(file, companions);
  await showDraft();
}

/** Its faults show in place on the Bench. At the Table it is played too. */
export async function showDraft(): Promise<void> {
  if (E.isLeft(loaded.value)) {
    view.value = 'Bench';
    complain(...loaded.value.left);
  }
  if (view.value === 'Table') await playAtTable(loaded.value.right, draft.value.name);
}
