import * as E from 'fp-ts/lib/Either.js';
import { LIMITS } from '../basics/limits.ts';
import { list, notation, refined } from '../codec/values.ts';
import { parseAmount, type Amount } from './amount.ts';

/** One attack roll of a monster's. */
export interface MonsterAttack {
  readonly weapon: string;
  readonly bonus: number;
  readonly damage: Amount;
  /** Acid, fire and the like, which damage reduction does not stop. */
  readonly extra: Amount | null;
  /** The names of the conditions that a hit exposes its victim to. */
  readonly inflicts: readonly string[];
  readonly ranged: boolean;
  /** The range increment in feet, if it is given. */
  readonly range: number | null;
}

/** The attacks that are made together in one round. They are all ranged, or none is. */
export type MonsterRoutine = readonly MonsterAttack[];

const EXAMPLE = '2 claws +3 (1d4+1), or javelin +1 ranged (1d6)';

const ATTACK =
  /^(?:(\d+) )?(\D.*?) ?([+-]\d+(?:\/[+-]\d+)*)(?: (melee|ranged))?(?: (\d+) ?(?:ft\.?|feet))?,? ?\(([^()]+)\)$/u;

/** Critical hits are left out, so the SRD's `/19-20/x3` has no meaning here. */
const CRITICAL = /\/(?:\d+-20|[x×]?\d)/gu;

function parseAttack(text: string): E.Either<string, MonsterAttack[]> {
  const [, count = '1', name, bonuses = '', reach, feet, harm = ''] = ATTACK.exec(text) ?? [];
  if (name === undefined) return E.left(`"${text}" is not an attack, such as ${EXAMPLE}`);
  const figures = bonuses.split('/').map((bonus) => Number(bonus) + 0);
  const rolls = Number(count) * figures.length;
  if (rolls < 1 || rolls > LIMITS.attacks)
    return E.left(`"${text}" should be 1 to ${LIMITS.attacks} attacks`);
  if (figures.some((bonus) => Math.abs(bonus) > LIMITS.ruleNumber))
    return E.left(`"${text}" has a bonus of more than ${LIMITS.ruleNumber}`);
  if (feet !== undefined && Number(feet) === 0) return E.left(`"${text}" needs a range of at least 1 ft`);

  const [dice = '', ...riders] = harm.replaceAll(CRITICAL, '').split(/ (?:plus|and) /u);
  const [extra, surplus] = riders.filter((rider) => /^d?\d/u.test(rider));
  if (surplus !== undefined) return E.left(`"${text}" can have one "plus" of damage at most`);
  return E.flatMap(parseAmount(dice), (damage) =>
    E.map((added: Amount | null) => {
      const attack = {
        weapon: count === '1' ? name : name.replace(/s$/u, ''),
        damage,
        extra: added,
        inflicts: riders.filter((rider) => rider !== extra),
        ranged: reach === 'ranged' || feet !== undefined,
        range: feet === undefined ? null : Number(feet),
      };
      return figures.flatMap((bonus) => Array.from({ length: Number(count) }, () => ({ ...attack, bonus })));
    })(extra === undefined ? E.right(null) : parseAmount(extra.replace(/ [a-z]+$/u, ''))),
  );
}

/** A line as the SRD prints it: `and` joins the attacks of one round, and `or` gives another way to spend it. */
function parseAlternatives(text: string): E.Either<string, readonly MonsterRoutine[]> {
  const line = text.toLowerCase().replaceAll(/[–−]/gu, '-').replaceAll(/\s+/gu, ' ').trim();
  return E.traverseArray((routine: string) =>
    E.map((attacks: readonly MonsterAttack[][]) => attacks.flat())(
      E.traverseArray(parseAttack)(routine.split(/(?<=\))(?:[;,]? and |[;,] )/u)),
    ),
  )(line.split(/(?<=\))[;,]? or /u));
}

/** The lines of a list are joined as by `and`. Missiles are then set apart, since nobody shoots and strikes at once. */
function routinesOf(lines: readonly (readonly MonsterRoutine[])[]): E.Either<string, MonsterRoutine[]> {
  const together = lines.flatMap(([first = []]) => first);
  const routines = [together, ...lines.flatMap(([, ...others]) => others)]
    .flatMap((attacks) => [attacks.filter(({ ranged }) => !ranged), attacks.filter(({ ranged }) => ranged)])
    .filter((attacks) => attacks.length > 0);
  return routines.some((attacks) => attacks.length > LIMITS.attacks)
    ? E.left(`a monster can make ${LIMITS.attacks} attacks a round at most`)
    : E.right(routines);
}

export const MonsterAttacks = refined(
  list(notation(`an attack, such as ${EXAMPLE}`, parseAlternatives)),
  routinesOf,
);
