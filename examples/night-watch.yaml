title: A broken night
party:
  - { name: Hild, class: fighter, level: 2, gear: [chainmail] }
  - { name: Saelis, race: elf, class: wizard, level: 2 }
script:
  - wait 14h
  - sleep party
  - wait 3h
  - interrupt party 1h # Wolves. It costs the hour awake, and one more.
  - wait 4h
  - wake party Hild.d20=9 # Six hours of rest is DC 14 for her, and more than an elf needs.
  - expect Hild.fatigue == fatigued and Saelis.fatigue == none
  - wait 16h
  - sleep party 8h
  - expect Hild.fatigue == none
