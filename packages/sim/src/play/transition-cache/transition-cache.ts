import {
  copyState,
  DATE,
  Objection,
  type Game,
  type Seen,
  type StateDraft,
  type Watches,
} from '@tallystone/core';
import { DAY, type Seat } from '@tallystone/events';
import { Entangled } from '../short-cuts/entangled.ts';
import { moveToUsualDay } from '../short-cuts/same-day.ts';
import type { AbridgedGame } from './abridged-game.ts';
import { Graph, UNKNOWN } from './graph.ts';
import { Lanes, type Lane } from './lanes.ts';
import { PastBlocks } from './past-blocks.ts';
import { RecordingDice } from './recording-dice.ts';
import { Snapshots, type Ending, type Reading, type Snapshot } from './snapshots.ts';

/** Something that the rules do to a state, with dice. */
export interface Move {
  readonly slot: number;
  readonly play: (game: Game) => void;
}

/** Something that is read from a state, and is a small whole number. Its slot holds one more than that. */
export interface Question {
  readonly slot: number;
  readonly read: Reading;
}

interface Bounds {
  /** How many moves and questions there are. */
  readonly slots: number;
  readonly maxBytes: number;
  /** If given, only these characters change, and states share the others. */
  readonly seats: readonly Seat[] | undefined;
}

/** In cache hits. Adding a transition takes about a third of the time that so many save. */
const COST_OF_EXTENDING = 48;
const CREDIT_AT_START = 2000 * COST_OF_EXTENDING;

/**
 * Takes runs from state to state. It remembers which dice each move asked for at each state and where the answers
 * led, so that a later run has only to roll. Equal states are one snapshot, whatever their date, so paths can rejoin.
 */
export class TransitionCache {
  readonly #game: AbridgedGame;
  readonly #seats: Bounds['seats'];
  readonly #graph: Graph;
  readonly #snapshots: Snapshots;
  readonly #lanes: Lanes;
  readonly #past: PastBlocks;
  /** By lane, for the script to count. */
  readonly skips: Lanes['skips'];
  readonly #dice: RecordingDice;
  /** Where a lane is once it has left the cache or failed. Its slots stay UNKNOWN. */
  readonly #outside: number;
  /** What a lane that has left the cache changes in place. */
  readonly #own: Snapshot[] = [];
  readonly #failed = new Set<Lane>();
  readonly #opening: () => number;
  #start = UNKNOWN;
  /** Hits earn credit and additions spend it, so the cache stops growing in a story whose states seldom repeat. */
  #credit = CREDIT_AT_START;
  /** Of the state that the rules are changing. */
  #seen: Seen = [];
  #movesInBlock = 0;
  #mostRepeatsInMove = 0;

  /** `game` shows the opening state. */
  constructor(game: AbridgedGame, watches: Watches, { slots, maxBytes, seats }: Bounds) {
    this.#game = game;
    this.#seats = seats;
    this.#graph = new Graph(maxBytes);
    this.#lanes = new Lanes(this.#graph, game.varied);
    this.#past = new PastBlocks(this.#lanes, game.varied);
    this.skips = this.#lanes.skips;
    this.#snapshots = new Snapshots(this.#graph, slots, seats);
    this.#dice = game.dice = new RecordingDice(game, this.#graph, this.#lanes);
    this.#outside = this.#graph.add([], slots);
    if (!watches.isEmpty) game.onStep = (view) => watches.observe(view, this.#seen);
    this.#opening = () => {
      this.#seen = watches.start(game);
      return this.#addArrival();
    };
  }

  get bytes(): number {
    return this.#graph.bytes;
  }

  /** `play` takes those lanes that need it from the start of the script to its end. */
  playBlock(firstRun: number, runs: number, play: (lanes: readonly Lane[]) => void): void {
    const lanes = this.#past.restore(firstRun, runs, this.#outside);
    this.#lanes.start(firstRun, lanes, (this.#start ||= this.#opening()));
    this.#failed.clear();
    this.#movesInBlock = 0;
    play(lanes);
    this.#past.keep(firstRun, runs);
  }

