import type { Timer } from '@tallystone/events';
import { endBuzz, secondarySave } from '../drugs/dose.ts';
import { lowerTally } from '../drugs/tally.ts';
import { endWithdrawalDay } from '../drugs/withdrawal.ts';
import type { Game } from '../engine/game.ts';
import { missNight } from '../sleep/missed-night.ts';
import { endSpell } from '../spells/cast.ts';

/** Time jumps from one due timer to the next, and never ticks. */
export function passTime(game: Game, seconds: number): void {
  const until = game.state.now + seconds;
  while (stepToward(game, until));
}

/** Takes the next timer that is due by `until`. If there is none it brings the clock there, and gives false. */
export function stepToward(game: Game, until: number): boolean {
  const { agenda, now } = game.state;
  const timer = agenda.at(-1);
  const due = timer !== undefined && timer.due <= until;
  if (due) {
    game.emit({ type: 'fell-due', timer });
    take(game, timer);
  } else if (now < until) game.emit({ type: 'time-passed', to: until });
  game.endStep();
  return due;
}

function take(game: Game, { kind, who, about }: Timer): void {
  switch (kind) {
    case 'buzz-ends':
      return endBuzz(game, who, game.rules.drugs.get(about));
    case 'spell-ends':
      return endSpell(game, who, about);
    case 'secondary':
      return secondarySave(game, who, game.rules.drugs.get(about));
    case 'withdrawal':
      return endWithdrawalDay(game, who, game.rules.drugs.get(about));
    case 'missed-night':
      return missNight(game, who);
    case 'tally-falls':
      return lowerTally(game, who, about);
  }
}
