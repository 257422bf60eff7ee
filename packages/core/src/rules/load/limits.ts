import {
  ABILITIES,
  perKey,
  Sheet,
  Size,
  type CountedRules,
  type Formula,
  type Ruleset,
  type Seat,
} from '@tallystone/events';
import type { View } from '../../kernel/game/game.ts';
import { dependOnNonStats, perStats } from '../../kernel/game/memo.ts';
import { modifierTo } from '../../kernel/game/modifiers.ts';
import { copyEach } from '../../kernel/state/copy-each.ts';
import { abilityScore } from '../characters/abilities.ts';
import { weightIn, wordsOf, type Ability, type Build, type Formulas, type Person } from './formulas.ts';
import { named } from './kinds.ts';
import type { LoadSystem, Terms } from './system.ts';
import { areSame, roundedBy, ticksIn } from './ticks.ts';

/** The Strength at which a step's `limit` is given. */
const ORDINARY_STRENGTH = 10;

/** A score goes back and forth between a few values, with fatigue and drugs. */
const RECENT_TERMS = 16;

type Step = CountedRules['steps'][number];
type Frame = Pick<Build, 'size' | 'quadruped'>;

/** The maximum load in pounds by a system's table, and what a Strength past the table's end multiplies it by. */
function maximumIn(system: CountedRules, str: number, sheet: Frame): { pounds: number; times: number } {
  const { maximum, tremendous, biped, quadruped } = system;
  let [score, times] = [tremendous ? str : Math.min(str, maximum.length), 1];
  if (tremendous) for (; score > maximum.length; score -= tremendous.every) times *= tremendous.times;
  const bySize = sheet.quadruped && typeof quadruped !== 'number' ? quadruped : biped;
  return { pounds: (maximum[score - 1] ?? 0) * bySize[sheet.size], times };
}

/** The SRD's maximum load in pounds, which is also what can be lifted overhead. */
export function maximumLoad(str: number, sheet: Frame, { load }: Ruleset): number {
  const { pounds, times } = maximumIn(load.counted.get('pounds'), str, sheet);
  return pounds * times;
}

/** In pounds: what can be lifted overhead, staggered with, and dragged on ordinary ground. */
export function liftOf(
  str: number,
  sheet: Frame,
  rules: Ruleset,
): Record<'lift' | 'stagger' | 'drag', number> {
  const lift = maximumLoad(str, sheet, rules);
  const { stagger, drag } = rules.load.counted.get('pounds');
  return { lift, stagger: lift * stagger, drag: lift * drag };
}

/** A step's `limit` for one of the counts. */
export function limitFor({ limit }: Step, count: string | undefined): Formula | null {
  if (limit === null || Array.isArray(limit)) return limit as Formula | null;
  return Object.entries(limit).find(([name]) => named(name)(count ?? ''))?.[1] ?? null;
}

function limitFormulas({ steps, counts, limitPerStep }: CountedRules): Formula[] {
  const limits = steps.flatMap((step) => [undefined, ...counts].map((count) => limitFor(step, count)));
  const byStrength = steps.some(({ perStrength, share }) => perStrength > 0 || share !== null);
  return [...limits, limitPerStep, byStrength ? ['str'] : null].filter((formula) => formula !== null);
}

function abilitiesIn(formulas: readonly Formula[]): Ability[] {
  const words = new Set(formulas.flatMap(wordsOf));
  return ABILITIES.filter((ability) => words.has(ability) || words.has(`${ability}mod`));
}

const pathsUnderSelf = (formula: Formula) => formula.join(' ').match(/(?<=self\.)[\w.-]+/giu) ?? [];

function inputsOf(formulas: readonly Formula[]): string[] {
  const scores = abilitiesIn(formulas).map((ability) => `abilities.${ability}`);
  return [...new Set([...scores, ...formulas.flatMap(pathsUnderSelf)])];
}

/** Works out what a system allows each bearer. */
export class Limits {
  readonly inputs: LoadSystem['inputs'];
  readonly #system: CountedRules;
  readonly #rules: Ruleset;
  readonly #formulas: Formulas;
  readonly #abilities: readonly Ability[];
  readonly #aboutSelf: readonly Formula[];
  /** For each sheet, recent terms with the values that they were worked out from. */
  readonly #recent = perKey<Build, { readonly values: readonly number[]; readonly terms: Terms }[]>(() => []);
  readonly #statsOf = perStats((view, who) => {
    const person = personAt(view, who);
    return { person, scores: copyEach(this.#abilities, person.score), recent: this.#recent(person.sheet) };
  });

