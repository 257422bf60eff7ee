import { Count, Flag, Seat } from '@tallystone/events';
import { Game } from '../../kernel/game/game.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { setter, type Setter } from '../characters/setters.ts';
import { end } from '../conditions/course.ts';
import { habitOf } from './habit.ts';
import { addictionOf, isAddicted } from './hazards.ts';
import { tallyFallsAt } from './tally.ts';
import { becomeAddicted, beginWithdrawalIfSober } from './withdrawal.ts';

export function drugSetters({ drugs }: Rulebook): Record<string, Setter> {
  return Object.fromEntries(
    drugs.ids.flatMap((drug) => [
      [`drugs.${drug}.tally`, setter(Count, (game, who, tally) => setTally(game, who, drug, tally), 2)],
      [`drugs.${drug}.addicted`, setter(Flag, (game, who, is) => setAddicted(game, who, drug, is), 2)],
    ]),
  );
}

/** Death stopped every timer, so the habits of one who is raised start theirs again. */
export function resumeHabits(game: Game, who: Seat): void {
  for (const { drug, tally } of game.character(who).habits) {
    if (tally > 0) setTally(game, who, drug, tally);
    beginWithdrawalIfSober(game, who, game.rules.drugs.get(drug));
  }
}

function setTally(game: Game, who: Seat, drug: string, tally: number): void {
  game.emit({ type: 'tally-set', who, drug, tally, fallsAt: tallyFallsAt(game.state.now, game.rules) });
}

function setAddicted(game: Game, who: Seat, drug: string, addicted: boolean): void {
  if (addicted === isAddicted(game, who, drug)) return;
  const addiction = addictionOf(game, game.rules.drugs.get(drug));
  if (addicted) becomeAddicted(game, who, game.rules.drugs.get(drug));
  else if (addiction) end(game, who, addiction, 'cured');
  else game.emit({ type: 'addiction-annulled', who, drug });
}

/** `cure WHO DRUG` ends one addiction as a recovery, and `cure WHO addiction` all of them. */
export function drugCures({ drugs }: Rulebook): Record<string, (game: Game, who: Seat) => void> {
  const recover = (drug: string) => (game: Game, who: Seat) => {
    if (habitOf(game.character(who), drug).addicted) game.emit({ type: 'recovered', who, drug });
    else setAddicted(game, who, drug, false);
  };
  return {
    ...Object.fromEntries(drugs.ids.map((drug) => [drug, recover(drug)])),
    addiction: (game, who) => drugs.ids.forEach((drug) => recover(drug)(game, who)),
  };
}
