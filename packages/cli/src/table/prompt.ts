import { createInterface, type Interface } from 'node:readline';
import { capitalised, completions, dayAndTime, vocabularyOf } from '@tallystone/core';
import type { LogFile } from '../files/log-file.ts';
import { colours, inert, isTerminal } from '../terminal/output.ts';
import { HELP_TOPICS } from './prompt-words.ts';

const LINES_REMEMBERED = 200;

/** Reads lines from a person or from a pipe. The up arrow goes back through the log's own actions. */
export class Prompt {
  readonly isInteractive: boolean;
  readonly #file: LogFile;
  readonly #output: NodeJS.WriteStream;
  readonly #readline: Interface;
  readonly #lines: AsyncIterator<string, undefined>;
  #isClosed = false;

  constructor(file: LogFile, output: NodeJS.WriteStream) {
    this.#file = file;
    this.#output = output;
    this.isInteractive = isTerminal(process.stdin) && isTerminal(output);
    const recent = file.campaign.entries.slice(-LINES_REMEMBERED);
    this.#readline = createInterface({
      input: process.stdin,
      output,
      terminal: this.isInteractive,
      history: recent.map(({ text }) => inert(text)).toReversed(),
      historySize: LINES_REMEMBERED,
      completer: (line: string) => this.#complete(line),
    });
    this.#readline.on('close', () => (this.#isClosed = true));
    this.#lines = this.#readline[Symbol.asyncIterator]();
  }

  /** Users' text in these lines must have been through `inert`. */
  say(lines: readonly string[]): void {
    this.#output.write(`${lines.join('\n')}\n`);
  }

  nextLine(): Promise<string | null> {
    const { campaign } = this.#file;
    const clock = capitalised(dayAndTime(campaign.state.now));
    return this.#read(`${colours.dim(`#${campaign.nextEntry}`)} ${colours.bold(clock)} > `);
  }

  ask(question: string): Promise<string | null> {
    if (!this.isInteractive) this.say([inert(question)]);
    return this.#read(`  ${inert(question)} `);
  }

  close(): void {
    this.#readline.close();
  }

  async #read(prompt: string): Promise<string | null> {
    if (this.isInteractive && !this.#isClosed) {
      this.#readline.setPrompt(prompt);
      this.#readline.prompt();
    }
    const { value } = await this.#lines.next();
    return value?.trim() ?? null;
  }

  #complete(line: string): [string[], string] {
    const [, first] = /^\s*(?:help\s+)?(\S*)$/u.exec(line) ?? [];
    if (first !== undefined)
      return [HELP_TOPICS.filter((word) => word.startsWith(first)).map((word) => `${word} `), first];
    const { words, begun } = completions(line, vocabularyOf(this.#file.campaign));
    return [words.map(inert), begun];
  }
}
