# yaml-language-server: $schema=../schema/scenario.json
name: Carrier strike
description: >-
  The tender Long Patience carries two fighters to the toll gate at Harrow Gap, where the Tithe Collector waits behind its mines.
  Launch, then thread the field or shoot a way through it. The Collector jams helms, sends out drones,
  and drops more mines for whoever sits on its tail.

experience: { partyLevel: 6 }

ships:
  - id: patience
    name: Long Patience
    side: players
    tier: 5
    size: large
    speed: 6
    maneuverability: average
    hull: 100
    ac: 17
    tl: 17
    shields: 40
    powerCore: 150
    computer: { bonus: 1, nodes: 2 }
    bays: { launchTubes: 2 }
    position: { q: 0, r: 6 }
    facing: n
    crew:
      - { id: maren, name: Maren, role: pilot, skills: { piloting: 13 }, ranks: { piloting: 6 } }
      - { id: dovic, name: Dovic, role: gunner, skills: { gunnery: 10 } }
      - { id: issel, name: Issel, role: magic-officer, skills: { mysticism: 14 }, ranks: { mysticism: 6 } }
      - { id: tarn, name: Tarn, role: chief-mate, skills: { acrobatics: 14 }, ranks: { acrobatics: 6 } }
    weapons:
      - { id: laser, model: heavy-laser-cannon, arc: forward }
      - { id: chain, model: chain-cannon, arc: turret }

  - id: needle
    side: players
    carriedBy: patience
    tier: 2
    size: tiny
    speed: 12
    maneuverability: perfect
    hull: 35
    ac: 19
    tl: 19
    shields: 20
    powerCore: 75
    crew:
      - { id: juno, name: Juno, role: pilot, skills: { piloting: 14, gunnery: 10 }, ranks: { piloting: 6 } }
    weapons:
      - { id: cannon, model: chain-cannon, arc: forward }

  - id: thimble
    side: players
    carriedBy: patience
    tier: 2
    size: tiny
    speed: 10
    maneuverability: good
    hull: 40
    ac: 18
    tl: 18
    shields: 20
    powerCore: 75
    crew:
      - { id: pell, name: Pell, role: pilot, skills: { piloting: 13, gunnery: 10 }, ranks: { piloting: 6 } }
    weapons:
      - { id: cannon, model: light-plasma-cannon, arc: forward }

  - id: collector
    name: Tithe Collector
    side: tollmen
    tier: 7
    size: large
    speed: 4
    maneuverability: average
    hull: 120
    ac: 17
    tl: 17
    shields: 40
    powerCore: 200
    position: { q: 0, r: -13 }
    facing: s
    minefields:
      - weapon: racks
        hexes: [
          { q: -8, r: 4 }, { q: -4, r: 2 }, { q: 0, r: 0 }, { q: 4, r: -2 }, { q: 8, r: -4 },
          { q: -6, r: -1 }, { q: -2, r: -3 }, { q: 2, r: -5 }, { q: 6, r: -7 },
          ]
    crew:
      - { id: pilot, role: pilot, skills: { piloting: 13 }, ranks: { piloting: 7 } }
      - { id: engineer, role: engineer, skills: { engineering: 13 } }
      - { id: jammer, role: science-officer, skills: { computers: 13 } }
      - { id: gunner, role: gunner, skills: { gunnery: 14 } }
      - { id: loader, role: gunner, skills: { gunnery: 11 } }
    weapons:
      - { id: laser, model: heavy-laser-cannon, arc: forward }
      - { id: beam, model: light-particle-beam, arc: turret }
      - { id: scrambler, model: nav-scram-projector, arc: turret }
      - { id: drones, name: drone laser, model: light-laser-cannon, arc: port, deployed: true }
      - { id: racks, model: light-plasma-mines, arc: aft }
