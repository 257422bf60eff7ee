import { Action, NameIndex, type RulesetDocument } from '@tallystone/events';
import { overlay } from '../ruleset/document.ts';
import { joinHooks } from '../ruleset/hooks.ts';
import type { Tables } from '../ruleset/rulebook.ts';
import type { Chapter } from '../story/chapter.ts';
import type { System } from './system.ts';

const STORY_PARTS = [
  'events',
  'actions',
  'rolls',
  'shown',
  'targets',
  'modifiers',
  'origins',
  'causes',
  'stats',
  'refusals',
  'lanes',
] as const satisfies readonly (keyof Chapter<never>)[];

/** Puts together what the systems bring. A test checks that between them they cover every action and event. */
export function assemble(systems: readonly System[]): Tables {
  const merged = <Part>(partOf: (system: System) => Partial<Part> | undefined) =>
    Object.assign(Object.create(null), ...systems.map(partOf)) as Part;
  const verbs = merged<Tables['verbs']>((system) => system.verbs);

  return {
    defaults: systems.map(({ defaults }) => defaults).reduce<unknown>(overlay, {}) as RulesetDocument,
    houseFigures: systems.flatMap(({ houseFigures }) => houseFigures ?? []),
    movedRules: merged(({ movedRules }) => movedRules),
    hooks: joinHooks(systems.map(({ hooks }) => hooks ?? {})),
    actions: merged(({ actions }) => actions),
    verbs,
    verbNames: new NameIndex(Object.keys(verbs) as Action['type'][]),
    phrasings: systems.flatMap(({ phrasings }) => phrasings ?? []),
    flags: new Set(Object.values(verbs).flatMap(({ flags }) => flags ?? [])),
    timers: new Map(systems.flatMap(({ timers }) => Object.entries(timers ?? {}))),
    roots: merged(({ roots }) => roots),
    story: Object.fromEntries(
      STORY_PARTS.map((part) => [part, merged<object>(({ story }) => story?.[part])]),
    ) as Tables['story'],
  };
}
