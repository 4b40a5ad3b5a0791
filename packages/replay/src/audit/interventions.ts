import { applyEvent, isIntervention, type Log, type State, workingCopy } from '@aerobrake/events'
import { undoneBy } from '../history/rewinds.ts'
import { changesNames, isGmHand, tellIntervention } from '../narration/interventions.ts'

/** A use of the GM's hand. */
export interface Intervention {
  readonly entry: number
  /** The command's type, or `unseen` where a seat's log withholds it. */
  readonly type: string
  readonly reason?: string
  /** What was done and why, as a sentence. */
  readonly text: string
  /** The rolls that a rewind took out of play. */
  readonly discarded: readonly number[]
}

/** Text that was mixed into every later roll. */
export interface Contribution {
  readonly entry: number
  /** Left out for the host. */
  readonly side?: string
  /** The crew of the seat that sent it, where the log shows them. */
  readonly by?: readonly string[]
  readonly text: string
}

/** The acts by which somebody may have steered the game or the dice. */
export function interventionsIn(
  log: Log,
  start: State,
): { interventions: Intervention[]; entropy: Contribution[] } {
  const interventions: Intervention[] = []
  const entropy: Contribution[] = []
  const first = start.entries + 1
  const state = workingCopy(start)
  let folded = 0
  log.entries.forEach(({ command, events }, index) => {
    const entry = first + index
    const text = command.type === 'add-entropy' ? command.text : command.entropy
    if (text !== undefined) {
      const side = events.find((event) => event.type === 'entropy-added')?.side
      const by = 'by' in command && command.by !== 'autopilot' && command.by
      entropy.push({ entry, side, text, ...(by && { by }) })
    }
    if (!isGmHand(command)) return
    for (const { events } of log.entries.slice(folded, index))
      for (const event of events) if (changesNames(event)) applyEvent(state, event)
    folded = index
    interventions.push({
      entry,
      type: command.type,
      reason: isIntervention(command) ? command.reason : undefined,
      text: tellIntervention(state, command),
      discarded: undoneBy(log, entry).flatMap(({ events }) =>
        events.flatMap((event) => ('roll' in event ? event.roll : [])),
      ),
    })
  })
  return { interventions, entropy }
}
