import {
  canLast,
  conditionActions,
  parseEffectLine,
  parsePeriod,
  perKey,
  Seat,
  type ActionOf,
  type EffectLine,
  type Item,
  type TypesIn,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { Game } from '../../kernel/game/game.ts';
import { Objection } from '../../kernel/game/objection.ts';
import { unlinked, type ActionRules } from '../../kernel/game/stage.ts';
import { toEach } from '../../kernel/game/targets.ts';
import { requirePresent } from '../characters/preconditions.ts';
import { applyEffects } from './apply.ts';
import { expose } from './course.ts';
import { cure } from './cures.ts';
import { localsAt } from './formulas.ts';

/** The effect that the GM has typed, with the duration that followed it. */
export function givenEffect({
  effect,
  lasts,
}: Pick<ActionOf<'effect'>, 'effect' | 'lasts'>): E.Either<string, EffectLine> {
  return pipe(
    parseEffectLine(effect),
    E.flatMap((line) => {
      if (lasts === null) return E.right(line);
      if (line.lasts !== null) return E.left(`"${effect}" has a duration already`);
      if (!line.effects.some(canLast)) return E.left(`"${effect}" happens at once, so it cannot last`);
      return pipe(
        parsePeriod(lasts),
        E.map((span) => ({ ...line, lasts: span })),
      );
    }),
  );
}

const linesOf = perKey((action: ActionOf<'effect'>) => {
  const line = givenEffect(action);
  if (E.isLeft(line)) throw new Objection(line.left);
  return [line.right];
});

export const conditionActionRules: ActionRules<TypesIn<typeof conditionActions>> = {
  effect: unlinked(
    toEach(requirePresent, (game, who, action) => {
      const locals = localsAt(game.character(who).sheet.level);
      applyEffects(game, who, linesOf(action), {
        source: 'gm',
        about: action.effect,
        rule: 'effects.given',
        death: 'injury',
        until: 0,
        kinds: [],
        locals,
      });
    }),
  ),
  expose: unlinked(
    toEach(requirePresent, (game, who, { condition }) =>
      expose(game, who, game.rules.conditions.get(condition)),
    ),
  ),
  cure: unlinked(toEach(requirePresent, (game, who, { what }) => cure(game, who, what))),
};

/** What happens when a thing such as a potion is used on someone. */
export function applyUse(game: Game, user: Seat, who: Seat, { id, onUse }: Item): void {
  const locals = localsAt(game.character(user).sheet.level);
  applyEffects(game, who, onUse, {
    source: 'use',
    about: id,
    rule: 'gear.healing',
    death: id,
    until: null,
    kinds: [id],
    locals,
  });
}
