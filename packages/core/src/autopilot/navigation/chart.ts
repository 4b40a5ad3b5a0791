import type { Hex, Layer, PlainCommand } from '@aerobrake/events'
import type { Destination } from '../../movement/reach.ts'
import type { Bridge, Pose } from '../bridge.ts'
import { layerFor } from './altitude.ts'
import { courseFor } from './course.ts'
import { exchangeFor } from './exchange.ts'
import { tollFor } from './toll.ts'
import { localWeather } from './weather.ts'

/** What each place is worth to a ship this round, in Hull Points. */
export interface Chart {
  /** The layer to head for. */
  readonly layer: Layer
  worthOf(pose: Pose): number
  /** No facing in a hex is worth more than this, which is quick to work out. */
  ceilingAt(position: Hex): number
  /** Its best guns bear from here or, with nothing to shoot at, it points the way that it wants to go. */
  isOnTarget(pose: Pose): boolean
}

export interface Flight {
  readonly command: PlainCommand
  readonly end: Destination
  /** The worth of its end, less the toll of getting there. */
  readonly worth: number
}

/** Between equally good moves a fighting ship keeps up its speed, and none flies needless circles. */
const WAY_ON = 0.01
const FUSS = 0.025

export function chartFor(bridge: Bridge): Chart {
  const layer = layerFor(bridge)
  const course = courseFor(bridge)
  const exchange = exchangeFor(bridge)
  const weather = localWeather(bridge, layer)
  const attacking = bridge.tactic === 'fight' && bridge.foes.length > 0
  return {
    layer,
    worthOf(pose) {
      const { dealt, taken } = exchange.at(pose)
      const lost = attacking && dealt > 0 ? 0 : course.offCourse(pose)
      return dealt - taken + course.progress(pose.position) - lost - weather(pose.position)
    },
    ceilingAt: (position) => exchange.ceiling + course.progress(position),
    isOnTarget: (pose) => (attacking ? exchange.bears(pose) : course.isAhead(pose)),
  }
}

/** The best of the moves that the ship is allowed now. */
export function bestFlight(bridge: Bridge, chart: Chart): Flight | undefined {
  const { seat, ship, opposed, tactic } = bridge
  const flightsTo = (layer: Layer) => seat.legalCommands({ ship: ship.id, type: 'fly', layer })[0]
  const { command, moves = [] } = flightsTo(chart.layer) ?? flightsTo(ship.layer) ?? {}
  if (command?.type !== 'fly') return undefined

  const toll = tollFor(bridge, command.layer ?? ship.layer)
  const wayOn = opposed && tactic === 'fight' ? WAY_ON : -WAY_ON
  let end: Destination | undefined
  let most = Number.NEGATIVE_INFINITY
  for (const move of moves) {
    const turns = move.path.length - move.hexes
    const cost = toll(move) + FUSS * turns - wayOn * move.hexes
    if (chart.ceilingAt(move.position) - cost <= most) continue
    const worth = chart.worthOf(move) - cost
    if (worth <= most) continue
    end = move
    most = worth
  }
  return end && { command: { ...command, path: end.path }, end, worth: most }
}
