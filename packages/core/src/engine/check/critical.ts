import type { Roll } from '@aerobrake/events'
import type { Situation } from '../rule/play.ts'

export const CRITICAL_SUCCESS_FACE = 20

/** Whether a check is a critical success. The scenario must allow them, and the roll's rule must have one. */
export const isCritical = ({ state, rules }: Situation, { rule, faces, success, discarded }: Roll): boolean =>
  state.rulings.criticalSuccesses === true &&
  faces[0] === CRITICAL_SUCCESS_FACE &&
  success === true &&
  !discarded &&
  rules.rolls.get(rule)?.critical !== undefined
