import { hazardAt, severityOf } from '../../engine/hex/hazards.ts'
import type { ModifierRule } from '../../engine/rule/check.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { bySeverity } from '../text.ts'
import { ATMOSPHERES } from './hazards.ts'

const ID = 'obfuscation'

const PENALTY = { light: -1, moderate: -2, severe: -4 }

const murk: ModifierRule = ({ ship, skill, usesSensors }, state) => {
  if (skill !== 'gunnery' && skill !== 'piloting' && !usesSensors) return undefined
  const hazard = hazardAt(state, ID, ship)
  return hazard && { source: ID, value: PENALTY[severityOf(hazard)] }
}

export const obfuscation = {
  name: ID,
  hazards: [
    {
      kind: ID,
      graded: true,
      rough: true,
      danger: 0.15,
      look: { glyph: 'M-6-3h8M-3 0h9M-6 3h8', character: '░', dark: '#a7b1c4', light: '#667085' },
    },
  ],
  modifiers: [murk],

  source: ATMOSPHERES,
  text: `Murk gives ${bySeverity((severity) => PENALTY[severity])}, by severity, to gunnery, to Piloting, and to the Computers checks that use the sensors.`,
  rulings: {
    'Every Piloting check takes it, the helm order and hazard checks included': 'The book excepts none',
    'Scan, target system, lock on, improve countermeasures and sensor sweeps take it. Balance and the check against ice do not':
      "Those two look at the ship's own systems",
    "The roller's hex decides": 'The murk hampers the crew that is in it',
  },
} as const satisfies Rule
