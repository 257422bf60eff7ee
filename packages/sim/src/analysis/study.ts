import { overlay, valueAt } from '@tallystone/core';
import { unwrap } from '@tallystone/events';
import { measuresInFull } from '../scenario/measure-list.ts';
import { filledIn } from '../scenario/placeholders.ts';
import { compileScenario, underRules, type Scenario, type ScenarioDocument } from '../scenario/scenario.ts';
import { defaultMeasures, hasExpedition } from './default-measures.ts';

/** Enough for a share to within a point, or for an expedition's to within three. */
export const DEFAULT_RUNS = { script: 10_000, expedition: 1000 } as const;

export function defaultRuns(scenario: Scenario): number {
  return hasExpedition(scenario) ? DEFAULT_RUNS.expedition : DEFAULT_RUNS.script;
}

/** Compiles a document that is known to be sound. */
export function recompiled(document: ScenarioDocument): Scenario {
  return unwrap(compileScenario(document));
}

/** The scenario, with the default measures if it has none of its own. */
export function measured(scenario: Scenario): Scenario {
  return scenario.measures.length > 0 ? scenario : alsoMeasuring(scenario, defaultMeasures(scenario));
}

/** A scenario's party and rules, with nothing to play and these for its measures. */
export function withOnlyClaims({ document, setup }: Scenario, claims: readonly string[]): Scenario {
  const [rules, party, from] = ['rules', 'party', 'from'].map((key) => valueAt(filledIn(document), [key]));
  return recompiled({ seed: setup.seed, rules, party, from, measure: claims });
}

export function alsoMeasuring({ document, rules }: Scenario, texts: readonly string[]): Scenario {
  return underRules(rules, withMoreMeasures(document, texts));
}

export function withMoreMeasures(document: ScenarioDocument, texts: readonly string[]): ScenarioDocument {
  const measure = [...measuresInFull(valueAt(document, ['measure'])), ...texts];
  return overlay(document, { measure }) as ScenarioDocument;
}
