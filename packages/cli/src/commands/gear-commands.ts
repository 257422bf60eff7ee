import type { Command } from 'commander';

export function addGearCommands(_program: Command): void {}
