import { decode, drugEvents, Entry, jetLagEvents, sleepEvents, spellEvents } from '@tallystone/events';
import fc from 'fast-check';
import * as E from 'fp-ts/lib/Either.js';
import { freeze } from 'immer';
import { describe, expect, test } from 'vitest';
import { perform } from '../../kernel/engine/perform.ts';
import { Objection } from '../../kernel/game/objection.ts';
import { emptyState, planOf } from '../../rules/index.ts';
import { anyStory, NEW_DRUG } from '../../testing/random-stories.ts';
import { given } from '../../testing/test-table.ts';
import { storyOf } from '../story/narrate.ts';
import { BatchGame } from './batch-game.ts';
import { Campaign } from './campaign.ts';
import { foldAll } from './fold.ts';

/** Lines whose typed faces find no roll are objected to, and so leave no entry. */
function play(story) {
  const table = given(story);
  for (const line of story.lines) {
    const done = E.tryCatch(() => table.do(line), E.toError);
    if (E.isLeft(done) && !(done.left instanceof Objection)) throw done.left;
  }
  return table.campaign;
}

const campaigns = [
  { bookkeeping: true },
  { bookkeeping: true, dice: true },
  { drugs: [NEW_DRUG], verbs: ['dose', 'downtime', 'offer'] },
  { drugs: [NEW_DRUG], verbs: ['dose', 'wait', 'damage'] },
]
  .flatMap((choices) => fc.sample(anyStory(choices, 50), 30))
  .map(play);
const eventsOf = ({ entries }) => entries.flatMap(({ events }) => events);
const stored = (value) => JSON.parse(JSON.stringify(value));

describe('over random campaigns', () => {
  test('which between them have every event of sleep, jet lag, spells and drugs, and deaths and skips', () => {
    const met = new Set(campaigns.flatMap(eventsOf).map(({ type }) => type));
    const kinds = [...sleepEvents, ...jetLagEvents, ...spellEvents, ...drugEvents].map(
      ({ props }) => props.type.value,
    );
    const setByTheGm = ['body-zone-set', 'tally-set', 'addiction-annulled'];
    expect([...kinds, 'died', 'skipped'].filter((type) => !met.has(type))).toEqual(setByTheGm);
  });

  test('every entry comes back from JSON as it was', () => {
    for (const entry of campaigns.flatMap(({ entries }) => entries)) {
      expect(decode(Entry, stored(entry))).toEqual(E.right(entry));
    }
  });

  test('folding the stored log gives the live state', () => {
    for (const campaign of campaigns) {
      expect(foldAll(emptyState(), stored([...campaign.opening, ...eventsOf(campaign)]))).toEqual(
        campaign.state,
      );
    }
  });

  test('the batch path ends where the frozen path does, whatever it played before', () => {
    for (const { setup, firstRules, entries, state } of campaigns) {
      const game = new BatchGame(freeze(setup, true), freeze(firstRules, true));
      const plans = entries.map(({ command }) => planOf(freeze(command, true)));
      for (const run of [1, 1]) {
        game.startRun(run);
        for (const plan of plans) perform(game, plan);
        expect(game.state).toEqual(state);
      }
    }
  });

  test('a campaign reloaded halfway goes on as the unbroken one did', () => {
    for (const { setup, firstRules, entries } of campaigns) {
      const half = entries.length >> 1;
      const reloaded = new Campaign(setup, firstRules);
      reloaded.replay(stored(entries.slice(0, half)));
      for (const { command } of entries.slice(half)) reloaded.act(planOf(command));
      expect(reloaded.entries).toEqual(entries);
    }
  });

  test('no die’s address is used twice', () => {
    for (const campaign of campaigns) {
      const addresses = eventsOf(campaign)
        .flatMap(({ roll }) => roll ?? [])
        .flatMap(({ who, rule, about, occasion, place, faces }) =>
          faces.map((_, die) => [who, rule, about, occasion, place + die].join()),
        );
      expect(addresses).toEqual([...new Set(addresses)]);
    }
  });

  test('the story tells every entry, with no gaps in its wording', () => {
    for (const campaign of campaigns) {
      const story = storyOf(campaign);
      expect(new Set(story.map(({ entry }) => entry)).size).toBe(campaign.entries.length);
      expect(story.filter(({ text }) => /undefined|NaN|null|[{|}]/u.test(text))).toEqual([]);
    }
  });
});
