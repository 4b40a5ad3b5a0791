import { type EventOf, type GameEvent, listed, shipName } from '@aerobrake/events'
import { type Sentence, say } from './line.ts'
import type { Moment } from './moment.ts'
import { tellingOf } from './telling.ts'

export function tellNote(moment: Moment, event: EventOf<'noted'>, inLine: boolean): Sentence | undefined {
  if (isOfWait(moment, event)) return tellWaitEnd(moment, event)
  const { weapon, target } = moment.landing ?? {}
  const own = moment.rules.words
    .get(event.rule)
    ?.note?.(tellingOf(moment, { ...event, weapon, target }), event.note)
  if (own) return say('note', `${own}.`)
  const name = shipName(moment.state, event.ship)
  const note = withTargetNamed(moment, event.note)
  return say('note', inLine || !name || note.includes(name) ? `${note}.` : `${name}: ${note}.`)
}

/** A logged note may end with a ship's name as it is stored, which several ships can share. */
function withTargetNamed({ state, events, at, landing }: Moment, note: string): string {
  const fits = state.roster
    .flatMap((id) => state.ships[id] ?? state.contacts[id] ?? [])
    .filter(({ name }) => note.endsWith(` ${name}`))
    .sort((a, b) => b.name.length - a.name.length)
  const [first] = fits
  if (!first) return note
  const namesakes = fits.filter(({ name }) => name === first.name)
  // A projectile that is lost ends just after its note, and a beam that stops has just been taken up.
  const next = events[at + 1]
  const ending =
    next?.type === 'effect-ended' && state.ships[next.ship]?.effects.find(({ id }) => id === next.effect)
  const aimedAt = ending && ending.kind === 'projectile' ? ending.target : landing?.target
  const meant = namesakes.length === 1 ? first : namesakes.find(({ id }) => id === aimedAt)
  return (
    note.slice(0, -first.name.length) + (meant ? shipName(state, meant.id) : `one ${first.name} in its path`)
  )
}

const isOfWait = ({ command }: Moment, { rule }: GameEvent): boolean =>
  command.type === 'wait' && rule === command.type

/** The notes on single ships follow the one that ends the wait, and are its reasons. Each starts with a stored name. */
function tellWaitEnd(moment: Moment, { ship, note }: EventOf<'noted'>): Sentence | undefined {
  if (ship !== undefined) return undefined
  const { state, events } = moment
  const notes = events.filter((event) => event.type === 'noted').filter((event) => isOfWait(moment, event))
  const reasons = notes.flatMap(({ ship, note }, index) => {
    const stored = state.ships[ship ?? '']?.name
    if (!stored || !note.startsWith(stored)) return ship ? note : []
    const news = note.slice(stored.length)
    return notes[index - 1]?.ship === ship ? news.trim() : shipName(state, ship) + news
  })
  return say('note', reasons.length ? `The wait ends early, because ${listed(reasons)}.` : `${note}.`)
}
