import { DATE, refusalOf, type Measure, type Plan, type Seen, type View } from '@tallystone/core';
import * as E from 'fp-ts/lib/Either.js';
import { ReadStats, StatNeeded } from '../../play/short-cuts/read-stats.ts';
import type { Halt } from '../../play/halt.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { hasTypedDice } from '../../script/program.ts';
import { hasExpedition } from '../default-measures.ts';
import { usualDuration } from '../duration.ts';
import { Halted } from '../halted.ts';
import { Entangled } from '../../play/short-cuts/entangled.ts';
import { isShared, openingFor, refusesApart } from '../../play/groups/apart.ts';
import { Meter, OverBudget } from './budget.ts';
import { DailyOdds } from './daily-odds.ts';
import { distributionOf, type ExactMeasure, type Solved } from './distribution.ts';
import { Forecast } from './forecast.ts';
import { everyoneIn, groupsOf, seatsIn, type Group } from '../../play/groups/links.ts';
import { staysTrue } from '../../play/groups/measures-read.ts';
import { OddsGame, type OddsContext } from './odds-game.ts';
import { walk } from './walk.ts';

/** Plain data, with a distribution for each of the scenario's measures. */
export interface Odds {
  readonly measures: readonly ExactMeasure[];
  readonly mostStates: number;
  /** How many groups of characters were solved apart. */
  readonly groups: number;
}

export type NoOdds =
  | Halt
  | {
      readonly kind: 'too-large';
      readonly message: string;
      /** Whether it only looks so, and the budget was not spent. */
      readonly isForecast?: boolean;
    };

export interface OddsSettings {
  /** For how many days to read the measures, besides at the end. */
  readonly days?: number | undefined;
  /** Spends the whole budget, even on a story that looks too large for it. */
  readonly patient?: boolean | undefined;
  /** A smaller budget of steps, for a caller that wants the odds only if they are cheap. */
  readonly mostSteps?: number | undefined;
}

interface OddsOptions extends OddsSettings {
  readonly onProgress?: (steps: number) => void;
  /** Follows the whole party and all its stats to the end. It is slower, and is there to check the short cuts. */
  readonly noShortCuts?: boolean;
}

/** Exact odds, by taking the rules' own steps every way that the dice can fall. */
export function oddsOf(
  scenario: Scenario,
  { onProgress, noShortCuts = false, days, patient, mostSteps }: OddsOptions = {},
): E.Either<NoOdds, Odds> {
  if (hasExpedition(scenario))
    return E.left({ kind: 'too-large', message: 'an expedition can go too many ways for exact odds' });
  const meter = new Meter(onProgress, mostSteps);
  // A roll that is left out would not use up the face that was typed for it.
  const stats = noShortCuts || hasTypedDice(scenario) ? null : new ReadStats();
  function solveIn(groups: readonly Group[]): Odds {
    try {
      return solve(scenario, groups, { meter, stats }, { noShortCuts, days, patient });
    } catch (error) {
      if (error instanceof Entangled) return solveIn([everyoneIn(scenario)]);
      if (error instanceof StatNeeded) return solveIn(groups);
      throw error;
    }
  }
  try {
    return E.right(solveIn(noShortCuts ? [everyoneIn(scenario)] : groupsOf(scenario, days !== undefined)));
  } catch (error) {
    if (error instanceof OverBudget)
      return E.left({
        kind: 'too-large',
        message: error.message,
        ...(error.isForecast && { isForecast: true }),
      });
    if (error instanceof Halted) return E.left(error.halt);
    throw error;
  }
}

function solve(
  scenario: Scenario,
  groups: readonly Group[],
  { meter, stats }: Pick<OddsContext, 'meter' | 'stats'>,
  { noShortCuts, days, patient }: OddsOptions,
): Odds {
  const { rules, watches, measures } = scenario;
  const isApart = groups.length > 1;
  const mayStopEarly = !noShortCuts && !mustBeFinished(scenario, isApart);

  function groupsFor(measure: Measure): readonly Group[] {
    const seats = seatsIn(measure, scenario);
    const named = groups.filter((group) => group.some((seat) => seats.includes(seat)));
    return named.length > 0 ? named : groups.slice(0, 1);
  }

  // Days are counted from the start, and groups that are read together must show the same date.
  if (days !== undefined || measures.some((measure) => groupsFor(measure).length > 1)) stats?.onRead(DATE);

  const solved = groups.map((group): Solved & Pick<OddsContext, 'daily'> => {
    const own = measures.filter((measure) => groupsFor(measure).includes(group));
    const canSettle =
      mayStopEarly && own.every((measure) => staysTrue(measure) && groupsFor(measure).length === 1);
    const isSettled = (view: View, seen: Seen) => canSettle && own.every(({ read }) => read(view, seen));
    const refuses = isApart
      ? refusesApart(group, scenario)
      : (view: View, plan: Plan) => refusalOf(view, plan) !== null;
    const opening = openingFor(group, scenario);
    const daily = days === undefined ? null : new DailyOdds(own, days, opening, rules, stats?.onRead ?? null);
    const forecast = patient ? null : new Forecast(opening.now, meter.steps, () => usualDuration(scenario));
    const seats = isApart ? group : undefined;
    const game = new OddsGame(opening, { rules, watches, meter, stats, seats, daily, forecast });
    // Marks the measures' stats as read now, since a first read at the end would restart the solution.
    for (const { fields } of own) for (const field of fields.values()) field.read(game);
    return { group, daily, worlds: walk(game, scenario, { refuses, isSettled }) };
  });
  const distributions = measures.map((measure) => {
    const read = solved.filter(({ group }) => groupsFor(measure).includes(group));
    const byDay = read[0]?.daily?.of(measure);
    return {
      ...distributionOf(measure, read, scenario, meter, stats?.onRead ?? null),
      ...(byDay && { byDay }),
    };
  });
  return { measures: distributions, mostStates: meter.mostStates, groups: groups.length };
}

/** Whether a world whose measures are settled might yet halt the script, unsettle them or affect another group. */
function mustBeFinished(scenario: Scenario, isApart: boolean): boolean {
  // An action on `party` goes ahead for each person who is able, whatever the others do. Beasts only wait for it.
  const anyBeast = scenario.setup.party.some(({ sheet }) => sheet.beast);
  const needsOthers = ({ command: { action } }: Plan) =>
    anyBeast || !('who' in action && action.who === 'party');
  const unsettles = (plan: Plan) => !plan.rule.links || (isApart && isShared(plan) && needsOthers(plan));
  return (
    hasTypedDice(scenario) ||
    scenario.program.some((step) => step.op === 'expect' || (step.op === 'act' && unsettles(step.plan)))
  );
}
