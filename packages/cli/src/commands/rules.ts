import { statSync } from 'node:fs';
import { amend, lookUp, readRulebook, type Rulebook } from '@tallystone/core';
import { unwrap } from '@tallystone/events';
import { handbookAccount } from '@tallystone/views/dispute';
import { openLog } from '../files/log-file.ts';
import { isLog } from '../files/read-text.ts';
import { openRules } from '../files/scenario-file.ts';
import { share } from '../table/share.ts';
import { withEachSet } from '../table/variation.ts';
import { fail, orFailAt } from '../terminal/failure.ts';
import type { ProfileOptions } from './profile.ts';

export interface RulesOptions extends Omit<ProfileOptions, 'rules'> {
  readonly set?: readonly string[];
  readonly profile?: boolean;
  readonly statBlock?: boolean;
  readonly yaml?: boolean;
}

const namesFile = (text: string) =>
  /\.(?:ya?ml|jsonl?)$/iu.test(text) || statSync(text, { throwIfNoEntry: false })?.isFile() === true;

function rulesInForce(file: string | undefined, set: readonly string[]): Rulebook {
  if (file !== undefined && !isLog(file)) return openRules(file, set);
  return withEachSet(file === undefined ? unwrap(readRulebook()) : openLog(file).campaign.rules, set, amend);
}

/** The topic and the file may come in either order, and a topic may have several words. */
export async function rules(words: readonly string[], options: RulesOptions): Promise<void> {
  const file = words.find(namesFile);
  const topic = words.filter((word) => word !== file).join(' ');
  const inForce = rulesInForce(file, options.set ?? []);
  const { csv, json } = options;
  if (options.yaml) return (await import('./export-rules.ts')).printAsFile(inForce, topic, json);
  if (options.statBlock) return (await import('./export-rules.ts')).printStatBlocks(inForce, topic, json);
  // The CSV file of one drug is its profile.
  const profile = options.profile ?? (csv !== undefined && inForce.drugs.find(topic) !== undefined);
  if (!profile && csv !== undefined && options.html !== undefined)
    fail('--html', 'a table and a page are written by separate commands; leave out --csv or --html');
  if (!profile && csv !== undefined)
    return (await import('./export-rules.ts')).exportCsv(inForce, topic, csv, json);
  if (profile && topic === '')
    fail('--profile', 'name the drug or the condition, as in: tallystone rules shadebane --profile');
  if (profile) return (await import('./profile.ts')).profile(topic, { ...options, rules: inForce });
  const articles = orFailAt('rules', lookUp(inForce, topic === '' ? undefined : topic));
  return share(handbookAccount(articles), () => ({ topics: articles }), options);
}
