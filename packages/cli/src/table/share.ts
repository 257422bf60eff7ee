import { chatMessage, type Account } from '@tallystone/views/dispute';
import { checkOutput, writeOutput } from '../files/output-file.ts';
import { PAGE } from '../files/output-kinds.ts';
import { layOutAccount } from '../terminal/account.ts';
import { inert, print, printJson, warn } from '../terminal/output.ts';

export interface ShareOptions {
  readonly json?: boolean;
  readonly markdown?: boolean;
  readonly html?: string;
}

/** Refuses a bad output path before the long work starts. */
export function checkPage({ html }: ShareOptions): void {
  if (html !== undefined) checkOutput(html, PAGE);
}

/** Gives an answer in the forms that were asked for. `afterword` is for the terminal alone. */
export async function share(
  account: Account,
  document: () => unknown,
  { json, markdown, html }: ShareOptions,
  afterword: readonly string[] = [],
): Promise<void> {
  if (html !== undefined) {
    writeOutput(html, PAGE, (await import('@tallystone/views/dispute-page')).accountPage(account));
    warn(`Wrote ${html}.`);
  }
  if (json) printJson(document());
  else if (markdown) print([chatMessage(account)]);
  else print([...layOutAccount(account), ...afterword.map(inert)]);
}
