import { race } from '../race.ts';
import { printRace } from '../report.ts';

const scenario = 'packages/bench/scenarios/yardstick.yaml';

console.log('Tallystone reads the story from a file; each peer has it written into its code.');
const results = await race({
  'bare loop': { peer: 'loop' },
  'Tallystone, batch': { path: 'batch', scenario },
  'Tallystone, no cache': { path: 'in-place', scenario },
  immer: { peer: 'immer' },
  'Tallystone, frozen': { path: 'frozen', scenario },
  'boardgame.io': { peer: 'boardgame' },
});
printRace(results, 'immer', 'ever addicted');
