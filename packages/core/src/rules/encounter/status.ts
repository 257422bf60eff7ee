import { numberField, type Fields } from '../../kernel/status/field.ts';

export const FIGHT_FIELDS: Fields = {
  won: numberField(({ state }) => state.fights.won),
  lost: numberField(({ state }) => state.fights.lost),
  escaped: numberField(({ state }) => state.fights.escaped),
  caught: numberField(({ state }) => state.fights.caught),
};
