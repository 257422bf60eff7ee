import type { Precondition } from '../../kernel/game/targets.ts';
import { cannotAct, isDown } from './health.ts';

declare module '../../kernel/ruleset/rulebook.ts' {
  interface Hooks {
    /** What keeps a character who is present from acting, apart from their injuries. */
    incapacity: Precondition;
  }
}

/** The dead and the absent are frozen. */
export const requirePresent: Precondition = (view, who) => {
  const { presence } = view.character(who);
  return presence === 'present' ? null : presence;
};

/** The dead can still be lifted, robbed or raised. */
export const requireAtTable: Precondition = (view, who) =>
  view.character(who).presence === 'away' ? 'away' : null;

/** For what only people do, and beasts do not. */
export const requirePerson: Precondition = (view, who) =>
  requirePresent(view, who) ?? (view.character(who).sheet.beast ? 'beast' : null);

/** For what a character does, as against what is done to them. */
export const requireAble: Precondition = (view, who) =>
  requirePresent(view, who) ??
  view.rules.hooks.incapacity?.(view, who) ??
  (isDown(view, who) || cannotAct(view, who) ? 'helpless' : null);
