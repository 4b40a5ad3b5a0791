import { isIntervention, type ParsedCommand } from '@aerobrake/events'

/** The GM's hand, and the end of combat, wait for nobody's dice. */
export const cutsIn = (command: ParsedCommand): boolean => command.type === 'end' || isIntervention(command)

/** Whether a command means the same in any phase. */
export const isTimeless = (command: ParsedCommand): boolean =>
  command.type === 'add-entropy' || command.type === 'set-orders' || cutsIn(command)

export const endsPhase = ({ type }: ParsedCommand): boolean =>
  type === 'advance' || type === 'wait' || type === 'end'
