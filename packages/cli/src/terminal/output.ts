import picocolors from 'picocolors';

/** A pipe has no `isTTY`, whatever Node's types say, and libraries fall back on guessing if given `undefined`. */
export function isTerminal(stream: { readonly isTTY?: boolean }): boolean {
  return stream.isTTY ?? false;
}

export const colours = picocolors.createColors(isTerminal(process.stdout) && !process.env.NO_COLOR);

/** Shows control characters as escapes, so that a name or a note cannot drive the terminal. */
export function inert(text: string): string {
  return text.replaceAll(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, (character) => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}

/** Users' text in these lines must have been through `inert`. */
export function print(lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

export function printJson(document: unknown): void {
  // JSON escapes the first control characters itself, and the rest read back the same when escaped.
  print(JSON.stringify(document, null, 2).split('\n').map(inert));
}

/** For what is not the command's result: errors and notices. */
export function warn(text: string): void {
  process.stderr.write(`${inert(text)}\n`);
}
