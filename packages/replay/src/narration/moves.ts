import { ahead, COMPASS, distance, ENGINE, hexName, layerName, tidyPath } from '@aerobrake/core'
import {
  capital,
  counted,
  type EventOf,
  FACINGS,
  type GameEvent,
  LAYERS,
  listed,
  sameHex,
  shipName,
  spaced,
} from '@aerobrake/events'
import { type Sentence, say } from './line.ts'
import { lastBefore, type Moment } from './moment.ts'
import { tellingOf } from './telling.ts'
import { hazardName, present } from './words.ts'

export function tellMove(moment: Moment, move: EventOf<'moved'>): Sentence | undefined {
  const { state, rules } = moment
  const { rule, hexes, position, facing, layer } = move
  const ship = shipName(state, move.ship)
  // A contact is brought up to date only as an entry ends.
  const leg =
    move.resumed && lastBefore(moment, (event) => event.type === 'moved' && event.ship === move.ship)
  const before =
    leg && leg.type === 'moved' ? leg : (state.ships[move.ship] ?? state.contacts[move.ship]?.place)
  if (move.resumed && move.from && hexes.length === 0 && before?.facing === facing) return undefined
  const hex = hexName(position)
  const far = counted(hexes.length, 'hex', 'hexes')
  const progress = progressOf(moment, move)
  const told = (text: string) => say('move', `${ship} ${text}.${progress ? ` ${progress.outlook}.` : ''}`)

  if (move.resumed && !move.from) return told(`cannot stop there, and falls back to ${hex}`)
  const { move: tell, verbs: [level, down] = ['flies', 'descends'] } = rules.words.get(rule) ?? {}
  if (tell) return told(tell(tellingOf(moment, move), move))
  if (move.path === undefined && move.flown === undefined) return told(`is moved to ${hex} (${spaced(rule)})`)

  const rise = before ? LAYERS.indexOf(before.layer) - LAYERS.indexOf(layer) : 0
  const doings = present(
    rise && `${rise > 0 ? 'climbs' : down} to ${layerName(layer)}`,
    !rise && progress?.doing,
    hexes.length
      ? `${level} ${move.resumed ? 'on ' : ''}${far} to ${hex}, facing ${COMPASS[facing]}`
      : before && before.facing !== facing && `turns to face ${COMPASS[facing]}`,
  )
  if (move.flown !== undefined && !move.resumed && isCutShort(moment, move))
    return told(listed([...doings, 'is stopped short by a hidden ship']))
  if (doings.length) return told(listed(doings))
  return layer === 'ground' ? undefined : told('holds its position')
}

export function tellHazardMove({ state }: Moment, { hazards, by }: EventOf<'hazards-moved'>): Sentence {
  const first = state.hazards?.find(({ id }) => id === hazards[0])
  const name = first ? hazardName(first) : 'hazard'
  const origin = { q: 0, r: 0 }
  const hexes = distance(origin, by)
  const way = FACINGS.find((facing) => sameHex(ahead(origin, facing, hexes), by))
  const subject = hazards.length > 1 ? `${hazards.length} ${name}s move` : `the ${name} moves`
  return say('move', `${capital(subject)} ${counted(hexes, 'hex', 'hexes')}${way ? ` ${COMPASS[way]}` : ''}.`)
}

export function tellLeaving(moment: Moment, event: EventOf<'left-map'>): Sentence {
  const { state, rules } = moment
  const telling = tellingOf(moment, { ...event, target: event.inside })
  const words = rules.words.get(event.rule)?.leave?.(telling) ?? 'leaves the map'
  return say('move', `${shipName(state, event.ship)} ${words}.`)
}

/** How a move of many rounds is getting on. Its rule counts that just before each move. */
function progressOf(moment: Moment, { ship }: EventOf<'moved'>) {
  const wordsFor = ({ rule }: GameEvent) => moment.rules.words.get(rule)?.progress
  const last = lastBefore(
    moment,
    (event) =>
      (event.type === 'moved' || (event.type === 'counted' && wordsFor(event) !== undefined)) &&
      event.ship === ship,
  )
  return last?.type === 'counted' && last.value > 0 ? wordsFor(last)?.(last.value) : undefined
}

/** The host sees the hidden ship found at once. The mover's side sees only that less was flown than it ordered. */
function isCutShort({ command, events, at }: Moment, { rule, ship, path = '' }: EventOf<'moved'>): boolean {
  if (rule === ENGINE.fly && command.type === 'fly' && command.ship === ship)
    return tidyPath(command.path).length > path.length
  const next = events[at + 1]
  return next?.type === 'effect-began' && next.effect.kind === 'hidden' && next.effect.foundBy.length > 0
}
