import { Objection, type Plan, type Seen, type View } from '@tallystone/core';
import { unmetExpectation } from '../../play/halt.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { copyPlace, nextStep, startOfProgram, type Place, type Step } from '../../script/program.ts';
import { Stops } from '../../script/stops.ts';
import { Halted } from '../halted.ts';
import { ODDS_BUDGET, OverBudget } from './budget.ts';
import type { OddsGame } from './odds-game.ts';
import { performInAll } from './perform-in-all.ts';
import { Transitions } from './transitions.ts';
import { CERTAIN } from './weight.ts';
import { Worlds, type World } from './worlds.ts';

interface Judgements {
  readonly refuses: (view: View, plan: Plan) => boolean;
  /** Whether the rest of the script can make no difference to what is measured. */
  readonly isSettled: (view: View, seen: Seen) => boolean;
}

const LARGEST_DENOMINATOR = 10n ** BigInt(ODDS_BUDGET.digits);

/** Takes every world through the script. */
export function walk(
  game: OddsGame,
  { program, watches }: Scenario,
  { refuses, isSettled }: Judgements,
): World[] {
  const stops = new Stops(program, () => new Worlds());
  const ends = new Worlds();
  const transitions = new Transitions(game);

  function moveOn(world: World, from: Place): void {
    if (world.weight.outOf > LARGEST_DENOMINATOR) throw new OverBudget('digits');
    const { state, seen, nextDay } = world.situation;
    game.meter.lightSteps(1);
    game.show(state);
    const place = copyPlace(from);
    const step = isSettled(game, seen)
      ? null
      : nextStep(program, place, { read: (measure) => measure.read(game, seen) });
    const worlds = step ? stops.at(step, place) : ends;
    if (!step) game.daily?.atEnd(world);
    const unread = (step && game.daily?.betweenSteps(world)) ?? nextDay;
    worlds.add(unread === nextDay ? world : transitions.changed(world, { nextDay: unread }));
    game.meter.hold(worlds.all.length);
  }

  const seen = watches.start(game);
  const putBack = game.forgetDate();
  const situation = transitions.intern({ state: game.state, seen, secondsLeft: 0, typed: null, nextDay: 0 });
  moveOn({ situation, weight: CERTAIN, putBack }, startOfProgram());
  for (let stop; (stop = stops.takeHindmost());) {
    for (const world of takeStep(transitions, stop.step, stop.held.all, refuses)) moveOn(world, stop.place);
  }
  return ends.all;
}

function takeStep(
  transitions: Transitions,
  step: Step,
  worlds: readonly World[],
  refuses: Judgements['refuses'],
): World[] {
  const { game } = transitions;
  const acting: World[] = [];
  const passing: World[] = [];
  for (const world of worlds) {
    game.show(world.situation.state);
    if (step.op === 'expect' && !step.measure.read(game, world.situation.seen))
      throw new Halted(unmetExpectation(step.measure, step.path, game, world.situation.seen));
    (step.op === 'act' && !refuses(game, step.plan) ? acting : passing).push(world);
  }
  try {
    return step.op === 'act' ? [...passing, ...performInAll(transitions, step.plan, acting)] : passing;
  } catch (error) {
    if (error instanceof Objection)
      throw new Halted({ kind: 'objection', path: step.path, message: error.message });
    throw error;
  }
}
