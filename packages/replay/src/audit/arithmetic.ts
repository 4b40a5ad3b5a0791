import type { Log, Roll, State } from '@aerobrake/events'
import { describeRoll } from './difference.ts'
import type { Fault } from './finding.ts'

/** The first roll that disagrees with its own figures. It needs no rule to be run. */
export function firstMiscount(log: Log, start: State): Fault | undefined {
  let entry = start.entries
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
          message: `${describeRoll(start, roll)} ${why}.`,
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
