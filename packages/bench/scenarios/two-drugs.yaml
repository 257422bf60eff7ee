title: Twelve long days on two drugs, whose states seldom repeat
party: [{ name: Ada, level: 2, class: wizard }]
script:
  - repeat: 12
    do: [dose Ada snakeweed, wait 3h, dose Ada shadebane, downtime 1d]
measure: [Ada.drugs.shadebane.addicted]
