# yaml-language-server: $schema=../schema/scenario.json
name: Acid landing
description: >-
  With her engines failing and a corsair astern, the freighter Patient Ox dives for Vitriol, a world whose air
  eats hulls. On the ground she will be hard to find, if her pilot can set her down in the turbulence.
  Her crew have suits, but her passenger has none. The corsair has followed too deep to climb out quickly.

planet:
  name: Vitriol
  class: small
  size: 8
  caustic: 6
  tumult: 3
  moons: []

atmosphere:
  density: normal
  hazards:
    - { id: fumes, kind: toxic }
    - { id: yellow-cloud, kind: obfuscation, severity: moderate, layers: [third, fourth, lowest] }

ships:
  - id: ox
    name: Patient Ox
    side: players
    tactic: land
    tier: 3
    size: medium
    speed: 6
    maneuverability: average
    hull: 70
    ac: 16
    tl: 15
    shields: 20
    physicalDR: 5
    powerCore: 100
    computer: { bonus: 1, nodes: 1 }
    conditions: { engines: malfunctioning }
    position: { q: 0, r: 1 }
    facing: n
    layer: third
    crew:
      - { id: benna, name: Benna, role: captain, skills: { diplomacy: 9, intimidate: 8 }, protected: true }
      - { id: joss, name: Joss, role: pilot, skills: { piloting: 9 }, ranks: { piloting: 3 }, protected: true }
      - { id: wick, name: Wick, role: engineer, skills: { engineering: 10 }, protected: true }
      - { id: tamsin, name: Tamsin, role: gunner, skills: { gunnery: 7 }, protected: true }
      - { id: envoy, name: Envoy Sabel, role: none }
    weapons:
      - { id: coilgun, arc: turret }

  - id: gannet
    name: Black Gannet
    side: corsairs
    tier: 3
    size: small
    speed: 8
    maneuverability: good
    hull: 40
    ac: 15
    tl: 15
    shields: 20
    physicalDR: 2
    sensors: { range: medium, modifier: 4 }
    position: { q: 0, r: 9 }
    facing: n
    layer: third
    crew:
      - { id: pilot, role: pilot, skills: { piloting: 11 }, ranks: { piloting: 3 }, protected: true }
      - { id: science-officer, role: science-officer, skills: { computers: 14 }, protected: true }
      - { id: gunner, role: gunner, skills: { gunnery: 8 }, protected: true }
    weapons:
      - { id: cannon, model: light-plasma-cannon, arc: forward }
