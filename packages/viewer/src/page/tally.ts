import { rulesNamed } from '@aerobrake/core'
import {
  capital,
  distinctNames,
  remembered,
  type Ship,
  type State,
  spaced,
  workingCopy,
} from '@aerobrake/events'
import { type Chronicle, leadingTo, type Moment, momentAt } from './chronicle.ts'
import { applySeen } from './frames.ts'

/** Shield Points and Hull Points lost. */
export interface Loss {
  readonly hull: number
  readonly shields: number
}

/** One piece of damage. */
export interface Blow extends Loss {
  readonly moment: Moment
  /** Its place among its entry's events. */
  readonly event: number
  readonly ship: string
  /** The id of the ship that dealt it, or else the rule's name. */
  readonly source: { readonly ship: string } | { readonly rule: string }
  /** It took the ship's last Hull Point. */
  readonly finishing: boolean
}

interface Fall {
  readonly status: Ship['status']
  readonly moment: Moment
}

/** What a battle came to, as far as its log shows. Nothing that a rewind undid is in it. */
export interface Tally {
  readonly end: State
  readonly blows: readonly Blow[]
  /** The ships that are out of action at the end, and how they came to be. */
  readonly fallen: ReadonlyMap<string, readonly Fall[]>
  /** The name of each ship, even one that has left. */
  readonly names: ReadonlyMap<string, string>
  readonly ending?: Moment
}

const tallies = new WeakMap<Chronicle, Tally>()

export const tallyOf = (chronicle: Chronicle): Tally => remembered(tallies, chronicle, () => count(chronicle))

function count(chronicle: Chronicle): Tally {
  const end = workingCopy(chronicle.start)
  const { rules } = rulesNamed(end.houseRules)
  const blows: Blow[] = []
  const fallen = new Map<string, Fall[]>()
  const names = new Map(Object.values({ ...end.ships, ...end.contacts }).map(({ id, name }) => [id, name]))
  let ending: Moment | undefined
  for (const moment of leadingTo(momentAt(chronicle, chronicle.last))) {
    for (const [at, event] of moment.events.entries()) {
      if (event.type === 'damaged') {
        const { ship, by, rule, hull, shields } = event
        const had = (end.ships[ship] ?? end.contacts[ship]?.defenses)?.hull ?? 0
        const source = by ? { ship: by } : { rule: rules.words.get(rule)?.name ?? spaced(rule) }
        const finishing = had > 0 && hull >= had
        blows.push({ moment, event: moment.offset + at, ship, source, hull, shields, finishing })
      } else if (event.type === 'ship-changed' && event.set.status === 'active') fallen.delete(event.ship)
      else if (event.type === 'ship-changed' && event.set.status)
        fallen.set(event.ship, [...(fallen.get(event.ship) ?? []), { status: event.set.status, moment }])
      else if (event.type === 'ship-added') names.set(event.added.id, event.added.name)
      else if (event.type === 'sighted') names.set(event.contact.id, event.contact.name)
      else if (event.type === 'combat-ended') ending = moment
      applySeen(end, event)
    }
  }
  // Like-named ships are told apart as in the story.
  const ships = Array.from(names, ([id, name]) => ({ id, name }))
  const distinct = distinctNames(ships)
  for (const [index, { id, name }] of ships.entries()) names.set(id, distinct[index] ?? name)
  return { end, blows, fallen, names, ending }
}

export const pointsOf = ({ hull, shields }: Loss): number => hull + shields

export const nameOf = ({ names }: Tally, ship: string): string => names.get(ship) ?? ship

/** A link may give a ship's name in place of its id. */
export const idOf = ({ names }: Tally, called: string): string =>
  names.has(called)
    ? called
    : ([...names].find(([, name]) => name.toLowerCase() === called.toLowerCase())?.[0] ?? called)

/** Losses by what dealt them, the greatest first. */
export function bySource(tally: Tally, blows: readonly Blow[]): (Loss & { key: string; name: string })[] {
  const totals = new Map<string, Loss & { key: string; name: string }>()
  for (const { source, hull, shields } of blows) {
    const key = JSON.stringify(source)
    const name = 'ship' in source ? nameOf(tally, source.ship) : capital(source.rule)
    const total = totals.get(key) ?? { hull: 0, shields: 0 }
    totals.set(key, { key, name, hull: total.hull + hull, shields: total.shields + shields })
  }
  return [...totals.values()].filter(pointsOf).sort((a, b) => pointsOf(b) - pointsOf(a))
}

/** The blow that took the most points. Of equals, it is the first. */
export const worstOf = (blows: readonly Blow[]): Blow | undefined =>
  blows.filter(pointsOf).sort((a, b) => pointsOf(b) - pointsOf(a))[0]

export const MOST_DECISIVE = 5

/**
 * The blows that took a ship's last Hull Point, the latest first, and then those that took the most hull from a ship
 * that still had some.
 */
export function decisiveOf({ blows }: Tally): Blow[] {
  const finished = new Set<string>()
  const telling = blows.filter(({ ship, hull, finishing }) => {
    const counts = finishing || (hull > 0 && !finished.has(ship))
    if (finishing) finished.add(ship)
    return counts
  })
  return [
    ...telling.filter(({ finishing }) => finishing).reverse(),
    ...telling.filter(({ finishing }) => !finishing).sort((a, b) => b.hull - a.hull),
  ].slice(0, MOST_DECISIVE)
}

/** Whether damage that the log shows ended the battle, and not an escape, the GM, or a blow out of this side's sight. */
export function isDecidedByBlows({ end: { outcome }, fallen, blows }: Tally): boolean {
  const finished = new Set(blows.filter(({ finishing }) => finishing).map(({ ship }) => ship))
  const isFoughtOut = outcome !== undefined && outcome.result !== 'called' && outcome.result !== 'escape'
  return isFoughtOut && fallen.size > 0 && [...fallen.keys()].every((ship) => finished.has(ship))
}
