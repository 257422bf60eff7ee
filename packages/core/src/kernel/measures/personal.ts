import { perKey, Seat } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { View } from '../game/game.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';
import { rulingsOf } from '../ruleset/rulings.ts';
import { flagField, unorderedField, type Fields } from '../status/field.ts';
import { characterFields } from '../status/status.ts';
import { compileMeasure, type Measure } from './measure.ts';

/** A measure in a ruleset, which is about whichever character the rule is applied to. */
export interface PersonalMeasure {
  readonly text: string;
  /** The paths of the character's own fields that it reads: `load.step`. */
  readonly paths: readonly string[];
  /** Whether it reads anything but the character, the rulings and its locals. Memos do not see that change. */
  readonly readsWorld: boolean;
  /** Its value, if it reads nothing at all. */
  readonly constant: number | null;
  read(view: View, who: Seat): number;
}

/** By seat. A ruleset may have dozens of measures, and these take longer to make than one does to compile. */
const namesFor = perKey((_rules: Rulebook): Fields[] => []);

/** Paths start with `self`, `rulings`, a root of the status such as `clock`, or one of `locals`. */
export function compilePersonal(
  text: string,
  rules: Rulebook,
  locals: Fields = {},
): E.Either<string, PersonalMeasure> {
  const compileFor = (who: Seat) =>
    compileMeasure(
      text,
      {
        names: [],
        rules,
        locals: {
          ...(namesFor(rules)[who] ??= { self: characterFields(who, rules), rulings: rulingFields(rules) }),
          ...locals,
        },
      },
      null,
    );
  return pipe(
    compileFor(0),
    E.map((first) => {
      const bySeat = [first.read];
      const paths = [...first.fields.keys()].map((path) => path.toLowerCase());
      return {
        text,
        paths: paths.filter((path) => path.startsWith('self.')).map((path) => path.slice('self.'.length)),
        readsWorld: paths.some((path) => (path.split('.')[0] ?? '') in rules.tables.roots),
        constant: paths.length === 0 ? first.read(undefined as never, []) : null,
        read: (view, who) => (bySeat[who] ??= (compileFor(who) as E.Right<Measure>).right.read)(view, []),
      };
    }),
  );
}

function rulingFields(rules: Rulebook): Fields {
  return Object.fromEntries(
    rulingsOf(rules).map(({ name, inForce, readings }) => {
      const read = ({ rules: { rulings } }: View) => rulings[name as keyof typeof rulings];
      const field =
        typeof inForce === 'boolean'
          ? flagField((view) => read(view) === true)
          : unorderedField(readings.map(String), (view) => String(read(view)));
      return [name, field];
    }),
  );
}
