import * as E from 'fp-ts/lib/Either.js';
import { View } from '../../kernel/game/game.ts';
import { vocabularyOf } from '../../kernel/grammar/vocabulary.ts';
import type { StatusPath } from '../../kernel/measures/paths.ts';
import { capitalised } from '../../kernel/story/scene.ts';
import type { Campaign } from '../games/campaign.ts';
import { Chronicle } from '../story/chronicle.ts';
import { dayAndTime, shownStatus } from '../story/wording.ts';
import { rulesBehind, rulingsThatMattered } from './citations.ts';
import type { Explanation } from './explanation.ts';
import { fieldOfCharacter } from './origins.ts';
import { Tracer } from './tracer.ts';

/** Follows a value back through the values that it depends on, to the actions and the dice. */
export function explainValue(
  campaign: Campaign,
  { root, keys, field }: StatusPath,
): E.Either<string, Explanation> {
  if (campaign.rules.tables.roots[root]?.whyMissing?.(vocabularyOf(campaign)))
    return E.left(`this campaign has no ${root}`);
  const seat = campaign.state.characters.findIndex(({ sheet }) => sheet.name === root);
  const path = keys.join('.');
  const tracer = new Tracer(new Chronicle(campaign), root, seat < 0 ? null : seat);
  const reasons = [
    tracer.trace(path, (seat < 0 ? null : fieldOfCharacter(campaign, seat, path)?.read) ?? field.read),
  ];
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
