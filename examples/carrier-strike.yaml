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
    position: { q: 0, r: 9 }
    facing: n
    crew:
      - { id: maren, name: Maren, role: pilot, skills: { piloting: 13 }, ranks: { piloting: 6 } }
      - { id: dovic, name: Dovic, role: gunner, skills: { gunnery: 10 } }
      - { id: issel, name: Issel, role: magic-officer, skills: { mysticism: 14 }, ranks: { mysticism: 6 } }
    weapons:
      - { id: laser, model: heavy-laser-cannon, arc: forward }
      - { id: coilgun, arc: turret }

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
      - { id: beam, model: light-particle-beam, arc: forward }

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
    speed: 6
    maneuverability: average
    hull: 140
    ac: 18
    tl: 18
    shields: 40
    powerCore: 200
    position: { q: 0, r: -9 }
    facing: s
    minefields:
      - weapon: racks
        hexes: ['-9,5', '-7,4', '-5,2', '-3,2', '-1,0', '1,0', '3,-2', '5,-2', '7,-4', '9,-4']
    crew:
      - { id: pilot, role: pilot, skills: { piloting: 13 }, ranks: { piloting: 7 } }
      - { id: engineer, role: engineer, skills: { engineering: 13 } }
      - { id: jammer, role: science-officer, skills: { computers: 13 } }
      - { id: gunner, role: gunner, skills: { gunnery: 11 } }
      - { id: loader, role: gunner, skills: { gunnery: 9 } }
    weapons:
      - { id: laser, model: heavy-laser-cannon, arc: forward }
      - { id: coilgun, arc: turret }
      - { id: scrambler, model: nav-scram-projector, arc: turret }
      - { id: drones, name: drone laser, model: light-laser-cannon, arc: port, deployed: true }
      - { id: racks, model: light-plasma-mines, arc: aft }
