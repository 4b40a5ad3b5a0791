# yaml-language-server: $schema=../schema/scenario.json
name: Glass desert
description: >-
  The survey skiff Dust Wren has stayed too long over the Sarn dunes, and a glass storm has already scoured her hull.
  Clear air lies 40 hexes out in any direction. Up high she can run, but the lightning is worst there;
  down low the air is thick, and banks of blown glass drift over the dunes.

atmosphere:
  density: thick
  hazards:
    - { id: sirocco, kind: windstorm, severity: moderate }
    - { id: static, kind: electric-storm, severity: light, layers: [fourth, lowest] }
    - { id: dry-lightning, kind: electric-storm, severity: moderate, layers: [second, third] }
    - { id: crown, kind: electric-storm, severity: severe, layers: [highest] }
    - { id: glass-plume, kind: damaging, layers: [highest] }
    - { id: north-bank, kind: damaging, region: { center: { q: 0, r: -10 }, radius: 3 } }
    - { id: east-bank, kind: damaging, region: { center: { q: 10, r: -15 }, radius: 3 } }
    - { id: west-bank, kind: damaging, region: { center: { q: -9, r: -10 }, radius: 2 } }
    - { id: haze, kind: obfuscation, severity: light }
    - { id: silica, kind: toxic }

escape: { side: players, distance: 40 }

ships:
  - id: wren
    name: Dust Wren
    side: players
    tier: 3
    size: small
    speed: 8
    maneuverability: good
    hull: 40
    currentHull: 26
    ac: 15
    tl: 14
    shields: 20
    powerCore: 75
    computer: { bonus: 1, nodes: 1 }
    position: { q: 0, r: 0 }
    facing: n
    layer: lowest
    crew:
      - { id: ilu, name: Ilu, role: captain, skills: { diplomacy: 8, intimidate: 7 } }
      - { id: marsk, name: Marsk, role: pilot, skills: { piloting: 10 }, ranks: { piloting: 3 } }
      - { id: denno, name: Denno, role: engineer, skills: { engineering: 9 } }
      - { id: sefa, name: Sefa, role: science-officer, skills: { computers: 9 } }
