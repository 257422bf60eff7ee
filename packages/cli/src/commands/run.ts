import { TablePlayer } from '@tallystone/sim';
import { failAtHalt, openScenario } from '../files/scenario-file.ts';
import type { ScenarioOptions } from '../options.ts';
import { print, printJson } from '../terminal/output.ts';
import { campaignJson, layOutCampaign } from './report.ts';

export interface RunOptions extends ScenarioOptions {
  readonly run: number;
}

export function run(path: string, options: RunOptions): void {
  const scenario = openScenario(path, options);
  const player = new TablePlayer(scenario, options.run);
  const halt = player.play();
  if (options.json) printJson(campaignJson(player.game));
  else print(layOutCampaign(player.game));
  if (halt) failAtHalt(scenario, halt);
}
