# The battle in report.png.
name: The squall line
atmosphere:
  density: normal
  hazards:
    - { id: static, kind: electric-storm, severity: light }
    - { id: thunderhead, kind: electric-storm, severity: severe, region: { center: { q: 3, r: -5 }, radius: 3 } }
    - { id: sleet, kind: ice-storm, severity: light, region: { center: { q: 10, r: -12 }, radius: 3 }, layers: [highest, second, third] }
    - { id: gusts, kind: windstorm, severity: light, region: { center: { q: 10, r: -5 }, radius: 2 }, layers: [third, fourth, lowest] }

ships:
  - &ship
    id: kestrel
    side: players
    tier: 4
    size: medium
    speed: 8
    maneuverability: good
    hull: 60
    ac: 15
    tl: 15
    shields: 16
    powerCore: 100
    position: { q: -4, r: 2 }
    facing: ne
    layer: second
    crew:
      - { id: pilot, role: pilot, skills: { piloting: 11 } }
      - { id: engineer, role: engineer, skills: { engineering: 9 } }
      - { id: gunner, role: gunner, skills: { gunnery: 8 } }
    weapons:
      - { id: coilgun, arc: turret }
  - { <<: *ship, id: wren, name: Tin Wren, size: small, hull: 40, position: { q: -2, r: 2 }, layer: third }
  - { <<: *ship, id: shrike, name: Red Shrike, side: raiders, position: { q: 14, r: -15 }, facing: sw, layer: fourth }
  - { <<: *ship, id: vulture, name: Old Vulture, side: raiders, size: large, hull: 80, speed: 6, position: { q: 15, r: -9 }, facing: nw }
