import { race } from '../race.ts';
import { printRace } from '../report.ts';
import { firstMeasure, scenarioAt } from '../scenarios.ts';

// Stories as long as the yardstick's, to show that its speed is not particular to it. The last has
// too many states for the transition cache to help.
for (const name of ['dust', 'withdrawal', 'withdrawal-as-data', 'short-nights', 'jet-lag', 'four-users']) {
  const scenario = `packages/bench/scenarios/${name}.yaml`;
  const loaded = scenarioAt(scenario);
  console.log(loaded.setup.title);
  const results = await race({
    batch: { path: 'batch', scenario },
    'no cache': { path: 'in-place', scenario },
    frozen: { path: 'frozen', scenario },
  });
  printRace(results, 'frozen', firstMeasure(loaded).label);
}
