import { batch, computed } from '@preact/signals';
import { deepEqual, LIMITS, Text, withDefault } from '@tallystone/events';
import { loadScenario, type LoadOptions, type SourceFile } from '@tallystone/sim';
import { tooLarge } from '@tallystone/views/files';
import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { freeName, withoutFolders } from '../browser/download.ts';
import { tell } from '../browser/notices.tsx';
import { storedForAllTabs, storedForTab } from '../browser/stored.ts';
import { EXAMPLE_FILES } from '../parts/examples.tsx';

const File = t.type({ name: Text, text: Text });

/** A scenario being worked on. Its text is the only source: sliders and forms edit that. */
const Draft = t.intersection([
  t.type({
    ...File.props,
    /** The text as it was opened, or nothing if it was made here. */
    original: withDefault(Text, ''),
    /** The text of the baseline. */
    pinned: Text,
    /** For a text that has no seed of its own. */
    seed: Text,
    /** The rulesets and dungeons that it may name. */
    companions: withDefault(t.readonlyArray(File), []),
  }),
  t.partial({
    /** The baseline's versions of the companions that have been replaced since it was pinned. */
    pinnedCompanions: t.readonlyArray(File),
  }),
]);
export type Draft = Readonly<t.TypeOf<typeof Draft>>;

const FIRST_EXAMPLE = 'new-drug.yaml';

function newDraft({ name, text }: SourceFile, companions: readonly SourceFile[], seed = drawSeed()): Draft {
  return { name, text, original: text, pinned: text, seed, companions };
}

export function drawSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

const first = newDraft(
  EXAMPLE_FILES.find(({ name }) => name === FIRST_EXAMPLE) ?? { name: 'scenario.yaml', text: '' },
  [],
);

export const drafts = storedForAllTabs('drafts', t.readonlyArray(Draft), [first]);
export const chosenDraft = storedForTab('draft', Text, first.name);
export const draft = computed(
  () => drafts.value.find(({ name }) => name === chosenDraft.value) ?? drafts.value[0] ?? first,
);

type Source = Pick<Draft, 'name' | 'text' | 'seed' | 'companions'>;

let latestSource: Source | undefined;
/** It keeps its identity while it is equal, so that another tab's writing of another draft loads nothing again. */
const source = computed(() => {
  const { name, text, seed, companions } = draft.value;
  const next = { name, text, seed, companions };
  return latestSource && deepEqual(latestSource, next) ? latestSource : (latestSource = next);
});
export const loaded = computed(() => loadDraft(source.value));

export function loadDraft(
  { name, text, seed, companions }: Source,
  overrides: Pick<LoadOptions, 'seed' | 'measures'> = {},
  onOpen?: (file: SourceFile) => void,
): ReturnType<typeof loadScenario> {
  if (text.length > LIMITS.fileBytes) return E.left([{ place: name, message: tooLarge(LIMITS.fileBytes) }]);
  function open(path: string, from: string) {
    const file = fileAt(path, from, companions);
    if (file) onOpen?.(file);
    return E.fromNullable('this page does not have it; open it too, or drop it here')(file);
  }
  return loadScenario({ name, text }, { ...overrides, open, drawSeed: () => seed });
}

/** Dropped files have lost their folders, so a bare name will do. An example's file serves only its own folder. */
function fileAt(path: string, from: string, companions: readonly SourceFile[]): SourceFile | undefined {
  const address = (name: string, base = 'file:///') =>
    new URL(name.split('/').map(encodeURIComponent).join('/'), base).href;
  const isAtPath = ({ name }: SourceFile) => address(name) === address(path, address(from));
  return (
    companions.find(isAtPath) ??
    companions.find(({ name }) => withoutFolders(name) === withoutFolders(path)) ??
    (from.includes('/') ? EXAMPLE_FILES.find(isAtPath) : undefined)
  );
}

export function baselineOf({ name, seed, pinned, pinnedCompanions = [], companions }: Draft): Source {
  return { name, seed, text: pinned, companions: [...pinnedCompanions, ...companions] };
}

export function isBaseline({ text, pinned, pinnedCompanions = [] }: Draft): boolean {
  return text === pinned && pinnedCompanions.length === 0;
}

export function pinDraft(): void {
  changeDraft({ pinned: draft.value.text, pinnedCompanions: [] });
}

export function changeDraft(change: Partial<Draft>): void {
  const changed = { ...draft.value, ...change };
  const others = drafts.value.filter(({ name }) => name !== changed.name);
  drafts.value = [changed, ...others];
}

/** It takes the place of a draft of the same name. If that has edits, it is kept under another. */
export function openDraft(file: SourceFile, companions: readonly SourceFile[], seed?: string): void {
  const old = drafts.value.find(({ name }) => name === file.name);
  const others = drafts.value.filter((other) => other !== old);
  const isSame = old?.text === file.text;
  if (old && !isSame && old.text !== old.original) {
    const name = freeName(
      old.name.replace(/(\.[^./]*)?$/u, '-edited$1'),
      others.map((other) => other.name),
    );
    others.unshift({ ...old, name });
    tell(`Your earlier edits of ${old.name} are kept on the Bench as ${name}.`);
  }
  const opened = isSame
    ? { ...old, seed: seed ?? old.seed, companions: companions.length > 0 ? companions : old.companions }
    : newDraft(file, companions, seed);
  batch(() => {
    drafts.value = [opened, ...others];
    chosenDraft.value = file.name;
  });
}

export function removeDraft(): void {
  drafts.value = drafts.value.filter((other) => other !== draft.value);
}
