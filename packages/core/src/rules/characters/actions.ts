import {
  Amount,
  type Ability,
  decode,
  GM,
  Save,
  Seat,
  unwrap,
  type characterActions,
  type TypesIn,
} from '@tallystone/events';
import { Game } from '../../kernel/game/game.ts';
import { roll, today } from '../../kernel/game/rolls.ts';
import { instant, unlinked, type ActionRules } from '../../kernel/game/stage.ts';
import { toEach } from '../../kernel/game/targets.ts';
import { passes } from './abilities.ts';
import { harm, mend } from './harm.ts';
import { dieIfSpent } from './health.ts';
import { requirePresent } from './preconditions.ts';

/** The grammar has checked the dice. */
function rolled(game: Game, who: Seat, rule: string, amount: number | string): number {
  if (typeof amount === 'number') return amount;
  return Math.max(0, roll(game, today(game, who, rule), unwrap(decode(Amount, amount))));
}

function call(game: Game, who: Seat, asked: Save | Ability, dc: number, against: string | null): void {
  const purpose = today(game, who, Save.is(asked) ? 'called.save' : 'called.check', against ?? '');
  passes(game, purpose, asked, dc, against?.split(' '));
}

export const characterActionRules: ActionRules<TypesIn<typeof characterActions>> = {
  damage: unlinked(
    toEach(requirePresent, (game, who, { amount, to }) => {
      harm(game, who, to, rolled(game, who, 'called.damage', amount), 'injury');
      dieIfSpent(game, who, 'injury');
    }),
  ),
  heal: unlinked(
    toEach(requirePresent, (game, who, { amount, to }) =>
      mend(game, who, to, rolled(game, who, 'called.healing', amount)),
    ),
  ),
  save: unlinked(
    toEach(requirePresent, (game, who, { save, dc, against }) => call(game, who, save, dc, against)),
  ),
  check: unlinked(
    toEach(requirePresent, (game, who, { ability, dc, against }) => call(game, who, ability, dc, against)),
  ),
  roll: { stages: ({ dice }) => [instant((game) => void rolled(game, GM, 'called.roll', dice))] },
};
