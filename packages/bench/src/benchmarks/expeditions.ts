import { race } from '../race.ts';
import { printRace } from '../report.ts';
import { scenarioAt } from '../scenarios.ts';

const scenario = 'examples/redoubt.yaml';
/** An expedition runs so much code that the JIT needs a second or two to settle. */
const LAP_SECONDS = 0.5;

console.log(`A run is one whole expedition of ${scenario}.\n`);
for (const system of scenarioAt(scenario).rules.load.systems) {
  const redoubt = { scenario, set: [`load.system=${system}`], measures: ['expedition.gold'] };
  console.log(system);
  const results = await race(
    { batch: { path: 'batch', ...redoubt }, frozen: { path: 'frozen', ...redoubt } },
    LAP_SECONDS,
  );
  printRace(results, 'frozen', 'gold brought home');
}
