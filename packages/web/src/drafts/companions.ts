import type { SourceFile } from '@tallystone/sim';
import * as E from 'fp-ts/lib/Either.js';
import { withoutFolders } from '../browser/download.ts';
import { complaintsText } from '../browser/notices.tsx';
import { changeDraft, draft, loadDraft, loaded } from './drafts.ts';

const isVersionOf = (file: SourceFile) => (other: SourceFile) =>
  withoutFolders(other.name) === withoutFolders(file.name);

/** A new version keeps the old one's folder, from which the files that it names are found. */
function withVersions(companions: readonly SourceFile[], files: readonly SourceFile[]): SourceFile[] {
  return [
    ...companions.map((old) => ({ ...old, text: (files.find(isVersionOf(old)) ?? old).text })),
    ...files.filter((file) => !companions.some(isVersionOf(file))),
  ];
}

/** Those of the files that a scenario reads, by itself or through another. */
export function readBy(
  scenario: SourceFile,
  files: readonly SourceFile[],
  companions: readonly SourceFile[] = [],
): SourceFile[] {
  const read: SourceFile[] = [];
  loadDraft({ ...scenario, seed: '1', companions: withVersions(companions, files) }, {}, (file) =>
    read.push(file),
  );
  return files.filter((file) => read.some(isVersionOf(file)));
}

/** Gives files to the open draft. The baseline keeps the versions that they replace, and a faulty one replaces none. */
export function supplyDraft(files: readonly SourceFile[]): void {
  const { companions: before, pinnedCompanions: pinned = [] } = draft.value;
  const companions = withVersions(before, files);
  const isReplaced = (old: SourceFile) => companions.find(({ name }) => name === old.name)?.text !== old.text;
  const replaced = before.filter(isReplaced);
  const isBlamed = (tried: typeof loaded.value, { name }: SourceFile) =>
    E.isLeft(tried) && tried.left.some(({ place }) => place === name || place.startsWith(`${name}:`));
  const sound = replaced.filter((old) => !isBlamed(loaded.value, old));

  const tried = loadDraft({ ...draft.value, companions });
  if (E.isLeft(tried) && sound.some((old) => E.isRight(loaded.value) || isBlamed(tried, old))) {
    const names = sound.map(({ name }) => name).join(' and ');
    throw new Error(`${complaintsText(tried.left)}\nThe earlier ${names} stays in use.`);
  }
  const newlyPinned = sound.filter((old) => !pinned.some(({ name }) => name === old.name));
  changeDraft({ companions, pinnedCompanions: [...pinned, ...newlyPinned].filter(isReplaced) });
}
