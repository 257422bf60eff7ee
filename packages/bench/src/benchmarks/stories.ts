import { race, rateFromCold } from '../race.ts';
import { figure, printRace } from '../report.ts';
import { firstMeasure, scenarioAt } from '../scenarios.ts';

// Stories about as long as the yardstick's, to show that its speed is not particular to it.
const STORIES = [
  'jet-lag',
  'short-nights',
  'withdrawal',
  'withdrawal-as-data',
  'dust',
  'fever',
  'lagged-user',
  'pick-me-up',
  'bitten',
  'two-drugs',
  'four-users',
];
const FIRST_RUNS = 300_000;

const [immer] = await race({ immer: { peer: 'immer' } });
for (const name of STORIES) {
  const scenario = `packages/bench/scenarios/${name}.yaml`;
  const loaded = scenarioAt(scenario);
  const cold = await rateFromCold({ path: 'batch', scenario }, FIRST_RUNS);
  console.log(loaded.setup.title);
  console.log(
    `The first ${figure(FIRST_RUNS)} runs: ${figure(cold)} a second, ${figure(cold / (immer?.rate ?? NaN))} × the yardstick on immer`,
  );
  const results = await race({
    batch: { path: 'batch', scenario },
    'no cache': { path: 'in-place', scenario },
  });
  printRace(results, 'no cache', firstMeasure(loaded).label);
}
