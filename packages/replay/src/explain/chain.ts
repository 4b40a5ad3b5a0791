import type { Rulebook } from '@aerobrake/core'
import type { GameEvent, Log } from '@aerobrake/events'
import { stateAfter } from '../history/timeline.ts'
import { tellEvent } from '../narration/events.ts'
import { textOf } from '../narration/line.ts'
import { partOf, playThrough } from '../narration/moment.ts'
import { type Found, findRoll } from './rolls.ts'
import type { SeenCause } from './unseen.ts'

/** One event in a chain of cause and effect, as a sentence. */
export interface Link {
  readonly entry: number
  /** Given when the event is a roll. */
  readonly roll?: number
  readonly text: string
}

/** Some events, by the place of their entry. */
type Picked = Map<number, Set<GameEvent>>

const pick = (picked: Picked, index: number, event: GameEvent) =>
  picked.set(index, (picked.get(index) ?? new Set()).add(event))

/** The rolls that led to this one, from the first. */
export function causesOf(rules: Rulebook, log: Log, { roll, index }: Found, seen: SeenCause): Link[] {
  const picked: Picked = new Map()
  let effect: Pick<Found, 'roll' | 'index'> | undefined = { roll, index }
  while (effect?.roll.cause !== undefined && effect.roll.cause < effect.roll.roll) {
    effect = findRoll(log, seen(effect.roll.cause) ?? 0, effect.index)
    if (effect) pick(picked, effect.index, effect.roll)
  }
  return retell(rules, log, picked)
}

/** Everything that followed from a roll, at any remove. */
export function consequencesOf(
  rules: Rulebook,
  log: Log,
  { roll, index: from }: Found,
  seen: SeenCause,
): Link[] {
  const picked: Picked = new Map()
  const causes = new Set<number | undefined>([roll.roll])
  // These sum up several rolls, so they name none as their cause.
  const summary =
    partOf(rules, roll) === 'ranking' ? 'helm-ordered' : roll.ship === undefined && 'planet-formed'
  const events = log.entries[from]?.events ?? []
  const summed = events.slice(events.indexOf(roll)).find(({ type }) => type === summary)
  if (summed) pick(picked, from, summed)

  for (let index = from; index < log.entries.length; index++) {
    for (const event of log.entries[index]?.events ?? []) {
      if (!causes.has(seen(event.cause))) continue
      if (event.type === 'rolled') causes.add(event.roll)
      pick(picked, index, event)
    }
  }
  return retell(rules, log, picked)
}

function retell(rules: Rulebook, log: Log, picked: Picked): Link[] {
  const links: Link[] = []
  for (const [index, events] of [...picked].sort(([a], [b]) => a - b)) {
    const entry = log.entries[index]
    if (!entry) continue
    playThrough(rules, stateAfter(log, index), entry, (moment, event) => {
      const sentence = events.has(event) && tellEvent(moment, event)
      if (sentence)
        links.push({
          entry: entry.n,
          ...('roll' in event && { roll: event.roll }),
          text: textOf(sentence.parts),
        })
    })
  }
  return links
}
