import {
  compileMeasure,
  replaySteps,
  vocabularyOf,
  Watches,
  type Campaign,
  type Measure,
  type Seen,
} from '@tallystone/core';
import type { Header } from '@tallystone/events';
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
  const vocabulary = {
    ...known,
    isRecorded: true,
    newcomers: known.names.slice(campaign.setup.party.length),
  };
  const measures = written.flatMap(({ label, measure }) => {
    const compiled = compileMeasure(measure, vocabulary, watches);
    return E.isRight(compiled) ? [{ ...compiled.right, label }] : [];
  });
  const seen = watches.isEmpty ? [] : watch(campaign, watches);
  return measures.map((measure) => measured(measure, measure.read(campaign, seen)));
}

function watch(campaign: Campaign, watches: Watches): Seen {
  const seen: Seen = [];
  replaySteps(campaign, (view) => watches.observe(view, seen));
  return seen;
}
