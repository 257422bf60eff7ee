import type { Command } from 'commander';

export function addBenchCommands(_program: Command): void {}
