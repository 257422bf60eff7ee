import { EXIT, Failure } from '../terminal/failure.ts';
import { withLog } from '../files/log-file.ts';
import { Prompt } from '../table/prompt.ts';
import { Session } from '../table/session.ts';
import { printJson, warn } from '../terminal/output.ts';
import { logJson } from './report.ts';

export function play(path: string, { json }: { readonly json?: boolean }): Promise<void> {
  return withLog(path, async (file) => {
    // Standard output is kept for the one JSON document, if that is wanted.
    const prompt = new Prompt(file, json ? process.stderr : process.stdout);
    const session = new Session(file, prompt);
    try {
      session.greet();
      for (let line; !session.isOver && (line = await prompt.nextLine()) !== null;) {
        await session.take(line).catch((error: unknown) => {
          if (!(error instanceof Failure)) throw error;
          for (const { place, message } of error.complaints) warn(`${place}: ${message}`);
          // A refused line sets the exit status only for piped input: a person has seen the message already.
          if (!prompt.isInteractive) process.exitCode = EXIT.badInput;
        });
      }
    } finally {
      prompt.close();
    }
    if (json) printJson(logJson(file.log));
  });
}
