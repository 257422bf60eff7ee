import { amendmentOf, compare, parseFaces, vocabularyOf } from '@tallystone/core';
import { comparisonAccount } from '@tallystone/views/dispute';
import * as E from 'fp-ts/lib/Either.js';
import { fail } from '../failure.ts';
import { append } from '../files/append.ts';
import { withLog } from '../files/log-file.ts';
import { editOf, type EditOptions } from '../table/variation.ts';
import { layOutAccount } from '../terminal/account.ts';
import { print, printJson } from '../terminal/output.ts';
import { layOutStanding } from '../terminal/standing.ts';
import { logJson } from './report.ts';
import { MOST_DIFFERENCES, MOST_IN_LIST } from './whatif.ts';

export interface AmendOptions extends EditOptions {
  readonly faces?: string;
  readonly why?: string;
  readonly json?: boolean;
}

export function amend(path: string, at: number, options: AmendOptions): Promise<void> {
  return withLog(path, async (file) => {
    const amended = await append(file, ({ campaign, history }) => {
      const edit = editOf(history, at, options);
      const faces = parseFaces(options.faces ?? '', vocabularyOf(campaign));
      if (E.isLeft(faces)) return fail('--faces', faces.left.message);
      const made = amendmentOf(campaign, edit, faces.right, options.why ?? null);
      return E.isRight(made) ? made.right : fail('the amendment is refused', made.left);
    });
    if (options.json) return printJson(logJson(file.log));
    const title = `Entry ${amended.line.entry}: ${amended.line.text}`;
    const comparison = compare(amended, MOST_DIFFERENCES);
    const account = comparisonAccount(title, comparison, { was: 'Before', now: 'Amended' }, MOST_IN_LIST);
    print([...layOutAccount(account), '', ...layOutStanding(file.campaign)]);
  });
}
