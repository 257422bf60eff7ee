import type { Command } from 'commander';
import { command, readingScenario } from '../terminal/options.ts';
import type { SheetOptions } from './sheet.ts';

export function addGearCommands(program: Command): void {
  readingScenario(
    command(
      program,
      'sheet <log-or-scenario> [who...]',
      'show the equipment sheet: what is carried, and what it does',
      'sheet campaign.jsonl Brakka',
      'sheet party.yaml --compare',
      'sheet party.yaml --compare stone-odd,knave,pounds',
      'sheet party.yaml --set load.system=jdims --html sheets.html',
    ),
  )
    .option(
      '--compare [systems]',
      'put load systems side by side for the same gear: all, or a list with commas',
    )
    .option('--html <file>', 'write a page to print, with one character to a leaf')
    .option('--start', 'show the gear as it was listed, before any action')
    .action(async (path: string, who: string[], options: SheetOptions) =>
      (await import('./sheet.ts')).sheet(path, who, options),
    );
}
