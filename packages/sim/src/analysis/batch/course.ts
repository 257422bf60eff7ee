import { CAUSES_OF_DEATH } from '@tallystone/core';
import { HomeFor } from '@tallystone/events';
import type { Scenario, ScenarioDocument } from '../../scenario/scenario.ts';
import { hasExpedition } from '../default-measures.ts';
import { withMoreMeasures } from '../study.ts';
import type { Column } from './batch.ts';

/** What is measured of every expedition, whatever the user asks for, since deaths mean little without the rest. */
const COURSE = [
  'gold',
  'wipe',
  'goalMet',
  'deepest',
  'roomsSeen',
  'fights',
  'deaths',
  'deathsInTown',
  'survivors',
  'addicts',
  'weakened',
  'trips',
  ...CAUSES_OF_DEATH.map((cause) => `deathsBy.${cause}`),
  ...HomeFor.words.map((cause) => `turnedBackFor.${cause}`),
];

/** The scenario's document, with the course of any expedition measured last. */
export function withCourse(scenario: Scenario): ScenarioDocument {
  const measures = COURSE.map((key) => `expedition.${key}`);
  return hasExpedition(scenario) ? withMoreMeasures(scenario.document, measures) : scenario.document;
}

export function columnOf(columns: readonly Column[], key: string): Column | undefined {
  return columns.find(({ measure }) => measure.text === `expedition.${key}`);
}