  constructor(system: CountedRules, rules: Ruleset, formulas: Formulas) {
    this.#system = system;
    this.#rules = rules;
    this.#formulas = formulas;
    const ofLimits = limitFormulas(system);
    const ofTotal = system.kinds.flatMap(({ free, adds }) => [free ?? [], adds ?? []]);
    const all = [...ofLimits, ...ofTotal, system.atHand ?? []];
    this.#abilities = abilitiesIn(all);
    this.#aboutSelf = all.filter((formula) => pathsUnderSelf(formula).length > 0);
    this.inputs = { total: inputsOf(ofTotal), limits: inputsOf(ofLimits) };
  }

  termsOf(view: View, who: Seat): Terms {
    const { person, scores, recent } = this.#statsOf(view, who);
    const values = scores.slice();
    if (this.#aboutSelf.length > 0) dependOnNonStats();
    for (const formula of this.#aboutSelf) values.push(this.#formulas.ofBearer(formula, person));
    const known = recent.find((entry) => areSame(entry.values, values));
    if (known) return known.terms;
    const terms = this.termsFor(person);
    if (recent.push({ values, terms }) > RECENT_TERMS) recent.shift();
    return terms;
  }

  termsFor(person: Person): Terms {
    const { steps, counts, kinds, atHand, onTheLimit } = this.#system;
    const figure = (formula: Formula | null) =>
      formula === null ? 0 : Math.max(0, this.#formulas.ofBearer(formula, person) || 0);
    const short = (step: number) => (onTheLimit === 'heavier' && step < steps.length - 1 ? 1 : 0);
    return {
      limits: (counts.length > 0 ? counts : [undefined]).map((count) =>
        steps.map((step, index) => ticksIn(this.#limit(step, index, count, person)) - short(index)),
      ),
      free: kinds.map(({ free }) => figure(free)),
      adds: kinds.map(({ adds }) => figure(adds)),
      reach: figure(atHand),
      finds: null,
    };
  }

  #limit(step: Step, index: number, count: string | undefined, person: Person): number {
    const { roundLimits, limitPerStep, sizes, quadruped, beast } = this.#system;
    const { sheet } = person;
    const { share, perStrength, dividedBy, least, leastForSize } = step;
    const formula = limitFor(step, count);
    let limit = Infinity;
    if (share !== null) limit = this.#shareOfMaximum(share, dividedBy, person);
    else if (formula !== null) {
      const forStrength = perStrength > 0 ? perStrength * (person.score('str') - ORDINARY_STRENGTH) : 0;
      limit = roundedBy(roundLimits, (this.#formulas.ofBearer(formula, person) + forStrength) / dividedBy);
    } else if (limitPerStep !== null) limit = (index + 1) * this.#formulas.ofBearer(limitPerStep, person);
    else return limit;
    const build =
      (sheet.quadruped && typeof quadruped === 'number' ? quadruped : 1) * (sheet.beast ? beast : 1);
    return Math.max(leastForSize, Math.max(least, limit) * sizes[sheet.size]) * build;
  }

  /** A part of the maximum is rounded down to whole pounds, as the SRD prints it. */
  #shareOfMaximum(share: number, dividedBy: number, person: Person): number {
    const system = this.#system;
    const str = person.score('str') + this.#rules.races.get(person.sheet.race).loadStrength;
    const { pounds, times } = maximumIn(system, str, person.sheet);
    const [before, after] = system.tremendous?.afterRounding ? [1, times] : [times, 1];
    const part = (pounds * before * share) / dividedBy;
    return weightIn(system, (dividedBy === 1 ? part : Math.floor(part)) * after);
  }
}

function personAt(view: View, who: Seat): Person {
  const sheet = asCarrier(view, who);
  return { sheet, score: (ability) => abilityScore(view, who, ability), seated: { view, who } };
}

/** A Medium human with this score in every ability. */
export function ordinaryPerson(score = ORDINARY_STRENGTH): Person {
  return { sheet: ORDINARY_BUILD, score: () => score };
}

export const ORDINARY_BUILD: Build = { size: 'medium', race: 'human', beast: false, quadruped: false };

const resized = perKey((_sheet: Sheet) => new Map<number, Sheet>());

/** The sheet, with the size that its owner carries as. Terms are kept by its identity. */
function asCarrier(view: View, who: Seat): Sheet {
  const { sheet } = view.character(who);
  const larger = modifierTo(view, who, 'carrying-size');
  if (larger === 0) return sheet;
  const size = Size.words[Math.max(0, Size.words.indexOf(sheet.size) + larger)] ?? 'colossal';
  const carrier = resized(sheet).get(larger) ?? { ...sheet, size };
  resized(sheet).set(larger, carrier);
  return carrier;
}
