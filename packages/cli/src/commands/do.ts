import { quoted } from '@tallystone/core';
import { append } from '../files/append.ts';
import { withLog } from '../files/log-file.ts';
import { acted } from '../table/act.ts';
import { print, printJson, warn } from '../terminal/output.ts';
import { layOutStanding } from '../terminal/standing.ts';
import { layOutStory } from '../terminal/story.ts';
import { logJson } from './report.ts';

/** The shell has taken the quotes from `why="a bad night"`, so they are put back. */
function lineOf(words: readonly string[]): string {
  if (words.length === 1) return words.join('');
  const requote = (_: string, key: string, value: string) => `${key}=${quoted(value)}`;
  return words
    .map((word) => word.replace(/^([^\s="]+)=(?!["'“[{])(?![^=]*\s\S+=)(.*\s.*)$/su, requote))
    .join(' ');
}

export function doAction(
  path: string,
  words: readonly string[],
  { json }: { readonly json?: boolean },
): Promise<void> {
  const text = lineOf(words);
  return withLog(path, async (file) => {
    const { story, caution } = await append(file, ({ campaign }) => acted(campaign, text));
    if (json) printJson(logJson(file.log));
    else print([...layOutStory(story).slice(1), '', ...layOutStanding(file.campaign)]);
    if (caution !== null) warn(caution);
  });
}
