title: Eight days on shadebane
party:
  - name: Ada
    hp: 60
    saves: { fort: 1 }
script:
  - repeat: 8
    do:
      - dose Ada shadebane
      - downtime 1d
measure:
  - ever addicted: Ada.drugs.shadebane.timesAddicted >= 1
