import { explanationAccount } from '@tallystone/views/dispute';
import { withLog } from '../files/log-file.ts';
import { explanationOf, type ExplainOptions } from '../table/explanation.ts';
import { share } from '../table/share.ts';

export function explain(path: string, subject: string, options: ExplainOptions): Promise<void> {
  return withLog(path, ({ log }) => {
    const explanation = explanationOf(log, subject, options);
    return share(explanationAccount(explanation), () => explanation, options);
  });
}
