import { race } from '../race.ts';
import { printRace } from '../report.ts';
import { batchPath, firstMeasure, frozenPath, scenarioAt } from '../scenarios.ts';

// Stories as long as the yardstick's, to show that its speed is not particular to it.
for (const name of ['dust', 'withdrawal', 'short-nights', 'jet-lag']) {
  const scenario = scenarioAt(`packages/bench/scenarios/${name}.yaml`);
  console.log(scenario.setup.title);
  const results = race({ batch: batchPath(scenario), frozen: frozenPath(scenario) });
  printRace(results, 'frozen', firstMeasure(scenario).label);
}
