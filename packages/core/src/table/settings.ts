import {
  ABILITIES,
  Count,
  Fatigue,
  Flag,
  LIMITS,
  Positive,
  Signed,
  whole,
  type Ability,
  type Seat,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import type * as t from 'io-ts';
import { abilityScore } from '../characters/abilities.ts';
import { currentHp, damageAbility, heal, healAbility, maxHp } from '../characters/health.ts';
import { habitOf } from '../drugs/habit.ts';
import { tallyFallsAt } from '../drugs/tally.ts';
import { becomeAddicted, beginWithdrawalIfSober } from '../drugs/withdrawal.ts';
import type { Game } from '../engine/game.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';
import { startAwake } from '../sleep/missed-night.ts';

/** A value of the status that the GM can overrule. */
export interface Setting {
  readonly codec: t.Decoder<unknown, number | boolean | string>;
  readonly apply: (game: Game, who: Seat, written: string) => void;
}

function setting<A extends number | boolean | string>(
  codec: t.Type<A, unknown>,
  apply: (game: Game, who: Seat, value: A) => void,
): Setting {
  return {
    codec,
    apply(game, who, written) {
      const value = codec.decode(written);
      if (E.isRight(value)) apply(game, who, value.right);
    },
  };
}

/** By their paths in the status. */
export function settingsUnder(rules: Rulebook): ReadonlyMap<string, Setting> {
  const score = whole(0, LIMITS.abilityScore);
  return new Map([
    ['alive', setting(Flag, setAlive)],
    ['fatigue', setting(Fatigue, (game, who, fatigue) => game.emit({ type: 'fatigue-set', who, fatigue }))],
    ['jetLag', setting(whole(0, 12), setJetLag)],
    ...ABILITIES.map((ability): [string, Setting] => [
      `abilities.${ability}`,
      setting(score, (game, who, value) => setScore(game, who, ability, value)),
    ]),
    ['maxHp', setting(Positive, setMaxHp)],
    ['hp', setting(Signed, setHp)],
    ...rules.drugs.ids.flatMap((drug): [string, Setting][] => [
      [`drugs.${drug}.tally`, setting(Count, (game, who, tally) => setTally(game, who, drug, tally))],
      [`drugs.${drug}.addicted`, setting(Flag, (game, who, is) => setAddicted(game, who, drug, is))],
    ]),
  ]);
}

/** The raised come back awake and sober, with at least 1 hit point and 1 Constitution. */
function setAlive(game: Game, who: Seat, alive: boolean): void {
  if (alive === (game.character(who).presence !== 'dead')) return;
  if (!alive) return game.emit({ type: 'died', who, cause: 'by-the-word-of-the-GM' });
  game.emit({ type: 'revived', who });
  startAwake(game, who);
  if (abilityScore(game.character(who), 'con', game.rules) === 0) setScore(game, who, 'con', 1);
  if (currentHp(game.character(who), game.rules) < 1) setHp(game, who, 1);
  for (const { drug, tally } of game.character(who).habits) {
    if (tally > 0) setTally(game, who, drug, tally);
    beginWithdrawalIfSober(game, who, game.rules.drugs.get(drug));
  }
}

function setJetLag(game: Game, who: Seat, lag: number): void {
  const { zone } = game.character(who);
  game.emit({ type: 'body-zone-set', who, zone: zone >= 0 ? zone - lag : zone + lag });
}

/** A lower score is damage, which heals. A higher one heals damage first, and the rest goes on the sheet. */
function setScore(game: Game, who: Seat, ability: Ability, score: number): void {
  const shortfall = () => score - abilityScore(game.character(who), ability, game.rules);
  if (shortfall() < 0) return damageAbility(game, who, ability, score === 0 ? Infinity : -shortfall());
  // A penalty can hold a score at 1, where a point more does not show at once.
  while (shortfall() > 0) {
    const { sheet, abilityDamage } = game.character(who);
    if (abilityDamage[ability] > 0) healAbility(game, who, ability, shortfall());
    else {
      const abilities = { ...sheet.abilities, [ability]: sheet.abilities[ability] + shortfall() };
      game.emit({ type: 'sheet-rewritten', who, sheet: { ...sheet, abilities } });
    }
  }
}

function setMaxHp(game: Game, who: Seat, most: number): void {
  const character = game.character(who);
  const hp = Math.max(1, character.sheet.hp + most - maxHp(character, game.rules));
  game.emit({ type: 'sheet-rewritten', who, sheet: { ...character.sheet, hp } });
}

function setHp(game: Game, who: Seat, hp: number): void {
  if (hp > maxHp(game.character(who), game.rules)) setMaxHp(game, who, hp);
  const excess = currentHp(game.character(who), game.rules) - hp;
  if (excess > 0) game.emit({ type: 'wounded', who, amount: excess });
  else heal(game, who, -excess);
}

function setTally(game: Game, who: Seat, drug: string, tally: number): void {
  game.emit({ type: 'tally-set', who, drug, tally, fallsAt: tallyFallsAt(game.state.now, game.rules) });
}

function setAddicted(game: Game, who: Seat, drug: string, addicted: boolean): void {
  if (addicted === habitOf(game.character(who), drug).addicted) return;
  if (addicted) becomeAddicted(game, who, game.rules.drugs.get(drug));
  else game.emit({ type: 'addiction-annulled', who, drug });
}
