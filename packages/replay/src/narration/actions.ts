import { type ActionCommand, ENGINE, parseCommand, type Refusal, type Rulebook } from '@aerobrake/core'
import { crewTitle, type Entry, type EventOf, spaced } from '@aerobrake/events'
import { type Sentence, say } from './line.ts'
import type { Moment } from './moment.ts'
import { tellingOf } from './telling.ts'

/** What a crew member sets out to do. The check and its result follow in the same line. */
export function tellAction(moment: Moment, deed: EventOf<'acted'>): Sentence | undefined {
  const { rule, ship, crew, target } = deed
  // A pass changes nothing, and the move that follows says all of a flight.
  if (rule === ENGINE.pass || rule === ENGINE.fly) return undefined
  const tell = moment.rules.actions.get(rule)?.tell
  if (!tell && moment.rules.words.get(rule)?.unlisted) return undefined
  // An action taken by standing order has no command in the log, but its event holds the fields.
  const command =
    moment.command.type === rule ? moment.command : parseCommand({ type: rule, ship, crew, target })
  const doing =
    tell && isActionCommand(moment.rules, command)
      ? tell(tellingOf(moment, deed), command)
      : `acts (${spaced(rule)})`
  return doing === undefined ? undefined : say('note', `${crewTitle(moment.state, ship, crew)} ${doing}.`)
}

const isActionCommand = (rules: Rulebook, command: Entry['command'] | Refusal): command is ActionCommand =>
  'type' in command && rules.actions.has(command.type)
