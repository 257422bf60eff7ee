import { foldAll, emptyState, SecondGame, vocabularyOf, type Campaign } from '@tallystone/core';
import type { Header } from '@tallystone/events';
import { compileMeasure, Watches, type Measure, type Seen } from '@tallystone/sim';
import * as E from 'fp-ts/lib/Either.js';

export interface Measured {
  readonly measure: string;
  readonly label: string;
  /** Whether 1 and 0 mean true and false. */
  readonly isShare: boolean;
  /** Null where `given` leaves the run out. */
  readonly value: number | null;
}

export function measured({ text, label, isShare }: Measure, value: number): Measured {
  return { measure: text, label, isShare, value: Number.isNaN(value) ? null : value };
}

/** The measures of the scenario that a log began with. One that names what the campaign lacks is left out. */
export function measuresOf(campaign: Campaign, written: Header['measures']): Measured[] {
  const watches = new Watches();
  const known = vocabularyOf(campaign);
  const vocabulary = { ...known, newcomers: known.names.slice(campaign.setup.party.length) };
  const measures = written.flatMap(({ label, measure }) => {
    const compiled = compileMeasure(measure, vocabulary, watches);
    return E.isRight(compiled) ? [{ ...compiled.right, label }] : [];
  });
  const seen = watches.isEmpty ? [] : watch(campaign, watches);
  return measures.map((measure) => measured(measure, measure.read(campaign, seen)));
}

/** `ever`, `min` and `max` look between the rules' steps, which a log does not mark, so the steps are retraced. */
function watch(campaign: Campaign, watches: Watches): Seen {
  const { entries, opening, firstRules } = campaign;
  const game = new SecondGame(campaign, entries, foldAll(emptyState(), opening), firstRules);
  const seen = watches.start(game);
  game.onStep = (view) => watches.observe(view, seen);
  for (const entry of entries) game.again(entry);
  return seen;
}
