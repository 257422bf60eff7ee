import { Objection, type Game, type Measure, type Plan, type Seen } from '@tallystone/core';
import { playExpedition } from '../expedition/play.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { nextStep, startOfProgram } from '../script/program.ts';
import { unmetExpectation, type Halt } from './halt.ts';

/** Takes a game through a scenario. Whether that game is frozen or changed in place is all the same to it. */
export abstract class Player<G extends Game = Game> {
  readonly scenario: Scenario;
  readonly game: G;
  /** How many actions of the latest run the state ruled out. */
  skips = 0;
  seen: Seen = [];

  constructor(scenario: Scenario, game: G) {
    this.scenario = scenario;
    this.game = game;
    if (!scenario.watches.isEmpty) game.onStep = (view) => scenario.watches.observe(view, this.seen);
  }

  /** Performs an action, and gives false if it was skipped. Throws an Objection if it cannot stand. */
  protected abstract act(plan: Plan): boolean;

  take(plan: Plan): boolean {
    const done = this.act(plan);
    if (!done) this.skips++;
    return done;
  }

  read(measure: Measure): number {
    return measure.read(this.game, this.seen);
  }

  protected playThrough(run: number): Halt | null {
    const { game, scenario } = this;
    const place = startOfProgram();
    this.skips = 0;
    this.seen = scenario.watches.start(game);
    for (let step; (step = nextStep(scenario.program, place, this));) {
      if (step.op === 'expect') {
        if (!this.read(step.measure)) return unmetExpectation(step.measure, step.path, game, this.seen);
        continue;
      }
      try {
        this.take(step.plan);
      } catch (error) {
        if (error instanceof Objection) return { kind: 'objection', path: step.path, message: error.message };
        throw error;
      }
    }
    if (scenario.expedition) playExpedition(this, scenario.expedition, run);
    return null;
  }
}
