import type { Entry, Log } from '@aerobrake/events'
import { entriesBefore } from './timeline.ts'

/** Rewinds make a log's entries a tree. This gives the entry that each one carries on from. */
function parents(log: Log): (entry: number) => number {
  const before = entriesBefore(log)
  return (entry) => {
    const command = log.entries[entry - before - 1]?.command
    return command?.type === 'rewind' && command.to < entry ? Math.max(before, command.to) : entry - 1
  }
}

/** The entries that a rewind took out of play, in order. Those that an earlier rewind had taken are not among them. */
export function undoneBy(log: Log, rewind: number): Entry[] {
  const before = entriesBefore(log)
  const parentOf = parents(log)
  const undone: Entry[] = []
  let left = rewind - 1
  let restored = parentOf(rewind)
  while (left !== restored) {
    if (left > restored) {
      undone.push(...log.entries.slice(left - before - 1, left - before))
      left = parentOf(left)
    } else restored = parentOf(restored)
  }
  return undone.reverse()
}

/** Whether the entry at each place in a log is part of the game as it now stands. */
export function stillInPlay(log: Log): boolean[] {
  const before = entriesBefore(log)
  const parentOf = parents(log)
  const inPlay = log.entries.map(() => false)
  for (let entry = before + inPlay.length; entry > before; entry = parentOf(entry))
    inPlay[entry - before - 1] = true
  return inPlay
}
