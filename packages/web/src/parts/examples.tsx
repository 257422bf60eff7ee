import { valueAt } from '@tallystone/core';
import { parseYaml, type SourceFile } from '@tallystone/sim';
import * as E from 'fp-ts/lib/Either.js';

/** The build puts the files of `examples/` here. */
declare const BUILT_IN_EXAMPLES: readonly SourceFile[];

export const EXAMPLE_FILES = BUILT_IN_EXAMPLES;

export interface Example extends SourceFile {
  readonly title: string;
  readonly isExpedition: boolean;
}

/** A ruleset or a dungeon is no example by itself. */
export const EXAMPLES = EXAMPLE_FILES.flatMap((file): Example[] => {
  const parsed = parseYaml(file);
  const at = (key: string) => (E.isRight(parsed) ? valueAt(parsed.right.value, [key]) : undefined);
  const title = at('title');
  if (at('party') === undefined) return [];
  return [
    { ...file, title: typeof title === 'string' ? title : file.name, isExpedition: !!at('expedition') },
  ];
});

export function ExampleCards(props: { examples: readonly Example[]; onPick: (example: Example) => void }) {
  return (
    <div class="examples">
      {props.examples.map((example) => (
        <button onClick={() => props.onPick(example)}>
          <strong>{example.title}</strong>
          <span class="faint">{example.name}</span>
        </button>
      ))}
    </div>
  );
}
