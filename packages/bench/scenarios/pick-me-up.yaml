title: Ten broken nights, with barbarian's blood against the fatigue
party: [{ name: Ada, level: 4, class: rogue }]
script:
  - repeat: 10
    do:
      - { if: Ada.fatigue != none, do: [dose Ada barbarians-blood], else: [offer Ada barbarians-blood] }
      - wait 17h
      - sleep Ada 7h interruptions=1
measure: [Ada.hp, Ada.drugs.barbarians-blood.addicted]
