import { counted, type EventOf, LAYERS, spaced } from '@aerobrake/events'
import { type Sentence, say } from './line.ts'
import { lastBefore, type Moment } from './moment.ts'
import { shipName } from './names.ts'
import { COMPASS, hexName, layerName, listed, present } from './words.ts'

export function tellMove(moment: Moment, move: EventOf<'moved'>): Sentence | undefined {
  const { state } = moment
  const { rule, hexes, position, facing, layer } = move
  const ship = shipName(state, move.ship)
  const before = state.ships[move.ship] ?? state.contacts[move.ship]?.place
  const hex = hexName(position)
  const far = counted(hexes.length, 'hex', 'hexes')
  const left = climbLeft(moment, move)
  const outlook = left ? ` The next layer is ${counted(left, 'round')} away.` : ''
  const told = (text: string) => say('move', `${ship} ${text}.${outlook}`)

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
    !rise && left && 'climbs on',
    hexes.length
      ? `${rule === 'coast' ? 'coasts' : 'flies'} ${far} to ${hex}, facing ${COMPASS[facing]}`
      : before && before.facing !== facing && `turns to face ${COMPASS[facing]}`,
  )
  if (isCutShort(moment, move)) return told(listed([...doings, 'is stopped short by a hidden ship']))
  if (doings.length) return told(listed(doings))
  return layer === 'ground' ? undefined : told('holds its position')
}

/** The rounds to the next layer, if this move is part of a climb. They are counted just before the move. */
function climbLeft(moment: Moment, { ship }: EventOf<'moved'>): number {
  const last = lastBefore(
    moment,
    (event) =>
      (event.type === 'moved' || (event.type === 'counted' && event.counter === 'climb')) &&
      event.ship === ship,
  )
  return last?.type === 'counted' ? last.value : 0
}

/** The host sees the hidden ship found at once. The mover's side sees only that less was flown than it ordered. */
function isCutShort({ command, events, at }: Moment, { rule, ship, path = '' }: EventOf<'moved'>): boolean {
  if (rule === 'fly' && command.type === 'fly' && command.ship === ship)
    return command.path.replaceAll(' ', '').length > path.length
  const next = events[at + 1]
  return next?.type === 'effect-began' && next.effect.kind === 'hidden' && next.effect.foundBy.length > 0
}
