title: Eight short and broken nights
party:
  - { name: Ada, saves: { fort: 10 } }
script:
  - repeat: 8
    do: [wait 17h, sleep Ada 7h interruptions=1]
measure:
  - exhausted: Ada.fatigue == exhausted
