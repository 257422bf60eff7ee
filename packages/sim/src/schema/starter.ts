/** What the schema is called, in the package and beside a new scenario. */
export const SCHEMA_FILE = 'tallystone.schema.json';

/** A scenario that plays as it stands, and shows each part that a newcomer will want to change. */
export const STARTER_SCENARIO = `# yaml-language-server: $schema=./${SCHEMA_FILE}
# A Tallystone scenario. Only "party" is needed. A # starts a comment.
# Indent with spaces, and keep the lines of one list level with each other.

title: A week of late nights

# The same seed gives the same dice. Without this line, each play draws its own.
seed: lantern

# Only what differs from the default rules. "tallystone rules" lists them all.
rules:
  # extends: house-rules.yaml   # builds on another file, such as one from "tallystone import"
  load:
    system: stone-odd # or stone-3e, stone-5e, stow-and-load, jdims, pounds
  drugs:
    barbarians-blood: { addictionDc: 10 }

party:
  - name: Hild
    race: dwarf
    class: fighter
    level: 3
    abilities: { str: 15, con: 14 } # the rest are 10
    gear: [chainmail, battleaxe, backpack, 6 torches, 40 gp]
  - name: Wren
    class: rogue
    level: 2
    abilities: { dex: 16 }
    gear: [leather, dagger, rope, { name: silver comb, lb: 0.5, value: 25 gp }]

# What happens, from day 1 at 08:00. To start a campaign at the table, take this part out.
script:
  - repeat: 7
    do:
      - dose Wren barbarians-blood
      - wait 18h
      - if: Hild.fatigue == exhausted
        do: [sleep party 8h]
        else: [sleep party 6h]

# What "tallystone simulate" and "tallystone odds" report, each with a label.
measure:
  - Hild ends tired: Hild.fatigue != none
  - Wren is ever addicted: ever(Wren.drugs.barbarians-blood.addicted)
  - Hild's pace at the end: Hild.load.pace
`;
