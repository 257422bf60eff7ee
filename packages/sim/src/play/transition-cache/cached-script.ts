import {
  DATE,
  passTime,
  refusalOf,
  takeStage,
  type Measure,
  type Plan,
  type Stage,
  View,
} from '@tallystone/core';
import type { Seat } from '@tallystone/events';
import type { Scenario } from '../../scenario/scenario.ts';
import {
  conditionOf,
  copyPlace,
  hasRounds,
  nextStep,
  startOfProgram,
  type Place,
  type Program,
} from '../../script/program.ts';
import { Stops } from '../../script/stops.ts';
import type { AbridgedGame } from './abridged-game.ts';
import type { Lane } from './lanes.ts';
import type { Reading } from './snapshots.ts';
import { TransitionCache, type Move, type Question } from './transition-cache.ts';

/** An action is taken, is ruled out, or is another part's to count as ruled out. */
export const VERDICT = { taken: 0, skipped: 1, elsewhere: 2 } as const;

/** A part of a story that can be played without the rest. */
export interface Part {
  /** Only these characters change. */
  readonly seats: readonly Seat[];
  /** Gives a VERDICT. */
  readonly judge: (view: View, plan: Plan) => number;
}

const judgeWhole: Part['judge'] = (view, plan) => (refusalOf(view, plan) ? VERDICT.skipped : VERDICT.taken);

const NONE: readonly Lane[] = [];

interface CachedAction {
  /** Null if nothing can rule it out. */
  readonly verdict: Question | null;
  /** Null if it has rounds. Their states seldom repeat, so the plain rules are quicker. */
  readonly moves: readonly Move[] | null;
}

/** Plays several runs of a script in step, as moves and questions that are put to a transition cache. */
export class CachedScript {
  readonly cache: TransitionCache;
  readonly viewOfEnds: View;
  readonly #program: Program;
  /** By their places in the program. */
  readonly #actions: readonly (CachedAction | null)[];
  readonly #moves = new Map<Stage, Move>();
  readonly #conditions = new Map<Measure, Question>();
  #slots = 0;

  /** `game` shows the opening state. */
  constructor({ program, watches, measures }: Scenario, game: AbridgedGame, maxBytes: number, part?: Part) {
    this.#program = program;
    this.viewOfEnds = new View(game.state, game.firstRules);
    // An ending is on its true date.
    this.viewOfEnds.onRead = (stat) => (stat === DATE ? undefined : game.onRead?.(stat));
    // Marks the measures' stats as read now, since a first read at the end would start the cache again.
    for (const { fields } of measures) for (const field of fields.values()) field.read(this.viewOfEnds);
    // Lines that say the same share their moves.
    const byCommand = new Map<string, CachedAction>();
    this.#actions = program.map((step) => {
      if (step.op !== 'act') return null;
      const key = JSON.stringify(step.plan.command);
      const action = byCommand.get(key) ?? this.#actionOf(step.plan, part?.judge ?? judgeWhole);
      byCommand.set(key, action);
      return action;
    });
    for (const measure of program.flatMap((step) => conditionOf(step) ?? []))
      this.#conditions.set(
        measure,
        this.#question((view, seen) => (measure.read(view, seen) ? 1 : 0)),
      );
    this.cache = new TransitionCache(game, watches, { slots: this.#slots, maxBytes, seats: part?.seats });
  }

  get bytes(): number {
    return this.cache.bytes;
  }

  playBlock(firstRun: number, runs: number): void {
    this.cache.playBlock(firstRun, runs, (lanes) => this.#playThrough(lanes));
  }

  hasFailed(lane: Lane): boolean {
    return this.cache.hasFailed(lane);
  }

  skipsIn(lane: Lane): number {
    return this.cache.skips[lane] as number;
  }

  read({ read }: Pick<Measure, 'read'>, lane: Lane): number {
    const { state, seen, values } = this.cache.endingOf(lane);
    let value = values.get(read);
    if (value === undefined) {
      this.viewOfEnds.show(state);
      values.set(read, (value = read(this.viewOfEnds, seen)));
    }
    return value;
  }

  #playThrough(all: readonly Lane[]): void {
    const stops = new Stops<(readonly Lane[])[]>(this.#program, () => []);
    this.#moveOn(all, startOfProgram(), stops);
    for (let stop; (stop = stops.takeHindmost());) {
      const { step, place, held } = stop;
      const lanes = held.reduce((all, more) => all.concat(more));
      if (step.op === 'act') this.#perform(this.#actions[place.next - 1] as CachedAction, lanes);
      else for (const lane of this.#sortBy(step.measure, lanes)[0] ?? NONE) this.cache.fail(lane);
      this.#moveOn(this.cache.stillGoing(lanes), place, stops);
    }
  }

  /** Brings each lane to its next step. Where a condition parts them, those for which it is false start over. */
  #moveOn(lanes: readonly Lane[], from: Place, stops: Stops<(readonly Lane[])[]>): void {
    if (lanes.length === 0) return;
    let going = lanes;
    const read = (measure: Measure) => {
      const [others = NONE, holding] = this.#sortBy(measure, going);
      if (!holding) return 0;
      going = holding;
      this.#moveOn(others, from, stops);
      return 1;
    };
    const place = copyPlace(from);
    const step = nextStep(this.#program, place, { read });
    if (step) stops.at(step, place).push(going);
  }

  #sortBy(condition: Measure, lanes: readonly Lane[]) {
    return this.cache.sort(this.#conditions.get(condition) as Question, lanes);
  }

  #perform({ verdict, moves }: CachedAction, lanes: readonly Lane[]): void {
    const { cache } = this;
    const byVerdict = verdict ? cache.sort(verdict, lanes) : [lanes];
    for (const lane of byVerdict[VERDICT.skipped] ?? NONE) (this.cache.skips[lane] as number)++;
    const acting = byVerdict[VERDICT.taken];
    if (!acting) return;
    if (moves) for (const move of moves) cache.take(move, acting);
    else for (const lane of acting) cache.fail(lane);
  }

  #question(read: Reading): Question {
    return { slot: this.#slots++, read };
  }

  #actionOf(plan: Plan, judge: Part['judge']): CachedAction {
    return {
      verdict: plan.rule.refusal ? this.#question((view) => judge(view, plan)) : null,
      moves: hasRounds(plan) ? null : plan.stages.map((stage) => this.#moveOf(stage, plan)),
    };
  }

  /** Actions can share a stage, as the days of downtime do. */
  #moveOf(stage: Stage, { command }: Plan): Move {
    const move = this.#moves.get(stage) ?? {
      slot: this.#slots++,
      play: (game) => passTime(game, takeStage(game, command, stage)),
    };
    this.#moves.set(stage, move);
    return move;
  }
}
