/** A command of ours that can be pasted into a shell, whatever its arguments hold. */
export function commandLine(...args: readonly string[]): string {
  const quote = (arg: string) =>
    /^[\w.,:/=+-]+$/u.test(arg) ? arg : `'${arg.replaceAll("'", String.raw`'\''`)}'`;
  return ['tallystone', ...args.map(quote)].join(' ');
}
