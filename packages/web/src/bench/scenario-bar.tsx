import type { ComponentChildren } from 'preact';
import { chosenDraft, draft, drafts, loaded, openDraft, removeDraft } from '../drafts/drafts.ts';
import { EXAMPLES } from '../parts/examples.tsx';
import { orNull } from '../parts/or-null.ts';
import { Exports } from './exports.tsx';

function choose(value: string): void {
  const [kind, name] = JSON.parse(value) as [string, string];
  const example = EXAMPLES.find((other) => other.name === name);
  if (kind === 'example' && example) openDraft(example, []);
  else chosenDraft.value = name;
}

function remove(): void {
  const { name, text, original } = draft.value;
  if (
    text === original ||
    confirm(`Remove ${name} from this browser? Unless you have exported it, your edits are gone.`)
  )
    removeDraft();
}

export function ScenarioBar({ children }: { readonly children?: ComponentChildren }) {
  const { name, text, original } = draft.value;
  const scenario = orNull(loaded.value);
  const key = (kind: string, file: string) => JSON.stringify([kind, file]);
  return (
    <header class="title-bar">
      <div>
        <h1>{scenario?.setup.title ?? name}</h1>
        <p class="faint">
          {name}
          {text !== original && ', with your edits'}, kept in this browser
        </p>
      </div>
      <select
        aria-label="Scenario"
        value={key('draft', name)}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        <optgroup label="In this browser">
          {drafts.value.map((other) => (
            <option key={other.name} value={key('draft', other.name)}>
              {other.name}
            </option>
          ))}
        </optgroup>
        <optgroup label="Examples">
          {EXAMPLES.map((example) => (
            <option value={key('example', example.name)}>{example.title}</option>
          ))}
        </optgroup>
      </select>
      {children}
      <Exports scenario={scenario} />
      <button class="quiet" onClick={remove}>
        Remove
      </button>
    </header>
  );
}
