# For each load system: where it is from, what the handbook says of it, and which figures its source lacks.
bx-coins:
  source: the detailed encumbrance of B/X
  about:
    Loads are in coins, ten to the pound. Armour, weapons and treasure each have their weight, and all
    ordinary gear together counts as a fixed figure. The limits are the same for everyone.
  house: [beast, kinds.weapons, kinds.treasure, kinds.heavy, heavyOver]
cairn:
  source: Cairn, by Yochai Gal
  about:
    Everyone has ten slots. Most things fill one, bulky things two, and petty things none. Fatigue fills a
    slot, and exhaustion two. With every slot full, a character fights as if at 0 hit points.
  house:
    [beast, pettyUnder, kinds.ammunition, kinds.worn, kinds.petty, kinds.heavy, kinds.fatigue, poundsPerUnit]
knave:
  source: Knave, by Ben Milton
  about:
    A character has as many slots as their Constitution. Most things fill one, and armour and large weapons
    more. Whoever fills more is overloaded.
  house:
    [
      beast,
      tinyUnder,
      armour.light,
      kinds.coins.round,
      kinds.ammunition,
      kinds.worn,
      kinds.tiny,
      kinds.heavy,
      poundsPerUnit,
    ]
lotfp:
  source: Lamentations of the Flame Princess, by James Raggi
  about:
    Metal armour and each oversized thing give points, and so does the number of other items as it passes each
    band. Small things of one kind are one item. A dwarf has some items free.
  house:
    [
      beast,
      smallUpTo,
      heavyOver,
      kinds.heavy,
      kinds.beast-coins,
      kinds.packed-armour,
      kinds.coins.round,
      poundsPerUnit,
    ]
none:
  source: Tallystone’s default
  about: Nothing is counted, and everyone moves at their own speed.
ose-items:
  source: the item-based encumbrance of Old-School Essentials
  about:
    Armour, a shield and ready weapons are equipped, and all else is packed. Each count has its own limits,
    and the slower decides. Tiny things, ammunition and containers in use are free.
  house: [beast, tinyUnder, kinds.heavy, kinds.worn, kinds.packed-armour, poundsPerUnit]
pf2-bulk:
  source: Pathfinder Second Edition, by Paizo
  about:
    Things have Bulk, and ten light things make 1, rounded down. So does each full thousand coins. Some of
    what is in a backpack is free. The limits are 5 and 10 plus the Strength modifier.
  house:
    [
      beast,
      tinyUnder,
      lightUpTo,
      bodies,
      kinds.weapons,
      kinds.packed,
      kinds.worn,
      kinds.packed-tiny,
      poundsPerUnit,
    ]
pounds-5e:
  source: the variant encumbrance of the 5E SRD
  about:
    Loads are in pounds, against 5, 10 and 15 times Strength. The first limit costs speed, and the second more
    speed and disadvantage on Strength, Dexterity and Constitution rolls. Armour itself does not slow.
pounds:
  house: [packsAs]
shadowdark:
  source: Shadowdark, by Kelsey Dionne
  about:
    A character has as many slots as their Strength, and at least ten. Most things fill one; arrows, rations,
    gems and coins share. The first backpack and the first hundred coins are free.
  house: [beast, tinyUnder, kinds.worn, kinds.tiny, kinds.heavy, poundsPerUnit]
stone-3e:
  house: [armour, shield, weapon, coinsPerUnit, containers, bodies]
stone-5e:
  house: [bodies]
stone-odd:
  house: [bodies.tiny, bodies.large, bodies.huge, bodies.gargantuan]
stow-and-load:
  house:
    [
      armour,
      shield,
      freeUnder,
      poundsPerUnit,
      packsAs,
      steps.not-encumbered.pace,
      steps.lightly-encumbered.pace,
      steps.moderately-encumbered.pace,
      steps.greatly-encumbered.pace,
    ]
