import type { Log, Roll } from '@aerobrake/events'
import { entriesBefore } from '../history/timeline.ts'
import type { Fault } from './finding.ts'

/** The first roll that disagrees with its own figures: all that can be asked of a log whose rules cannot be run. */
export function firstMiscount(log: Log): Fault | undefined {
  let entry = entriesBefore(log)
  for (const { events } of log.entries) {
    entry++
    for (const [event, roll] of events.entries()) {
      if (roll.type !== 'rolled') continue
      const why = whyMiscounted(roll)
      if (why)
        return {
          kind: 'wrong-outcome',
          entry,
          event,
          roll: roll.roll,
          message: `Roll ${roll.roll} (${roll.rule}) ${why}.`,
        }
    }
  }
  return undefined
}

function whyMiscounted({
  faces,
  modifiers,
  total,
  dc,
  chance,
  success,
  automatic,
  veiled,
}: Roll): string | undefined {
  const sum = [...faces, ...modifiers.map(({ value }) => value)].reduce((all, each) => all + each, 0)
  if (sum !== total) return `has a total of ${total}, but its figures add up to ${sum}`
  if (automatic || veiled) return undefined
  const due = dc !== undefined ? total >= dc : chance !== undefined ? total <= chance : success
  return due === success ? undefined : `has the wrong result for ${total} against ${dc ?? chance}`
}
