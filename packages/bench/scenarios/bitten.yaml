title: A week with a wound, spider venom and filth fever
party: [{ name: Ada, level: 5, class: fighter }]
script:
  - expose Ada medium-spider-venom
  - expose Ada filth-fever
  - damage Ada 3d6
  - downtime 7d
measure: [Ada.abilities.str, Ada.hp]
