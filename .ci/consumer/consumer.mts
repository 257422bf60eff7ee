// A user's program. It is type-checked and run against the installed package.
import { loadScenario, odds, parseScenario, replay, run, simulate, type Simulation } from 'tallystone';
import { anyParty } from 'tallystone/arbitraries';
import { sample } from 'fast-check';

function insist(holds: boolean, claim: string): void {
  if (!holds) throw new Error(`it is not so that ${claim}`);
}

const expedition = loadScenario('node_modules/tallystone/examples/redoubt.yaml', { seed: 'installed' });
const alone: Simulation = await simulate(expedition, { runs: 200 });
const shared = await simulate(expedition, { runs: 200, workers: 2 });
insist(JSON.stringify(alone) === JSON.stringify(shared), 'two workers agree with one');

const played = run(expedition);
const days: number | undefined = replay(played.log()).status.expedition?.days;
insist(days !== undefined && days === played.status.expedition?.days, 'a log replays');

const dose = { party: ['Ada'], script: ['dose Ada snakeweed'], measure: ['Ada.drugs.snakeweed.buzzed'] };
insist(odds(parseScenario(dose)).measures[0]?.fraction === '1/2', 'a save against DC 11 fails half the time');

for (const party of sample(anyParty(), 3)) parseScenario({ party });

// @ts-expect-error If the types were lost, this would pass.
export const wrong: string = alone.runs;
