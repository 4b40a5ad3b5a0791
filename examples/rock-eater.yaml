# yaml-language-server: $schema=../schema/scenario.json
name: Rock eater
description: >-
  The prospector Fool's Errand has drilled into an asteroid that was only asleep.
  Old Gravelmaw bites and holds on, and with a second bite it swallows a ship whole. Keep rocks between you,
  and out of its jaws. If it gets you down, shoot a hole in it and fly out.

hazards:
  - { id: motherlode, kind: massive-asteroid, region: { center: { q: -5, r: -2 }, radius: 1 } }
  - id: rubble
    kind: asteroid
    region:
      hexes: [
        { q: -2, r: -5 }, { q: 1, r: -3 }, { q: 2, r: -3 }, { q: 4, r: -7 }, { q: 5, r: -3 },
        { q: 3, r: 1 }, { q: -2, r: 2 }, { q: -3, r: 5 }, { q: -6, r: 3 }, { q: 0, r: -8 },
        { q: 6, r: 0 }, { q: 2, r: 5 }, { q: -1, r: -1 },
        ]
  - { kind: asteroid, heading: se, speed: 2, region: { hexes: [{ q: -4, r: -4 }] } }
  - { kind: asteroid, heading: se, speed: 2, region: { hexes: [{ q: -7, r: 1 }] } }
  - { kind: asteroid, heading: se, speed: 2, region: { hexes: [{ q: -6, r: -1 }] } }

experience: { partyLevel: 6, significantHazards: true }

ships:
  - id: errand
    name: Fool's Errand
    side: players
    tier: 6
    size: medium
    speed: 8
    maneuverability: good
    hull: 85
    ac: 19
    tl: 19
    shields: 48
    powerCore: 150
    computer: { bonus: 2, nodes: 2 }
    position: { q: 0, r: 4 }
    facing: n
    crew:
      - { id: sabet, name: Sabet, role: pilot, skills: { piloting: 14 }, ranks: { piloting: 6 } }
      - { id: corrow, name: Corrow, role: gunner, skills: { gunnery: 10 } }
      - { id: nim, name: Nim, role: engineer, skills: { engineering: 13 } }
      - { id: hask, name: Hask, role: chief-mate, skills: { athletics: 14 }, ranks: { athletics: 6 } }
      - { id: ulune, name: Ulune, role: magic-officer, skills: { mysticism: 14 }, ranks: { mysticism: 6 } }
    weapons:
      - { id: drill, name: mining laser, model: heavy-laser-cannon, arc: forward }
      - { id: beam, model: light-particle-beam, arc: turret }
      - { id: coilgun, arc: aft }

  - id: gravelmaw
    name: Old Gravelmaw
    side: wildlife
    tier: 6
    size: huge
    speed: 10
    maneuverability: good
    hull: 105
    ac: 16
    tl: 16
    position: { q: 1, r: -7 }
    facing: s
    creature:
      actions: [{ role: pilot, bonus: 15 }, { role: gunner, bonus: 14 }, { role: engineer, bonus: 12 }]
      hold: { weapon: jaws, dc: 25 }
      swallow: { holds: large, damage: 4d6, ac: 15, tl: 15, hole: 20, dc: 28, holeDc: 18 }
      speedBurst: true
      retreats: true
    abilities:
      - 'Ore hunger: A cargo of ore that is dumped draws it off for one round.'
    weapons:
      - { id: jaws, arc: forward, range: melee, damage: 5d8 }
      - { id: gravel, name: gravel spit, arc: turret, range: short, damage: 3d6 }
