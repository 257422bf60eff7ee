import { refusalOf, type Plan, type View } from '@tallystone/core';
import * as E from 'fp-ts/lib/Either.js';
import type { Measure } from '../../measures/measure.ts';
import type { Halt } from '../../play/halt.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { actionsOf, hasExpedition } from '../default-measures.ts';
import { Halted } from '../halted.ts';
import { Entangled, isShared, openingFor, refusesApart } from './apart.ts';
import { Meter, OverBudget } from './budget.ts';
import { distributionOf, type ExactMeasure, type Solved } from './distribution.ts';
import { everyoneIn, groupsOf, seatsIn, type Group } from './links.ts';
import { OddsGame } from './odds-game.ts';
import { isPrivate, staysTrue, unreadStats } from './reading.ts';
import { walk } from './walk.ts';
import type { World } from './worlds.ts';

/** Plain data, with a distribution for each of the scenario's measures. */
export interface Odds {
  readonly measures: readonly ExactMeasure[];
  readonly mostStates: number;
  /** How many groups of characters were solved apart. */
  readonly groups: number;
}

export type NoOdds = Halt | { readonly kind: 'too-large'; readonly message: string };

export interface OddsOptions {
  readonly onProgress?: (steps: number) => void;
  /** Follows the whole party and all its stats to the end. It is slower, and is there to check the short cuts. */
  readonly noShortCuts?: boolean;
}

/** Exact odds, by taking the rules' own steps every way that the dice can fall. */
export function oddsOf(
  scenario: Scenario,
  { onProgress, noShortCuts = false }: OddsOptions = {},
): E.Either<NoOdds, Odds> {
  if (hasExpedition(scenario))
    return E.left({ kind: 'too-large', message: 'an expedition can go too many ways for exact odds' });
  const meter = new Meter(onProgress);
  const solveIn = (groups: readonly Group[]) => solve(scenario, groups, meter, noShortCuts);
  try {
    try {
      return E.right(solveIn(noShortCuts ? [everyoneIn(scenario)] : groupsOf(scenario)));
    } catch (error) {
      if (error instanceof Entangled) return E.right(solveIn([everyoneIn(scenario)]));
      throw error;
    }
  } catch (error) {
    if (error instanceof OverBudget) return E.left({ kind: 'too-large', message: error.message });
    if (error instanceof Halted) return E.left(error.halt);
    throw error;
  }
}

function solve(scenario: Scenario, groups: readonly Group[], meter: Meter, noShortCuts: boolean): Odds {
  const { rules, watches, measures } = scenario;
  const isApart = groups.length > 1;
  const unread = noShortCuts ? new Set<string>() : unreadStats(scenario);
  const mayStopEarly = !noShortCuts && !mustBeFinished(scenario, isApart);

  function groupsFor(measure: Measure): readonly Group[] {
    const seats = seatsIn(measure, scenario);
    const named = groups.filter((group) => group.some((seat) => seats.includes(seat)));
    return named.length > 0 ? named : groups.slice(0, 1);
  }

  const solved = groups.map((group): Solved => {
    const own = measures.filter((measure) => groupsFor(measure).includes(group));
    const canSettle =
      mayStopEarly && own.every((measure) => staysTrue(measure) && groupsFor(measure).length === 1);
    const isSettled = (view: View, { seen }: World) => canSettle && own.every(({ read }) => read(view, seen));
    const refuses = isApart
      ? refusesApart(group, scenario)
      : (view: View, plan: Plan) => refusalOf(view, plan) !== null;
    const game = new OddsGame(openingFor(group, scenario), { rules, watches, meter, unread });
    return { group, worlds: walk(game, scenario, { refuses, isSettled }) };
  });
  const distributions = measures.map((measure) => {
    const read = solved.filter(({ group }) => groupsFor(measure).includes(group));
    return distributionOf(measure, read, scenario, meter);
  });
  return { measures: distributions, mostStates: meter.mostStates, groups: groups.length };
}

/** Whether a world whose measures are settled might yet halt the script, unsettle them or affect another group. */
function mustBeFinished(scenario: Scenario, isApart: boolean): boolean {
  const mayHalt = scenario.program.some(
    (step) =>
      step.op === 'expect' ||
      (step.op === 'act' && (step.plan.command.faces.length > 0 || step.plan.command.override !== null)),
  );
  return mayHalt || actionsOf(scenario).some((action) => !isPrivate(action) || (isApart && isShared(action)));
}
