import { VERBS } from '@tallystone/core';
import { NameIndex, unknownName } from '@tallystone/events';
import { fail } from '../terminal/failure.ts';
import { layOutGrid } from '../terminal/grid.ts';

/** What the prompt takes besides actions. */
const PROMPT_WORDS = {
  status: { usage: 'status', summary: 'How the party stands.' },
  history: { usage: 'history [TEXT]', summary: 'The latest entries, or those with this text.' },
  explain: {
    usage: 'explain [N or PATH]',
    summary: 'Why an entry went as it did, or why a number is what it is.',
  },
  undo: { usage: 'undo [REASON]', summary: 'Takes back the latest entry.' },
  help: { usage: 'help [ACTION]', summary: 'This list, or how one action is written.' },
  quit: { usage: 'quit', summary: 'Leaves. Every entry is on disk already.' },
};

const ALL: Readonly<Record<string, { readonly usage: string; readonly summary: string }>> = {
  ...VERBS,
  ...PROMPT_WORDS,
};

export const HELP_TOPICS = Object.keys(ALL);

export function layOutHelp(topic: string): string[] {
  if (topic !== '') {
    const { usage = '', summary = '' } =
      ALL[
        new NameIndex(HELP_TOPICS).find(topic) ?? fail('help', unknownName('action', topic, HELP_TOPICS))
      ] ?? {};
    return [usage, `  ${summary}`];
  }
  const rows = Object.entries(ALL).map(([word, { summary }]) => [word, summary]);
  return [
    ...layOutGrid({ columns: [{ heading: '' }, { heading: '' }], rows }),
    '',
    'Any action takes real dice (d20=11,4 or Ada.d20=11) and the GM’s word (dc=14 or result=pass, with why="…").',
    '"help sleep" shows how one is written. Tab completes verbs, names and items.',
  ];
}
