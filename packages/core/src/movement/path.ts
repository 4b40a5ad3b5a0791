import type { Allowance, Hex } from '@aerobrake/events'
import { add, rotate, sixths } from '../hex/geometry.ts'

/** A path so far, as seen by a ship that starts at 0,0 facing n. */
export interface Flight {
  readonly hex: Hex
  /** Clockwise turns from the starting facing. */
  readonly heading: number
  readonly flown: number
  /** Hexes since the last turn. */
  readonly straight: number
  readonly turns: number
  /** Turns since the last hex. */
  readonly lastTurns: number
  /** It is taking its free choice of facing, so it can fly no further. */
  readonly spinning: boolean
}

export const TAKE_OFF: Flight = {
  hex: { q: 0, r: 0 },
  heading: 0,
  flown: 0,
  straight: 0,
  turns: 0,
  lastTurns: 0,
  spinning: false,
}
const TURNS_PER_HEX = 2
const NORTH = { q: 0, r: -1 }

const hexes = (count: number): string => `${count} ${count === 1 ? 'hex' : 'hexes'}`

const turnRule = ({ turnDistance }: Allowance): string =>
  turnDistance === undefined
    ? 'this move allows no turns'
    : `it must fly ${hexes(turnDistance)} before each turn`

/** A flight after one more letter of its path, or why it cannot take that letter. */
export function extend(flight: Flight, letter: string, allowance: Allowance): Flight | string {
  const { hex, heading, flown, straight, turns, lastTurns, spinning } = flight
  if (letter === 'F') {
    if (spinning) return turnRule(allowance)
    if (flown >= allowance.hexes) return `this move allows ${hexes(allowance.hexes)}`
    const next = add(hex, rotate(NORTH, heading + (allowance.course ?? 0)))
    return { hex: next, heading, flown: flown + 1, straight: straight + 1, turns, lastTurns: 0, spinning }
  }
  const earned = allowance.turnDistance !== undefined && straight >= allowance.turnDistance
  if (!earned && allowance.finish !== 'any-facing') return turnRule(allowance)
  const next = sixths(heading + (letter === 'R' ? 1 : -1))
  return {
    hex,
    heading: next,
    flown,
    straight: 0,
    turns: turns + 1,
    lastTurns: lastTurns + 1,
    spinning: !earned,
  }
}

/** The turns still open to a ship with turn distance 0. Negative while it owes hexes for turns already made. */
export const turnsInHand = ({ flown, turns }: Flight): number => TURNS_PER_HEX * flown - turns

/** Why a flight cannot stop here, if it cannot. */
export function whyNotStop(flight: Flight, allowance: Allowance): string | undefined {
  const free = allowance.finish === 'any-facing' ? flight.lastTurns : 0
  return allowance.turnDistance === 0 && turnsInHand(flight) + free < 0
    ? 'it may turn only twice for each hex flown'
    : undefined
}

export const finalHeading = (flight: Flight, { finish }: Allowance): number =>
  flight.heading + (finish === 'about' ? 3 : 0)

/** Follows a path, giving the flight after each letter, or why the path is illegal. */
export function follow(path: string, allowance: Allowance): Flight[] | string {
  const flights: Flight[] = []
  let flight = TAKE_OFF
  for (const letter of path) {
    const next = extend(flight, letter, allowance)
    if (typeof next === 'string') return `${next} (letter ${flights.length + 1})`
    flights.push(next)
    flight = next
  }
  return whyNotStop(flight, allowance) ?? flights
}
