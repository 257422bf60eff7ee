import { lineFor, sealedNext, type Log, type LogRequest } from '@tallystone/core';
import * as E from 'fp-ts/lib/Either.js';
import { createStore, get, keys, update, del, type UseStore } from 'idb-keyval';

/** Where a log is kept. The header is line 0. */
export interface LogStore {
  readonly name: string;
  readonly isFile: boolean;
  linesFrom(line: number): Promise<string[]>;
  /** Resolves once the line is safe, or to false if the log has moved on from `log`. A refusal is thrown. */
  add(log: Log, request: LogRequest): Promise<boolean>;
}

export const linesOf = (text: string) => text.split('\n').flatMap((line) => line.trim() || []);

const LOG_HAS_CHANGED = 412;

/** The file that `tallystone web` was given. */
export function servedStore(name: string): LogStore {
  async function ask(url: string, init?: RequestInit): Promise<Response> {
    const response = await fetch(url, init).catch(() => {
      throw new Error(`${name} cannot be reached: start “tallystone web” again.`);
    });
    if (response.ok || response.status === LOG_HAS_CHANGED) return response;
    throw new Error(await response.text());
  }

  /** The server may have been started again on another file. */
  async function askOfLog(url: string, init?: RequestInit): Promise<Response> {
    const served = (await (await ask('file.json')).json()) as { name?: string } | null;
    if (served?.name !== name) throw new Error(`This address no longer serves ${name}: reload the page.`);
    return ask(url, init);
  }

  return {
    name,
    isFile: true,
    linesFrom: async (line) => linesOf(await (await askOfLog(`log/${line}`)).text()),
    async add({ head }, request) {
      const body = JSON.stringify({ head, request });
      return (
        await askOfLog('log', { method: 'POST', headers: { 'Content-Type': 'application/json' }, body })
      ).ok;
    },
  };
}

const RELAXED_LOGS = createStore('tallystone', 'logs');
/** A strict transaction is on the disk when it completes. The library has no option for one. */
const LOGS: UseStore = (mode, use) =>
  RELAXED_LOGS('readonly', ({ name, transaction }) =>
    use(transaction.db.transaction(name, mode, { durability: 'strict' }).objectStore(name)),
  );

export const storedNames = () => keys<string>(LOGS);
const storedLines = async (name: string) => (await get<string[]>(name, LOGS)) ?? [];
export const deleteLog = (name: string) => del(name, LOGS);

/** Stores lines in the browser, unless the log of that name has diverged. Gives whether it did. */
export async function storeLog(name: string, lines: readonly string[]): Promise<boolean> {
  let isSameLog = false;
  await update<readonly string[]>(
    name,
    (old = []) => {
      const shared = Math.min(old.length, lines.length);
      isSameLog = old[shared - 1] === lines[shared - 1];
      return isSameLog && lines.length > old.length ? lines : old;
    },
    LOGS,
  );
  return isSameLog;
}

/** A log in the browser's own storage. An update is one transaction, so two tabs cannot fork it. */
export function browserStore(name: string): LogStore {
  return {
    name,
    isFile: false,
    linesFrom: async (line) => (await storedLines(name)).slice(line),
    async add(log, request) {
      const sealed = E.flatMap(lineFor(log, request), (line) => sealedNext(log, line));
      if (E.isLeft(sealed)) throw new Error(sealed.left);
      let isNext = false;
      await update<string[]>(
        name,
        (lines = []) => {
          isNext = lines.length === log.history.nextEntry;
          return isNext ? [...lines, sealed.right.trim()] : lines;
        },
        LOGS,
      );
      return isNext;
    },
  };
}
