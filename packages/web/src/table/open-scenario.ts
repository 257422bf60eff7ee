import type { SourceFile } from '@tallystone/sim';
import * as E from 'fp-ts/lib/Either.js';
import { complain } from '../browser/notices.tsx';
import { view } from '../browser/view.ts';
import { loaded, openDraft } from '../drafts/drafts.ts';
import { playAtTable } from './campaigns.ts';

/** It goes on the Bench, where any faults show in place. At the Table it is played too. */
export async function openScenario(file: SourceFile, ...companions: readonly SourceFile[]): Promise<void> {
  openDraft(file, companions);
  if (E.isLeft(loaded.value)) {
    view.value = 'Bench';
    complain(...loaded.value.left);
  }
  if (view.value === 'Table') await playAtTable(loaded.value.right, file.name);
}
