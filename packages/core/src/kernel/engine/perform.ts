import type { Command } from '@tallystone/events';
import type { FaceSource } from '../dice/dice.ts';
import { TypedFacePool } from '../dice/typed-faces.ts';
import type { Game } from '../game/game.ts';
import { Objection } from '../game/objection.ts';
import { refusalOf, type Plan } from '../game/plan.ts';
import type { Stage } from '../game/stage.ts';
import { passTime } from '../game/timers.ts';
import { unusedFacesMessage } from '../story/objections.ts';

/**
 * Decides an action. One that the state rules out is recorded as a skip, and gives false. `whenMissing` is asked
 * about each die for which no face was typed. Throws an Objection if a typed face or an override finds no use.
 */
export function perform(game: Game, plan: Plan, whenMissing: FaceSource | null = null): boolean {
  const refusal = refusalOf(game, plan);
  if (refusal) {
    game.emit({ type: 'skipped', refusal });
    return false;
  }
  const { faces, override } = plan.command;
  const pool = faces.length > 0 || whenMissing ? new TypedFacePool(faces, whenMissing) : null;
  game.dice.given = pool;
  game.overrideUsed = false;
  for (const stage of plan.stages) {
    if (stage.repeatsWhile === null) passTime(game, takeStage(game, plan.command, stage));
    else while (stage.repeatsWhile(game)) passTime(game, takeStage(game, plan.command, stage));
  }
  if (pool && pool.unused().length > 0) throw new Objection(unusedFacesMessage(game, pool.unused()));
  if (override && !game.overrideUsed)
    throw new Objection('this action rolls no save for dc=, bonus= or result= to change');
  return true;
}

/** Takes a stage's step, and returns the seconds that are to pass. */
export function takeStage(game: Game, { action, override }: Command, stage: Stage): number {
  game.override = override;
  const seconds = stage.step(game);
  game.endStep();
  // `sleep Ada 8h dc=14` is about the night, not a withdrawal save that falls in it. A `wait` has only those.
  if (action.type !== 'wait') game.override = null;
  return seconds;
}
