import { ABILITIES, Ability, LIMITS, Positive, Seat, Signed, whole } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { Game } from '../../kernel/game/game.ts';
import { abilityScore, damageAbility, damageTo, healAbility } from './abilities.ts';
import { currentHp, heal, maxHp } from './health.ts';

/** A value of the status that the GM can overrule. */
export interface Setter {
  readonly codec: t.Decoder<unknown, number | boolean | string>;
  readonly apply: (game: Game, who: Seat, written: string) => void;
  /** Of several in one action, the lowest is applied first, so that a score is set after what bears on it. */
  readonly order: number;
}

export function setter<A extends number | boolean | string>(
  codec: t.Type<A, unknown>,
  apply: (game: Game, who: Seat, value: A) => void,
  order = 0,
): Setter {
  return {
    codec,
    order,
    apply(game, who, written) {
      const value = codec.decode(written);
      if (E.isRight(value)) apply(game, who, value.right);
    },
  };
}

declare module '../../kernel/ruleset/rulebook.ts' {
  interface Hooks {
    /** By their paths in the status. */
    setters(rules: Rulebook): Readonly<Record<string, Setter>>;
  }
}

export const BODY_SETTERS: Readonly<Record<string, Setter>> = {
  ...Object.fromEntries(
    ABILITIES.map((ability) => [
      `abilities.${ability}`,
      setter(whole(0, LIMITS.abilityScore), (game, who, value) => setScore(game, who, ability, value), 1),
    ]),
  ),
  maxHp: setter(Positive, setMaxHp, 1),
  hp: setter(Signed, setHp, 1),
};

/** A lower score is damage, which heals. A higher one heals damage first, and the rest goes on the sheet. */
export function setScore(game: Game, who: Seat, ability: Ability, score: number): void {
  const shortfall = () => score - abilityScore(game, who, ability);
  if (shortfall() < 0) return damageAbility(game, who, ability, score === 0 ? Infinity : -shortfall());
  // A penalty can hold a score at 1, where a point more does not show at once.
  while (shortfall() > 0) {
    const { sheet } = game.character(who);
    if (damageTo(game, who, ability) > 0) healAbility(game, who, ability, shortfall());
    else {
      const abilities = { ...sheet.abilities, [ability]: sheet.abilities[ability] + shortfall() };
      game.emit({ type: 'sheet-rewritten', who, sheet: { ...sheet, abilities } });
    }
  }
}

function setMaxHp(game: Game, who: Seat, most: number): void {
  const character = game.character(who);
  const hp = Math.max(1, character.sheet.hp + most - maxHp(game, who));
  game.emit({ type: 'sheet-rewritten', who, sheet: { ...character.sheet, hp } });
}

export function setHp(game: Game, who: Seat, hp: number): void {
  if (hp > maxHp(game, who)) setMaxHp(game, who, hp);
  const excess = currentHp(game, who) - hp;
  if (excess > 0) game.emit({ type: 'wounded', who, amount: excess });
  else heal(game, who, -excess);
}
