import type { ModifierRule } from '../play/play.ts'
import { hazardAt, severityOf } from './hazards.ts'

const PENALTY = { light: -1, moderate: -2, severe: -4 }

/** Murk hampers gunnery, Piloting and whatever uses the sensors. The roller's hex decides. */
export const obfuscation: ModifierRule = ({ ship, skill, usesSensors }, state) => {
  if (skill !== 'gunnery' && skill !== 'piloting' && !usesSensors) return undefined
  const murk = hazardAt(state, 'obfuscation', ship)
  return murk && { source: 'obfuscation', value: PENALTY[severityOf(murk)] }
}
