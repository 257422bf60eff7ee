# Poisons. Write a new one in the same way, with `like: poison`.
# Figures from the d20 System Reference Document (3.5), Open Game Content. Part of the default rules.
rules:
  conditions:
    # A save against the first effect and, a minute later, against the second, whatever the first showed.
    poison:
      template: true
      kind: poison
      save: fort dc $dc
      effects: save or $first
      lasts: 1 minute
      afterwards: save or $second
      again: repeats

    arsenic: { like: poison, dc: 13, first: 1 con damage, second: 1d8 con damage }
    black-adder-venom: { like: poison, dc: 11, first: 1d6 con damage, second: 1d6 con damage }
    black-lotus-extract: { like: poison, dc: 20, first: 3d6 con damage, second: 3d6 con damage }
    bloodroot: { like: poison, dc: 12, first: nothing, second: 1d4 con damage and 1d3 wis damage }
    blue-whinnis: { like: poison, dc: 14, first: 1 con damage, second: unconscious for 1d3 hours }
    burnt-othur-fumes: { like: poison, dc: 18, first: 1 con drain, second: 3d6 con damage }
    dark-reaver-powder:
      { like: poison, dc: 18, first: 2d6 con damage, second: 1d6 con damage and 1d6 str damage }
    deathblade: { like: poison, dc: 20, first: 1d6 con damage, second: 2d6 con damage }
    dragon-bile: { like: poison, dc: 26, first: 3d6 str damage, second: nothing }
    drow-poison: { like: poison, dc: 13, first: unconscious for 1 minute, second: unconscious for 2d4 hours }
    giant-wasp-poison: { like: poison, dc: 18, first: 1d6 dex damage, second: 1d6 dex damage }
    greenblood-oil: { like: poison, dc: 13, first: 1 con damage, second: 1d2 con damage }
    id-moss: { like: poison, dc: 14, first: 1d4 int damage, second: 2d6 int damage }
    insanity-mist: { like: poison, dc: 15, first: 1d4 wis damage, second: 2d6 wis damage }
    large-scorpion-venom: { like: poison, dc: 18, first: 1d6 str damage, second: 1d6 str damage }
    lich-dust: { like: poison, dc: 17, first: 2d6 str damage, second: 1d6 str damage }
    malyss-root-paste: { like: poison, dc: 16, first: 1 dex damage, second: 2d4 dex damage }
    medium-spider-venom: { like: poison, dc: 14, first: 1d4 str damage, second: 1d4 str damage }
    nitharit: { like: poison, dc: 13, first: nothing, second: 3d6 con damage }
    oil-of-taggit: { like: poison, dc: 15, first: nothing, second: unconscious for 1d3 hours }
    purple-worm-poison: { like: poison, dc: 24, first: 1d6 str damage, second: 2d6 str damage }
    sassone-leaf-residue: { like: poison, dc: 16, first: 2d12 damage, second: 1d6 con damage }
    shadow-essence: { like: poison, dc: 17, first: 1 str drain, second: 2d6 str damage }
    small-centipede-poison: { like: poison, dc: 11, first: 1d2 dex damage, second: 1d2 dex damage }
    striped-toadstool:
      { like: poison, dc: 11, first: 1 wis damage, second: 2d6 wis damage and 1d4 int damage }
    terinav-root: { like: poison, dc: 16, first: 1d6 dex damage, second: 2d6 dex damage }
    ungol-dust: { like: poison, dc: 15, first: 1 cha damage, second: 1d6 cha damage and 1 cha drain }
    wyvern-poison: { like: poison, dc: 17, first: 2d6 con damage, second: 2d6 con damage }
