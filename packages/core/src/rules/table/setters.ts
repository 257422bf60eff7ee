import { Flag, type Seat } from '@tallystone/events';
import type { Game } from '../../kernel/game/game.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { abilityScore } from '../characters/abilities.ts';
import { currentHp } from '../characters/health.ts';
import { setHp, setScore, setter, type Setter } from '../characters/setters.ts';
import { startAwake } from '../sleep/missed-night.ts';

declare module '../../kernel/ruleset/rulebook.ts' {
  interface Hooks {
    afterRevival(game: Game, who: Seat): void;
  }
}

/** All that `set` can overrule, by its path in the status. */
export function settersUnder(rules: Rulebook): ReadonlyMap<string, Setter> {
  const setters = Object.entries(rules.hooks.setters?.(rules) ?? {});
  return new Map([
    ['alive', setter(Flag, setAlive)],
    ...setters.toSorted(([, a], [, b]) => a.order - b.order),
  ]);
}

/** The raised come back awake and sober, with at least 1 hit point and 1 Constitution. */
export function setAlive(game: Game, who: Seat, alive: boolean): void {
  if (alive === (game.character(who).presence !== 'dead')) return;
  if (!alive) return game.emit({ type: 'died', who, cause: 'by-the-word-of-the-GM' });
  game.emit({ type: 'revived', who });
  startAwake(game, who);
  if (abilityScore(game, who, 'con') === 0) setScore(game, who, 'con', 1);
  if (currentHp(game, who) < 1) setHp(game, who, 1);
  game.rules.hooks.afterRevival?.(game, who);
}
