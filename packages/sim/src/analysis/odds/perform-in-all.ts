import { perform, stepToward, takeStage, type Plan, type Stage } from '@tallystone/core';
import type { OddsGame } from './odds-game.ts';
import { Worlds, type World } from './worlds.ts';

/** Performs an action in worlds that do not refuse it, and merges the equal ones after each step. */
export function performInAll(game: OddsGame, plan: Plan, before: readonly World[]): readonly World[] {
  const { faces, override } = plan.command;
  const typed = faces.length > 0 || override ? { faces, override: null, overrideUsed: false } : null;
  let worlds = typed ? before.map((world): World => ({ ...world, typed })) : before;
  for (const stage of plan.stages) {
    worlds = stage.repeatsWhile
      ? game.meter.inEncounter(() => repeatStage(game, plan, stage, worlds))
      : takeInAll(game, plan, stage, worlds);
  }
  return typed ? worlds.map((world) => withNothingLeft(game, plan, world)) : worlds;
}

function repeatStage(game: OddsGame, plan: Plan, stage: Stage, before: readonly World[]): readonly World[] {
  const done = new Worlds();
  for (let worlds = before; worlds.length > 0;) {
    const going: World[] = [];
    for (const world of worlds) {
      game.show(world.state);
      if (stage.repeatsWhile?.(game)) going.push(world);
      else done.add(world);
    }
    game.meter.hold(done.all.length);
    worlds = takeInAll(game, plan, stage, going);
  }
  return done.all;
}

/** Worlds wait by the time of their next timer, and the earliest go first, so that equal worlds meet. */
function takeInAll(game: OddsGame, { command }: Plan, stage: Stage, before: readonly World[]): World[] {
  const waiting = new Map<number, Worlds>();
  const done = new Worlds();
  let held = 0;

  function keep(worlds: Worlds, world: World): void {
    held -= worlds.all.length;
    worlds.add(world);
    game.meter.hold((held += worlds.all.length));
    game.forecast?.hold(held, world.state.now);
  }

  function wait(world: World): void {
    const due = world.state.agenda.at(-1)?.due ?? Infinity;
    if (due > world.until) return keep(done, world);
    const worlds = waiting.get(due) ?? new Worlds();
    waiting.set(due, worlds);
    keep(worlds, world);
  }

  /** With no timer left to take, the clock runs on within the same step. */
  function runOn(until: number): number {
    if ((game.state.agenda.at(-1)?.due ?? Infinity) > until) stepToward(game, until);
    return until;
  }

  function start(): number {
    const seconds = takeStage(game, command, stage);
    return runOn(game.state.now + seconds);
  }

  for (const world of before) game.branch(world, start, wait);
  while (waiting.size > 0) {
    const due = Math.min(...waiting.keys());
    const worlds = waiting.get(due)?.all ?? [];
    waiting.delete(due);
    held -= worlds.length;
    game.forecast?.reach(due, game.meter.steps);
    for (const world of worlds) {
      const takeTimer = () => (stepToward(game, world.until) ? runOn(world.until) : world.until);
      game.branch(world, takeTimer, wait);
    }
  }
  return done.all;
}

/** Performing no stages with the unused faces raises the same objection as a run would. */
function withNothingLeft(game: OddsGame, { command }: Plan, world: World): World {
  const { faces = [], overrideUsed = false } = world.typed ?? {};
  const left = { ...command, faces, override: overrideUsed ? null : command.override };
  game.show(world.state);
  perform(game, { command: left, rule: { stages: () => [] }, stages: [] });
  return { ...world, typed: null };
}
