import * as E from 'fp-ts/lib/Either.js';
import type { Campaign } from '../engine/campaign.ts';
import { View } from '../engine/game.ts';
import type { Field } from '../status/field.ts';
import { capitalised } from '../story/scene.ts';
import { Chronicle } from './chronicle.ts';
import type { Explanation } from './explanation.ts';
import { rulesBehind, rulingsThatMattered } from './grounds.ts';
import { readerOf } from './origins.ts';
import { Tracer } from './tracer.ts';
import { dayAndTime, shownStatus } from './wording.ts';

/** A value of the status: the name of a character or of another root, and the keys under it. */
export interface StatusPath {
  readonly root: string;
  readonly keys: readonly string[];
  readonly field: Field;
}

/** Follows a value back through the values that it depends on, to the actions and the dice. */
export function explainValue(
  campaign: Campaign,
  { root, keys, field }: StatusPath,
): E.Either<string, Explanation> {
  if (root === 'expedition' && campaign.state.expedition === null)
    return E.left('this campaign has no expedition');
  const seat = campaign.state.characters.findIndex(({ sheet }) => sheet.name === root);
  const path = keys.join('.');
  const tracer = new Tracer(new Chronicle(campaign), root, seat < 0 ? null : seat);
  const reasons = [tracer.trace(path, (seat < 0 ? null : readerOf(campaign, seat, path)) ?? field.read)];
  const value = shownStatus(field.read(campaign));

  const rulings = rulingsThatMattered(campaign.rules, (rules) => {
    const other = shownStatus(field.read(new View(campaign.state, rules)));
    return other === value ? [] : [`It would be ${other}.`];
  });
  return E.right({
    title: `Why ${root}.${path} is ${value}`,
    context: [`${capitalised(dayAndTime(campaign.state.now))}.`],
    story: [],
    reasons,
    rules: rulesBehind(tracer.evidence, [...tracer.changing], campaign.rules),
    rulings,
  });
}
