import { CALLED_CHECKS, type ParsedCommand, whyUnknownChecks } from '@aerobrake/events'
import { CREW_ACTION_TYPES } from '../crew/actions.ts'
import { hazardKindsOf, type Table } from '../play/play.ts'
import { type Refusal, refusal } from '../play/refusal.ts'

const CHECKS = [...CALLED_CHECKS, ...CREW_ACTION_TYPES, 'reflex-save', 'cover', 'moon-cover', 'landing']

function whyUnknown(command: ParsedCommand): string | undefined {
  if (command.type === 'grant' || command.type === 'demand')
    return command.check && whyUnknownChecks([command.check], CHECKS)
  const orders =
    command.type === 'set-orders' ? command.orders : command.type === 'add-ship' && command.ship.orders
  return orders ? (whyUnknownChecks(orders.computer) ?? whyUnknownChecks(orders.demand)) : undefined
}

/** Refuses a command that names a check which nothing rolls. A house rule's hazard may roll one of any name. */
export function whyMisnamed({ houseRules }: Table, command: ParsedCommand): Refusal | undefined {
  const message = whyUnknown(command)
  return message && hazardKindsOf(houseRules).length === 0 ? refusal('bad-command', message) : undefined
}
