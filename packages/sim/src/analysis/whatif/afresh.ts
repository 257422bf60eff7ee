import { standpointOf, valueAt, type Campaign, type Varied } from '@tallystone/core';
import { TOWN, type Checked, type Edit, type Entry } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { TablePlayer } from '../../play/table-player.ts';
import { compileScenario, type Scenario } from '../../scenario/scenario.ts';

/** What tactics do in town just before they first set out. */
const PREPARATIONS = new Set(['store', 'outfit', 'leave', 'reorder', 'stow', 'draw']);

/** How many entries stand before the tactics take over: all before the first trip, and all up to an edit. */
export function entriesKept(course: Campaign, { before }: Varied, edit: Edit | null): number {
  const typeOf = ({ command }: Entry) => command.action.type;
  const departure = course.entries.findIndex((entry) => typeOf(entry) === 'depart');
  const atHome = departure < 0 ? course.entries : course.entries.slice(0, departure);
  const prepared = atHome.findLastIndex((entry) => !PREPARATIONS.has(typeOf(entry))) + 1;
  if (edit === null) return prepared;
  const hasEntryThere = course === before ? edit.how !== 'insert' : edit.how !== 'drop';
  return Math.max(
    prepared,
    before.entries.findIndex(({ entry }) => entry === edit.at) + Number(hasEntryThere),
  );
}

/** A forecast from a campaign. With `byTactics` it makes the rest of the trips that the campaign was to have. */
export function forecastFrom(
  campaign: Campaign,
  byTactics: boolean,
  measure: readonly string[],
): Checked<Scenario> {
  const { setup, state } = campaign;
  const tripsEnded = (state.expedition?.trip ?? 0) - Number((state.expedition?.place ?? TOWN) !== TOWN);
  const trips = Math.max(1, Number(valueAt(setup.plan, ['trips']) ?? 1) - tripsEnded);
  return compileScenario({
    seed: setup.seed,
    from: standpointOf(campaign),
    measure,
    ...(byTactics && { expedition: { trips } }),
  });
}

/** The variation with the tactics choosing all that follows the change, on the campaign's own seeded dice. */
export function chosenAfresh(varied: Varied, edit: Edit | null): Checked<Varied> {
  const campaign = varied.after.cutAt(entriesKept(varied.after, varied, edit));
  return pipe(
    forecastFrom(campaign, true, []),
    E.map((scenario) => {
      new TablePlayer(scenario, campaign.setup.run, campaign).play();
      return { ...varied, after: campaign, newRolls: [], unusedRolls: [], objections: [] };
    }),
  );
}
