import { Event, Seat, type Timer } from '@tallystone/events';
import { View, type Game } from './game.ts';

/** What a kind of timer does, and what explanations need to know of it. */
export interface TimerRule {
  readonly fire: (game: Game, who: Seat, about: string) => void;
  readonly startedBy: Event['type'];
  /** The rule of the save that it calls for, if any. */
  readonly roll?: string;
  /** Whether it is the last part of the action that set it, and so its roll belongs to that entry. */
  readonly endsAction?: boolean;
  /** When it falls due for a character who is back from an absence, if that is not just as much later. */
  readonly resumes?: (view: View, due: number) => number;
}

declare module '../ruleset/rulebook.ts' {
  interface Tables {
    readonly timers: ReadonlyMap<string, TimerRule>;
  }
}

export function timerRule({ rules }: View, { kind }: Timer): TimerRule {
  const rule = rules.tables.timers.get(kind);
  if (rule === undefined) throw new RangeError(`no rule has a timer of the kind "${kind}"`);
  return rule;
}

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
  game.beforeClockMoves?.(due ? timer.due : until);
  if (due) {
    game.emit({ type: 'fell-due', timer });
    timerRule(game, timer).fire(game, timer.who, timer.about);
  } else if (now < until) game.emit({ type: 'time-passed', to: until });
  game.endStep();
  return due;
}
