/** Strong enough in a fight that tests of other things need not mind it. */
export const member = (name: string, more: object = {}) => ({
  name,
  hp: 40,
  attack: 10,
  gear: ['longsword', 'large-backpack'],
  ...more,
});

interface Extras {
  readonly party?: readonly object[];
  readonly rules?: object;
  readonly [keyOfTheBlock: string]: unknown;
}

/** A scenario in which a reckless party visits these rooms, with no wandering monsters. */
export const trip = (
  rooms: object,
  tactics: object = {},
  { party = [member('Ada')], rules = {}, ...block }: Extras = {},
) => ({
  party,
  rules: { wandering: { chance: 0 }, ...rules },
  expedition: {
    supplies: ['10 torches', '10 rations'],
    dungeon: { rooms },
    tactics: { preset: 'reckless', ...tactics },
    ...block,
  },
});

export const hall = (contents: object) => ({ hall: { exits: ['outside'], ...contents } });

export const doing = ({ actions }: { readonly actions: readonly string[] }, verb: string) =>
  actions.filter((action) => action.startsWith(verb));
