// A printed command may be pasted on another machine, so one form must serve POSIX shells, PowerShell and cmd.exe.

/** As the program's first argument, it says that the others have `\u0022` and the like for some characters. */
export const ESCAPED = '--escaped';

const PLAIN_WORD = /^(?:--[a-z][a-z-]*|[\p{L}\d_./][\p{L}\p{M}\d_./:=+-]*)$/u;

/** What one of the shells acts on even inside double quotes, or a terminal cannot show. */
const UNQUOTABLE = /["“”„$`%\p{Cc}\u202A-\u202E\u2066-\u2069]|!(?![ =])|\\(?=\\|$)/u;
const TO_ESCAPE = new RegExp(String.raw`${UNQUOTABLE.source}|\\`, 'gu');

function escaped(word: string): string {
  return word.replaceAll(TO_ESCAPE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A command of ours on a file, which can be pasted into a shell whatever its arguments hold. */
export function commandLine(command: string, path: string, ...more: readonly string[]): string {
  const args = [command, path.startsWith('-') ? `./${path}` : path, ...more];
  const words = args.some((word) => UNQUOTABLE.test(word)) ? [ESCAPED, ...args.map(escaped)] : args;
  return ['tallystone', ...words].map((word) => (PLAIN_WORD.test(word) ? word : `"${word}"`)).join(' ');
}

/** The arguments that `commandLine` was given, from those that a shell hands to the program. */
export function unescapedArguments(args: readonly string[]): readonly string[] {
  if (args[0] !== ESCAPED) return args;
  const character = (_: string, code: string) => String.fromCharCode(Number.parseInt(code, 16));
  return args.slice(1).map((word) => word.replaceAll(/\\u([\da-f]{4})/giu, character));
}
