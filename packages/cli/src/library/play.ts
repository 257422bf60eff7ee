import { History, logLines } from '@tallystone/core';
import { LIMITS } from '@tallystone/events';
import { TablePlayer } from '@tallystone/sim';
import { measured } from '../table/measures.ts';
import type { Complaint } from './error.ts';
import { compiledOf } from './compiled.ts';
import { logOf, playIn, playOf } from './playback.ts';
import { refuseUnknown, wholeOption } from './refuse.ts';
import type { Scenario } from './scenario.ts';
import type { Status } from './status.ts';

export interface Save {
  readonly entry: number;
  readonly who: string;
  readonly rule: string;
  readonly dc: number;
  readonly natural: number;
  /** The sum of all modifiers. */
  readonly bonus: number;
  readonly success: boolean;
}

export interface StoryLine {
  readonly entry: number;
  readonly day: number;
  readonly time: string;
  readonly text: string;
}

export interface Play {
  readonly status: Status;
  /** A value is null where `given` leaves this play out. */
  readonly measures: readonly {
    readonly measure: string;
    readonly label: string;
    readonly value: number | null;
  }[];
  readonly saves: readonly Save[];
  story(): StoryLine[];
}

export interface Run extends Play {
  /** The `expect` that failed or the action that could not stand, if the script did not reach its end. */
  readonly stopped: Complaint | null;
  /** The text of a campaign log, which `replay` and every command can read. */
  log(): string;
}

/** Plays a scenario once. `run` says which run of a batch, from 1. */
export function run(scenario: Scenario, options: { readonly run?: number } = {}): Run {
  refuseUnknown(options, 'run');
  const compiled = compiledOf(scenario);
  const player = new TablePlayer(compiled, wholeOption('run', options.run ?? 1, 1, LIMITS.runs));
  const halt = player.play();
  const measures = compiled.measures.map((measure) => measured(measure, player.read(measure)));
  return {
    ...playOf(player.game, measures),
    stopped: halt && { place: compiled.placeOf(halt.path), message: halt.message },
    log: () =>
      [
        ...logLines(
          player.game,
          measures.map(({ label, measure }) => ({ label, measure })),
        ),
      ].join(''),
  };
}

/** Folds the text of a log with no dice, to its end or as it stood after entry `at`. */
export function replay(text: string, options: { readonly at?: number } = {}): Play {
  refuseUnknown(options, 'at');
  const { at } = options;
  const log = logOf(text);
  const { lines } = log.history;
  const kept = lines.slice(0, wholeOption('at', at ?? lines.length, 0, lines.length));
  return playIn(log, log.campaignOf(History.of(kept)));
}
