import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { copyState, emptyState, Log, reduce } from '@tallystone/core';
import { Action, BEHAVIOUR_VERSION, Event } from '@tallystone/events';
import { describe, expect, test, vi } from 'vitest';
import { amend } from '../commands/amend.ts';
import { doAction } from '../commands/do.ts';
import { replay } from '../commands/replay.ts';
import { verify } from '../commands/verify.ts';
import { folderWith, ROOT } from '../testing/program.ts';

const FIXTURES = join(ROOT, 'packages/cli/fixtures');

/** Oldest first. */
const RELEASES = readdirSync(FIXTURES)
  .filter((name) => /^\d+\.\d+\.\d+$/.test(name))
  .toSorted(new Intl.Collator('en', { numeric: true }).compare);

const recorded = (release, file) => readFileSync(join(FIXTURES, release, file), 'utf8');
const logsOf = (release) => readdirSync(join(FIXTURES, release)).filter((file) => file.endsWith('.jsonl'));

function linesOf(text) {
  const lines = text.trimEnd().split('\n');
  return lines.map((line) => JSON.parse(line));
}

function kindsIn(release) {
  const lines = logsOf(release).flatMap((log) => linesOf(recorded(release, log)));
  const entries = lines.flatMap((line) => line.redecided ?? [line]);
  return {
    events: new Set(entries.flatMap((entry) => entry.events ?? entry.opening ?? []).map(({ type }) => type)),
    actions: new Set(entries.flatMap(({ command }) => (command ? [command.action.type] : []))),
  };
}

/** What a command prints with `--json`. One that would exit with any status but 0 throws. */
async function jsonFrom(command, ...args) {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const warn = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  try {
    await command(...args, { json: true });
    return JSON.parse(write.mock.calls.map(([text]) => text).join(''));
  } finally {
    write.mockRestore();
    warn.mockRestore();
  }
}

describe.each(RELEASES)('release %s', (release) => {
  describe.each(logsOf(release))('%s', (log) => {
    const text = recorded(release, log);
    const entries = linesOf(text).length - 1;
    const copy = () => folderWith({ log: text }).path('log');

    test('replays to all that the release gave', async () => {
      const gave = JSON.parse(recorded(release, log.replace(/\.jsonl$/, '.json')));
      expect(await jsonFrom(replay, copy())).toMatchObject(gave);
    });

    test('verifies, takes a new entry, and still verifies', async () => {
      const path = copy();
      expect(await jsonFrom(verify, path)).toMatchObject({ ok: true, entries });

      await jsonFrom(doAction, path, ['join Newcomer new class=fighter']);
      expect(readFileSync(path, 'utf8').startsWith(text)).toBe(true);
      expect(await jsonFrom(verify, path)).toMatchObject({ ok: true, entries: entries + 1 });
      expect((await jsonFrom(replay, path)).characters.Newcomer).toMatchObject({ alive: true, level: 1 });
    });

    test('ends as it did after an amendment of the start that bears on nothing', async () => {
      const { characters, expedition } = JSON.parse(recorded(release, log.replace(/\.jsonl$/, '.json')));
      const path = copy();
      const withUnusedItem = (_, options) => amend(path, undefined, { ...options, set: ['items.egg.lb=1'] });
      expect(await jsonFrom(withUnusedItem, path)).toMatchObject({
        characters,
        ...(expedition && { expedition }),
      });
    });
  });
});

test('the logs of 0.1.0 hold all of its 115 kinds of event and 47 kinds of action', () => {
  const { events, actions } = kindsIn('0.1.0');
  expect([events.size, actions.size]).toEqual([115, 47]);
});

test('the newest logs hold every kind of event and action: a new kind needs a scenario, and a recording', () => {
  const { events, actions } = kindsIn(RELEASES.at(-1));
  expect(Event.kindNames.filter((name) => !events.has(name))).toEqual([]);
  expect(Action.kindNames.filter((name) => !actions.has(name))).toEqual([]);
});

test.each(logsOf(RELEASES.at(-1)))(
  'today’s rules decide the newest %s as it was recorded; if not, see docs/log-format.md',
  async (log) => {
    const text = recorded(RELEASES.at(-1), log);
    expect(linesOf(text)[0].behaviour).toBe(BEHAVIOUR_VERSION);
    expect(await jsonFrom(verify, folderWith({ log: text }).path('log'))).toMatchObject({
      ok: true,
      byHashAlone: [],
    });
  },
);

test('a copy of the state is equal to it, and shares nothing that any event changes', () => {
  for (const log of logsOf(RELEASES.at(-1))) {
    const { opening, entries } = Log.read(recorded(RELEASES.at(-1), log)).right.campaign;
    let state = emptyState();
    for (const event of [...opening, ...entries.flatMap(({ events }) => events)]) {
      const before = JSON.stringify(state);
      const copy = copyState(state);
      expect(JSON.stringify(copy)).toBe(before);
      reduce(copy, event);
      expect(JSON.stringify(state)).toBe(before);
      state = copy;
    }
  }
});
