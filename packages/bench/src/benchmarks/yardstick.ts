import { bareLoop } from '../peers/bare-loop.ts';
import { withBoardgame } from '../peers/with-boardgame.ts';
import { withImmer } from '../peers/with-immer.ts';
import { race } from '../race.ts';
import { printRace } from '../report.ts';
import { batchPath, frozenPath, scenarioAt } from '../scenarios.ts';

const scenario = scenarioAt('packages/bench/scenarios/yardstick.yaml');

console.log('Tallystone reads the story from a file; each peer has it written into its code.');
const results = race({
  'bare loop': bareLoop,
  'Tallystone, batch': batchPath(scenario),
  immer: withImmer,
  'Tallystone, frozen': frozenPath(scenario),
  'boardgame.io': withBoardgame,
});
printRace(results, 'immer', 'ever addicted');
