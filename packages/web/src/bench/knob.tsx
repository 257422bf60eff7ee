import { useSignal } from '@preact/signals';
import {
  figureAt,
  meaningOf,
  parseValue,
  rulingsOf,
  shownValue,
  valueAt,
  type Rulebook,
} from '@tallystone/core';
import * as E from 'fp-ts/lib/Either.js';
import { useRef } from 'preact/hooks';
import { Problem, Select } from '../parts/fields.tsx';
import { labelOf } from '../parts/wording.ts';
import { changeDraft, draft, loadDraft } from '../drafts/drafts.ts';
import { withSetting } from '../drafts/edit-text.ts';

const LEAST_REACH = 10;
const FRACTION_STEP = 0.05;
/** A number, alone or with a unit: `12`, `8h`, `5 gp`. Dice are not numbers. */
const FIGURE = /^(-?\d+(?:\.\d+)?)(\s?[a-z]*|%)$/u;

interface KnobProps {
  readonly path: string;
  readonly rules: Rulebook;
  /** The baseline's. */
  readonly usual: Rulebook;
}

function choicesAt(path: string, rules: Rulebook, value: unknown): readonly string[] | undefined {
  if (path === 'load.system') return rules.load.systems;
  if (typeof value === 'boolean') return ['true', 'false'];
  return rulingsOf(rules)
    .find((ruling) => ruling.path === path)
    ?.readings.map(String);
}

/** It is set by the baseline's figure, so that it stays still while the slider moves. */
function rangeAround(usual: number) {
  const reach = Math.max(2 * Math.abs(usual), Number.isInteger(usual) ? LEAST_REACH : 1);
  return {
    min: usual < 0 ? -reach : 0,
    max: usual < 0 ? 0 : reach,
    step: Number.isInteger(usual) ? 1 : FRACTION_STEP,
  };
}

export function Knob({ path, rules, usual }: KnobProps) {
  const keys = path.split('.');
  const { value, mark, source } = figureAt(rules, path);
  const [shown, before] = [shownValue(value), shownValue(valueAt(usual.document, keys) ?? value)];
  const typing = useSignal<string | null>(null);
  const refusal = useSignal<string | null>(null);
  const textBeforeTyping = useRef<string | null>(null);
  const choices = choicesAt(path, rules, value);
  const ruling = rulingsOf(rules).find((it) => it.path === path);
  const [, figure, unit = ''] = FIGURE.exec(shown) ?? [];
  const [, usualFigure = figure] = FIGURE.exec(before) ?? [];
  const key = keys.at(-1) ?? '';

  /** A value that is refused puts back the text from before it was typed, and not that of its last sound prefix. */
  function set(typed: string): void {
    const old = textBeforeTyping.current ?? draft.value.text;
    const text = withSetting(old, ['rules', ...keys], parseValue(typed, path));
    const checked = loadDraft({ ...draft.value, text });
    refusal.value = E.isLeft(checked) ? `“${typed}” is not used: ${checked.left[0]?.message}` : null;
    changeDraft({ text: E.isRight(checked) ? text : old });
  }

  function type(typed: string): void {
    textBeforeTyping.current ??= draft.value.text;
    typing.value = typed;
    set(typed);
  }

  return (
    <div class={shown === before ? 'knob' : 'knob changed'} title={`${path}: ${source}`}>
      <span>
        {labelOf(key)}
        {mark === 'house' && <small class="faint"> house figure</small>}
        {shown !== before && (
          <button class="quiet was" title="Back to the baseline’s" onClick={() => set(before)}>
            ↺ was {before}
          </button>
        )}
      </span>
      {figure !== undefined && (
        <input
          type="range"
          aria-label={`${path}, slider`}
          {...rangeAround(Number(usualFigure))}
          value={figure}
          onInput={(event) => set(event.currentTarget.value + unit)}
        />
      )}
      {choices ? (
        <Select label={path} value={shown} choices={choices} onChange={set} />
      ) : (
        <input
          aria-label={path}
          spellcheck={false}
          value={typing.value ?? shown}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={() => (typing.value = textBeforeTyping.current = null)}
        />
      )}
      {ruling && <small class="faint">{meaningOf(ruling, shown)}</small>}
      <Problem text={refusal.value} />
    </div>
  );
}
