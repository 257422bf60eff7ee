import { InvalidArgumentError, type Command } from 'commander';

export interface ScenarioOptions {
  readonly seed?: string;
  readonly variant?: string;
  readonly set?: readonly string[];
  readonly measure?: readonly string[];
  readonly at?: number;
  readonly do?: readonly string[];
  readonly dungeon?: string;
  readonly json?: boolean;
}

export function repeatable(value: string, earlier: readonly string[] = []): readonly string[] {
  return [...earlier, value];
}

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const digits = text.trim().replaceAll(/[,_](?=\d{3}(?!\d))/gu, '');
    // `10.000` is ten thousand to some and ten to others.
    const value = /^\+?\d+(?:(?:\.\d+)?e\d+)?$/iu.test(digits) ? Number(digits) : NaN;
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    const range =
      max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max.toLocaleString('en-US')}`;
    throw new InvalidArgumentError(`It should be a whole number ${range}.`);
  };
}

/** Commander keeps only the last value. That suits a number, but two files, names or actions are both meant. */
export function refuseRepeatedOptions(subcommand: Command): void {
  for (const option of subcommand.options) {
    if (!option.required || option.parseArg) continue;
    let times = 0;
    subcommand.on(`option:${option.name()}`, () => {
      if (++times > 1)
        subcommand.error(`error: option '${option.flags}' is given twice, and takes one value`);
    });
  }
}

/** A command with its help, which always has an example. */
export function command(
  program: Command,
  usage: string,
  description: string,
  ...examples: readonly string[]
): Command {
  return program
    .command(usage)
    .description(description)
    .option('--json', 'print one JSON document, and nothing else')
    .addHelpText('after', `\nExample:\n${examples.map((example) => `  tallystone ${example}`).join('\n')}`);
}

/** The options of a command that takes a log in place of a scenario. */
export function forecasting(subcommand: Command): Command {
  return subcommand
    .option('--do <action>', 'from a log: an action to try (repeatable)', repeatable)
    .option('--dungeon <file>', 'from a log: a dungeon to try')
    .option('--at <n>', 'from a log: start as it stood after this entry', wholeNumber(0));
}

/** The options of every command that reads a scenario. */
export function readingScenario(subcommand: Command): Command {
  return subcommand
    .option('--seed <seed>', "use this seed in place of the scenario's")
    .option('--variant <name>', "play this one of the scenario's variants")
    .option(
      '--set <path=value>',
      'change a rule, or a value under party.NAME., script. or expedition. (repeatable)',
      repeatable,
    )
    .option('--measure <measure>', "use this in place of the scenario's measures (repeatable)", repeatable);
}
