import { counted } from '@tallystone/events';

/** Where a result came from. */
export interface Origin {
  readonly title: string;
  readonly seed: string;
  /** Each is `PATH=VALUE`. */
  readonly changes: readonly string[];
  /** The same by their paths, if `changes` has them in words. */
  readonly paths?: readonly string[];
  /** The log whose rules a forecast has. */
  readonly log?: string;
}

/** How it was reached: by so many runs of those that were asked for, or exactly. */
export type Method = { readonly runs: number; readonly asked: number } | 'exact';

/** A longer one, such as a whole table, is named without its value. The JSON has it all. */
const LONGEST_CHANGE = 60;
/** More than so many changes are counted by section. */
const MOST_LISTED = 5;
const SECTION = /^[\w-]+(?=\.)/u;

const briefly = (change: string) => (change.length > LONGEST_CHANGE ? change.replace(/ ?=.*/su, '') : change);

/** Whether `rulesLine` leaves out anything of these changes. */
export function isAbridged(changes: readonly string[]): boolean {
  return changes.length > MOST_LISTED || changes.some((change) => briefly(change) !== change);
}

export function rulesLine({ changes, paths = changes, log }: Origin): string {
  if (changes.length === 0) return log === undefined ? 'The default rules.' : `The rules of ${log}.`;
  const parts = changes.length > MOST_LISTED ? bySection(changes, paths) : changes.map(briefly);
  return `Changed: ${parts.join('; ')}.`;
}

/** A section's only altered value, such as the load system in force, is given as it is. */
function bySection(changes: readonly string[], paths: readonly string[]): string[] {
  const sections = new Map<string, string[]>();
  for (const [index, change] of changes.entries()) {
    const section = SECTION.exec(paths[index] ?? '')?.[0] ?? change;
    const own = sections.get(section) ?? [];
    own.push(change);
    sections.set(section, own);
  }
  return [...sections].flatMap(([section, own]) => {
    const added = own.filter((change) => change.endsWith(' (new)'));
    const altered = own.filter((change) => !added.includes(change));
    if (altered.length > 1)
      return `${section} (${added.length > 0 ? `${added.length} new, ` : ''}${counted(altered.length, 'change')})`;
    return [...(added.length > 1 ? [`${section} (${added.length} new)`] : added), ...altered].map(briefly);
  });
}

export function basisOf(origin: Origin, method: Method, ofEach = '', dice = `seed ${origin.seed}`): string[] {
  const rules = rulesLine(origin);
  if (method === 'exact') return ['Exact: every fall of the dice is counted, so no seed matters.', rules];
  const stopped =
    method.runs < method.asked ? ` Stopped early, short of ${counted(method.asked, 'run')}.` : '';
  return [`${counted(method.runs, 'run')}${ofEach}, ${dice}.${stopped}`, rules];
}

export function basisJson({ seed, changes }: Origin, method: Method): Record<string, unknown> {
  if (method === 'exact') return { exact: true, changes };
  return { runs: method.runs, seed, changes, ...(method.runs < method.asked && { interrupted: true }) };
}