  /** The lanes by their answers, with no list for an answer that none gives. One that has failed gives 0. */
  sort(question: Question, lanes: readonly Lane[]): readonly (readonly Lane[] | undefined)[] {
    const sorted: (readonly Lane[])[] = [];
    const first = this.#answer(question, lanes[0] as Lane);
    if (this.#lanes.allHold(question.slot, first + 1, lanes)) sorted[first] = lanes;
    else for (const lane of lanes) ((sorted[this.#answer(question, lane)] ??= []) as Lane[]).push(lane);
    return sorted;
  }

  take(move: Move, lanes: readonly Lane[]): void {
    const missed = this.#lanes.follow(move.slot, lanes);
    this.#credit += lanes.length - missed.length;
    for (const lane of missed) {
      // An earlier lane may have just added the path.
      if (this.#lanes.at[lane] === this.#outside ? this.hasFailed(lane) : this.#lanes.goOn(lane)) continue;
      try {
        this.#record(move, lane);
      } catch (error) {
        this.#failAt(error, lane);
      }
    }
    this.#game.payoff.noteMoves(lanes.length);
    this.#game.checkRepeats(++this.#movesInBlock * this.#mostRepeatsInMove);
  }

  endingOf(lane: Lane): Ending {
    const days = this.#lanes.daysBack[lane] as number;
    return this.#snapshots.endingAt(this.#snapshotOf(lane), days);
  }

  /** For a lane that has met something that only a play of the whole run can settle. */
  fail(lane: Lane): void {
    this.#failed.add(lane);
    this.#lanes.at[lane] = this.#outside;
  }

  hasFailed(lane: Lane): boolean {
    return this.#failed.size > 0 && this.#failed.has(lane);
  }

  stillGoing(lanes: readonly Lane[]): readonly Lane[] {
    return this.#failed.size > 0 ? lanes.filter((lane) => !this.#failed.has(lane)) : lanes;
  }

  #snapshotOf(lane: Lane): Snapshot {
    const at = this.#lanes.at[lane] as number;
    return at === this.#outside ? (this.#own[lane] as Snapshot) : this.#snapshots.at(at);
  }

  #answer(question: Question, lane: Lane): number {
    const known = this.#graph.cells[(this.#lanes.at[lane] as number) + question.slot] as number;
    return known === UNKNOWN ? this.#ask(question, lane) : known - 1;
  }

  #ask({ slot, read }: Question, lane: Lane): number {
    if (this.hasFailed(lane)) return 0;
    const at = this.#lanes.at[lane] as number;
    const { state, seen } = this.#snapshotOf(lane);
    this.#game.showUnder(this.#game.varied.common, state);
    try {
      const answer = read(this.#game, seen);
      if (at !== this.#outside) this.#graph.cells[at + slot] = answer + 1;
      return answer;
    } catch (error) {
      this.#failAt(error, lane);
      return 0;
    }
  }

  /** Has the rules make a move, and adds the path that it takes if there is room. */
  #record(move: Move, lane: Lane): void {
    const game = this.#game;
    const isInside = this.#lanes.at[lane] !== this.#outside;
    const { state, seen } = this.#snapshotOf(lane);
    const rules = this.#dice.begin(lane, isInside && this.#credit > 0 && this.#graph.hasRoomFor(0));
    game.showUnder(rules, isInside ? copyState(state, this.#seats) : state);
    this.#seen = isInside ? seen.slice() : seen;
    game.repeats = 0;
    move.play(game);
    this.#mostRepeatsInMove = Math.max(this.#mostRepeatsInMove, game.repeats);
    game.payoff.noteMiss(this.#dice.isRecording);
    if (!this.#dice.isRecording) {
      if (isInside) this.#own[lane] = { state: game.state, seen: this.#seen, endings: null };
      this.#lanes.at[lane] = this.#outside;
      return;
    }
    this.#credit -= COST_OF_EXTENDING;
    const arrival = this.#addArrival();
    this.#graph.cells[this.#lanes.slot[lane] as number] = -arrival;
    this.#lanes.goOn(lane);
  }

  /** At the state that the game has come to. */
  #addArrival(): number {
    const state = this.#game.state as StateDraft;
    const daysBack = this.#game.tracks(DATE) ? 0 : moveToUsualDay(state, this.#seats) / DAY;
    return this.#graph.add([this.#snapshots.nodeOf(state, this.#seen), daysBack | 0], 0);
  }

  #failAt(cause: unknown, lane: Lane): void {
    if (!(cause instanceof Objection || cause instanceof Entangled)) throw cause;
    this.fail(lane);
  }
}
