import * as t from 'io-ts';
import { closed, optional } from '../codec/closed.ts';
import { Int, list, oneOf, Text } from '../codec/values.ts';
import { Member } from '../systems/setup.ts';
import { Site } from '../systems/site.ts';
import { Event } from './event.ts';

export const DiceMode = oneOf('seeded', 'table');

/** What has happened before a forecast starts. A forecast from a forecast has a `depth` of 2. */
export const Past = closed({ events: list(Event), depth: Int });
export type Past = t.TypeOf<typeof Past>;

/** All that a campaign starts from. */
export const Setup = closed({
  title: optional(Text),
  seed: Text,
  /** Which run of a batch this is, from 1. */
  run: Int,
  dice: DiceMode,
  rules: t.UnknownRecord,
  /** With a `past`, all whom it has seated. */
  party: list(Member),
  /** Where the expedition goes, if there is one. */
  site: optional(Site),
  /** The scenario's tactics, supplies and trips, as it had them. No rule reads them. */
  plan: optional(t.UnknownRecord),
  past: optional(Past),
});
export type Setup = t.TypeOf<typeof Setup>;
