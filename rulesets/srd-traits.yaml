# What races and classes always have. A house race could add `carries as one size larger`.
# Figures from the d20 System Reference Document (3.5), Open Game Content. Part of the default rules.
rules:
  races:
    halfling: { effects: [+1 racial saves, +2 morale saves against fear] }
    dwarf: { effects: +2 racial saves against spells }
    elf: { effects: [+2 racial saves against enchantment, immune to ghoul-touch] }
    half-elf: { effects: +2 racial saves against enchantment }
    gnome: { effects: +2 racial saves against illusion }
  classes:
    barbarian: { effects: +10 speed unless self.armour == heavy or self.load.heavy }
    monk: { effects: +10 * floor(level / 3) enhancement speed if self.armour == none and self.load.step == 0 }
