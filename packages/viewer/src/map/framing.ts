import { distance } from '@aerobrake/core'
import type { GameEvent, Hex } from '@aerobrake/events'
import { clamp } from '../svg/point.ts'
import { onPlane, type View, type Viewport, viewOver } from './camera.ts'
import type { Frame } from './frame.ts'
import { planetBounds } from './planet.ts'
import { hexesOf, tokensOf } from './tokens.ts'

/** A planet this many hexes from a ship is part of the fight. */
const NEAR = 15
/** Hex radii in pixels. Following a ship never zooms out past the least to take in the others. */
const LEAST_FOLLOWING_HEX = 4.5
const LARGEST_HEX = 26

/** The ship that an event makes part of this round's fight, even if it is now a wreck. */
function drawnIn(event: GameEvent): string | undefined {
  if (event.type === 'rolled') return event.target
  return event.type === 'ship-changed' && event.set.status ? event.ship : undefined
}

/** The hexes that matter through the whole round, so that the view stays still while ships move. */
function fightOf({ state, events, roundEnd }: Frame, followed?: string): Hex[] {
  const tokens = [{ state, events }, roundEnd].flatMap((each) =>
    each ? tokensOf(each.state, each.events) : [],
  )
  const involved = new Set([followed, ...(roundEnd?.events ?? events).map(drawnIn)])
  const fighting = tokens.filter(({ id, status }) => status === 'active' || involved.has(id)).flatMap(hexesOf)
  const hexes = fighting.length ? fighting : tokens.flatMap(hexesOf)
  const world = state.planet ?? state.planetPlan
  if (!world) return hexes
  // A side that sees no enemy is looking for one at the planet.
  const matters =
    tokens.some(({ place }) => !place) || hexes.some((hex) => distance(hex, world.position) <= NEAR)
  return matters || hexes.length === 0 ? [...hexes, ...planetBounds(world)] : hexes
}

/** The view of the fight and the followed ship, without old wrecks. */
export function viewOfFight(viewport: Viewport, frame: Frame, followed?: string): View {
  const { center, hexSize } = viewOver(viewport, fightOf(frame, followed).map(onPlane))
  return { center, hexSize: clamp(hexSize, followed === undefined ? 0 : LEAST_FOLLOWING_HEX, LARGEST_HEX) }
}
