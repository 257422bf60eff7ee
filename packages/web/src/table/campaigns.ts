import { signal } from '@preact/signals';
import { lineFor, Log, logLines, sealedNext, statusOf, type LogRequest } from '@tallystone/core';
import { optional, Text } from '@tallystone/events';
import { TablePlayer, type LoadedScenario } from '@tallystone/sim';
import { commandLine } from '@tallystone/views/command-line';
import { damageComplaint, senselessEvents, tearNotice } from '@tallystone/views/files';
import * as E from 'fp-ts/lib/Either.js';
import { freeName, stemOf } from '../browser/download.ts';
import { storedForTab } from '../browser/stored.ts';
import { complain, warn } from '../browser/notices.tsx';
import { browserStore, linesOf, servedStore, storeLog, deleteLog, type LogStore } from './stores.ts';

/** A log at the Table. The log is mutated, so each addition makes a new one of these to notify the signals. */
export interface OpenLog {
  readonly store: LogStore;
  readonly log: Log;
  readonly lines: readonly string[];
}

export const openLog = signal<OpenLog | null>(null);
/** The step that the Table shows. It is of one `OpenLog`, so a new entry brings the playhead back to the latest. */
export const playhead = signal<{ readonly of: OpenLog | null; readonly step: number } | null>(null);
export const served = signal<LogStore | null>(null);
/** The name of the browser's log that is open, or null for the served one or none. */
const chosen = storedForTab('campaign', optional(Text), null);

/** The campaign that half-made actions and what-ifs belong to. */
const workedOn = storedForTab('worked-on', optional(Text), null);
const clearings: (() => void)[] = [];

export function onChangeOfCampaign(clear: () => void): void {
  clearings.push(clear);
}

/** Whether the browser has promised not to clear its logs. Only a page with HTTPS, or on loopback, may ask. */
export const isStoragePersistent = signal(false);

async function askToPersist(): Promise<void> {
  isStoragePersistent.value = isSecureContext && (await navigator.storage.persist());
}

function readLog(name: string, text: string): Log {
  const log = Log.read(text);
  if (E.isLeft(log)) return complain(damageComplaint(name, log.left, commandLine));
  try {
    statusOf(log.right.campaign);
  } catch (error) {
    const complaint = senselessEvents(name, log.right, commandLine);
    if (complaint === null) throw error;
    complain(complaint);
  }
  return log.right;
}

export async function openStore(store: LogStore | null): Promise<void> {
  const lines = (await store?.linesFrom(0)) ?? [];
  openLog.value =
    store && lines.length > 0 ? { store, lines, log: readLog(store.name, lines.join('\n')) } : null;
  chosen.value = store?.isFile === false ? store.name : null;
  if (store === null) return;
  if (!store.isFile) void askToPersist();
  const campaign = `${store.isFile ? 'file' : 'browser'}:${store.name}`;
  if (workedOn.value !== null && workedOn.value !== campaign) for (const clear of clearings) clear();
  workedOn.value = campaign;
}

export function resumeCampaign(): Promise<void> {
  return openStore(chosen.value === null ? served.value : browserStore(chosen.value));
}

export function openServedLog(name: string, atOnce: boolean): Promise<void> {
  served.value = servedStore(name);
  return atOnce ? openStore(served.value) : resumeCampaign();
}

/** A log that the browser has already is opened with all that was added to it. No log is written over. */
async function keep(name: string, lines: readonly string[]): Promise<void> {
  const taken: string[] = [];
  let free = name;
  while (!(await storeLog(free, lines))) {
    taken.push(free);
    free = freeName(name, taken);
  }
  await openStore(browserStore(free));
}

export async function importLog(name: string, text: string): Promise<void> {
  const log = readLog(name, text);
  const lines = linesOf(text);
  await keep(name, lines.slice(0, log.history.nextEntry));
  if (lines.length > log.history.nextEntry) warn(tearNotice(name, log));
}

/** Starts a campaign with the log that `tallystone run --log` would write. */
export async function playAtTable(scenario: LoadedScenario, file: string, run = 1): Promise<void> {
  const player = new TablePlayer(scenario, run);
  const halt = player.play();
  const measures = scenario.measures.map(({ label, text }) => ({ label, measure: text }));
  const lines = [...logLines(player.game, measures)].map((line) => line.trim());
  await keep(`${stemOf(file)}${run === 1 ? '' : `-run-${run}`}.jsonl`, lines);
  if (halt) warn(`${scenario.placeOf(halt.path)}: ${halt.message}`);
}

export async function forget({ name }: LogStore): Promise<void> {
  await deleteLog(name);
  await openStore(served.value);
}

/** Takes in what has been added since, by this page, another tab or the terminal. */
export async function catchUp(): Promise<void> {
  const before = openLog.value;
  if (before === null) return;
  const { store, log, lines } = before;
  const [last, ...added] = await store.linesFrom(lines.length - 1);
  if (openLog.value !== before) return;
  const followsOn = last === lines.at(-1) && added.every((line) => log.take(line) === null);
  if (!followsOn) await openStore(store);
  else if (added.length > 0) openLog.value = { store, log, lines: [...lines, ...added] };
}

export async function addToLog({ store, log }: OpenLog, request: LogRequest): Promise<void> {
  const { nextEntry } = log.history;
  const expected = E.flatMap(lineFor(log, request), (line) => sealedNext(log, line));
  const isAdded = await store.add(log, request).catch(async (error: unknown) => {
    // It may be only the reply that was lost.
    const [written] = await store.linesFrom(nextEntry);
    if (E.isRight(expected) && written === expected.right.trim()) return true;
    throw error;
  });
  await catchUp();
  if (!isAdded)
    throw new Error(
      'The log was changed elsewhere, so nothing was added. It is up to date now: look, and try again.',
    );
}
