import type { EventOf, Facing } from '@aerobrake/events'
import { LAYERS } from '@aerobrake/events'
import { counted, hexName, layerName, listed, present, spaced } from '../words.ts'
import { type Sentence, say } from './line.ts'
import { type Scene, shipName } from './scene.ts'

export const COMPASS: Record<Facing, string> = {
  n: 'north',
  ne: 'northeast',
  se: 'southeast',
  s: 'south',
  sw: 'southwest',
  nw: 'northwest',
}

export function tellMove({ state }: Scene, move: EventOf<'moved'>): Sentence | undefined {
  const { rule, hexes, position, facing, layer } = move
  const ship = shipName(state, move.ship)
  const before = state.ships[move.ship] ?? state.contacts[move.ship]?.place
  const hex = hexName(position)
  const far = counted(hexes.length, 'hex', 'hexes')
  const told = (text: string) => say('move', `${ship} ${text}.`)

  switch (rule) {
    case 'starting-position':
      return told(`starts at ${hex}, facing ${COMPASS[facing]}`)
    case 'wind-drift':
      return told(`drifts to ${hex}`)
    case 'tractor-beam':
      return told(`is dragged ${far} by a tractor beam, to ${hex}`)
    case 'landing':
      return told(`lands at ${hex}`)
    case 'crash':
      return told(`crashes at ${hex}`)
    case 'lift-off':
      return told(before?.layer === 'ground' ? 'lifts off' : `climbs on, in ${layerName(layer)}`)
  }
  if (move.flown === undefined) return told(`is moved to ${hex} (${spaced(rule)})`)

  const rise = before ? LAYERS.indexOf(before.layer) - LAYERS.indexOf(layer) : 0
  const doings = present(
    rise && `${rise > 0 ? 'climbs' : rule === 'coast' ? 'sinks' : 'descends'} to ${layerName(layer)}`,
    hexes.length
      ? `${rule === 'coast' ? 'coasts' : 'flies'} ${far} to ${hex}, facing ${COMPASS[facing]}`
      : before && before.facing !== facing && `turns to face ${COMPASS[facing]}`,
  )
  if (doings.length) return told(listed(doings))
  return layer === 'ground' ? undefined : told('holds its position')
}

/** Of all that rules count, only a climb and a patch are progress that a player is waiting on. */
export function tellCount(
  { state }: Scene,
  { ship, counter, value }: EventOf<'counted'>,
): Sentence | undefined {
  if (value === 0) return undefined
  if (counter.startsWith('patch:')) return say('note', 'The patch needs more work.')
  return counter === 'climb'
    ? say('move', `${shipName(state, ship)} is climbing, with ${counted(value, 'round')} to the next layer.`)
    : undefined
}
