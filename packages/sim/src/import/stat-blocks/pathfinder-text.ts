import { LIMITS } from '@tallystone/events';
import { plainLine } from '../monsters/blocks.ts';

/** A Pathfinder drug's block, cut into its parts. */
export interface PathfinderBlock {
  readonly name: string;
  readonly line: number;
  readonly severity: string;
  readonly dc: number;
  /** What follows each use of a label, by the label in small letters and in the singular. */
  readonly passages: readonly (readonly [label: string, text: string])[];
  /** What follows the addiction with no label. Some books give the effect so. */
  readonly prose: string;
}

const ADDICTION =
  /\baddiction:? (minor|moderate|major|severe)[,;]? \(?fort(?:itude)?(?: save)?:? \(?dc (\d+)/iu;
const LABELS = 'type|addiction|price|weight|effects?|damage|source|description';
const LABELLED = new RegExp(`^(${LABELS})(?::| |$) ?(.*)$`, 'iu');
/** Labels share a line after a semicolon, or after anything if the line ends were lost. */
const BEFORE_LABEL = /; (?=(?:type|addiction|price|weight|effects?|damage)\b(?! reduction))/iu;
const BEFORE_CAPITAL_LABEL = / (?=(?:Type|Price|Effects?|Damage):? [\da-z])/u;

export const isPathfinders = (line: string) => ADDICTION.test(line);

const isHeading = (text: string) =>
  /^\p{Lu}/u.test(text) &&
  text.length <= LIMITS.nameLength &&
  !/[.,;:!?>]$|\bpg\. \d/u.test(text) &&
  !LABELLED.test(text);

/** Each block is found by its line on addiction, and runs from the heading above that to the next block's. */
export function pathfinderBlocksIn(text: string): PathfinderBlock[] {
  const lines = text.split('\n').map((line) => plainLine(line).replaceAll('\t', ' ').trim());
  const marks = [...lines.keys()].filter((index) => isPathfinders(lines[index] ?? ''));
  const starts = marks.map((mark, order) => {
    const free = (marks[order - 1] ?? -1) + 1;
    const heading = lines.slice(free, mark).findLastIndex(isHeading);
    return heading < 0 ? mark : free + heading;
  });
  return marks.map((mark, order) => {
    const start = starts[order] ?? mark;
    const [, severity = '', dc] = ADDICTION.exec(lines[mark] ?? '') ?? [];
    const passages: [string, string][] = [];
    let [prose, isOpen] = ['', false];
    for (const [index, line] of lines.slice(start, starts[order + 1]).entries()) {
      for (const piece of line.split(BEFORE_CAPITAL_LABEL).flatMap((part) => part.split(BEFORE_LABEL))) {
        const [, label, rest = ''] = LABELLED.exec(piece) ?? [];
        const last = passages.at(-1);
        if (label !== undefined) passages.push([label.toLowerCase().replace(/s$/u, ''), rest]);
        else if (
          isOpen &&
          last &&
          (last[1] === '' || /^[^\p{Lu}]|^(?:Str|Dex|Con|Int|Wis|Cha|Fort|Reflex|Will|AC)/u.test(piece))
        )
          last[1] += ` ${piece}`;
        else {
          if (start + index > mark) prose += ` ${piece}`;
          isOpen = false;
          continue;
        }
        isOpen = true;
      }
    }
    return {
      name: start < mark ? (lines[start] ?? '') : (/^(.*?):? Type\b/u.exec(lines[mark] ?? '')?.[1] ?? ''),
      line: mark + 1,
      severity: severity.toLowerCase(),
      dc: Number(dc),
      passages: passages.map(([label, passage]) => [label, passage.trim().slice(0, LIMITS.lineLength)]),
      prose: prose.trim().slice(0, LIMITS.lineLength),
    };
  });
}
