# yaml-language-server: $schema=../../schema/scenario.json
name: Ambush
ships:
  - import: long-odds.json
    side: players
    position: { q: 0, r: 0 }
    crew:
      - { id: vey, role: pilot, skills: { piloting: 10 }, ranks: { piloting: 4 } }
      - { id: oku, role: science-officer, skills: { computers: 9 } }
      - { id: bram, role: gunner, skills: { gunnery: 7 } }
  - import: cinder-moth.json
    side: raiders
    position: { q: 0, r: -12 }
    facing: s
