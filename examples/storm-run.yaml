# yaml-language-server: $schema=../schema/scenario.json
name: Storm run
description: >-
  The courier Kestrel is bringing medicine in under a thunderhead when a raider drops out of the cloud.
  Hail caps the storm, so neither can climb out of it, and the thick air punishes anyone who hurries.

atmosphere:
  density: normal
  hazards:
    - { id: thunderhead, kind: electric-storm, severity: moderate }
    - { id: gale, kind: windstorm, severity: light }
    - { id: hail, kind: damaging, layers: [highest] }

experience: { partyLevel: 4, significantHazards: true }

ships:
  - id: kestrel
    side: players
    tier: 4
    size: medium
    speed: 8
    maneuverability: good
    hull: 65
    ac: 16
    tl: 16
    shields: { forward: 15, port: 10, starboard: 10, aft: 15 }
    powerCore: 120
    computer: { bonus: 1, nodes: 2 }
    position: { q: 0, r: 0 }
    facing: n
    layer: third
    crew:
      - { id: ansa, name: Ansa, role: captain, skills: { diplomacy: 10, intimidate: 8, gunnery: 5 } }
      - { id: vey, name: Vey, role: pilot, skills: { piloting: 12 }, ranks: { piloting: 4 } }
      - { id: tull, name: Tull, role: engineer, skills: { engineering: 10 } }
      - { id: oku, name: Oku, role: science-officer, skills: { computers: 10 } }
      - { id: bram, name: Bram, role: gunner, skills: { gunnery: 8 } }
    weapons:
      - { id: laser, model: heavy-laser-cannon, arc: forward }
      - { id: coilgun, arc: turret }

  - id: raider
    name: Red Shrike
    side: raiders
    tier: 4
    size: medium
    speed: 8
    maneuverability: average
    hull: 85
    ac: 15
    tl: 15
    shields: 20
    powerCore: 100
    position: { q: 4, r: -13 }
    facing: s
    layer: second
    crew:
      - { id: pilot, role: pilot, skills: { piloting: 11 }, ranks: { piloting: 4 } }
      - { id: engineer, role: engineer, skills: { engineering: 9 } }
      - { id: gunner, role: gunner, skills: { gunnery: 9 } }
    weapons:
      - { id: twin-laser, arc: forward }
      - { id: port-cannon, model: light-plasma-cannon, arc: port }
      - { id: starboard-cannon, model: light-plasma-cannon, arc: starboard }
