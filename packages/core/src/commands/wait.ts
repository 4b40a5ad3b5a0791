import type { CommandOf, GameEvent, Ship, State } from '@aerobrake/events'
import { proceed } from '../machine/proceed.ts'
import { holdStill } from '../movement/fly.ts'
import { isUnderWay, whyPinned } from '../movement/helm.ts'
import { layerAbove } from '../planets/altitude.ts'
import { isLiftingOff } from '../planets/climb.ts'
import { note } from '../play/effects.ts'
import type { Play } from '../play/play.ts'
import { isRefusal, type Refusal, refusal } from '../play/refusal.ts'
import { isUndercrewed } from '../ships/crew.ts'
import { findShip, isActive, isLanded, shipOf } from '../ships/fleet.ts'
import { turnKey } from './host.ts'
import { newsIn } from './wait-news.ts'

const WAIT = { rule: 'wait' }

/** Plays rounds in which nobody acts, this one first. Hazards still roll, and it stops when something needs a decision. */
export function wait(play: Play, { rounds, climb = [] }: CommandOf<'wait'>): Refusal | undefined {
  const { state, events } = play
  for (const id of climb) {
    const ship = findShip(state, id)
    const refused = isRefusal(ship) ? ship : whyNotClimb(state, ship)
    if (refused) return refused
  }

  const lastRound = state.round + rounds - 1
  const hasTimeLeft = () => state.phase !== 'ended' && state.round <= lastRound
  while (hasTimeLeft()) {
    const seen = events.length
    const stuck = passQuietly(play, climb)
    if (stuck) return stuck
    if (hasTimeLeft() && stopForNews(play, events.slice(seen), climb)) break
  }
  turnKey(play)
  return undefined
}

function whyNotClimb(state: State, ship: Ship): Refusal | undefined {
  const cannot = (why: string) => refusal('cannot-act', `${ship.name} cannot climb: ${why}.`)
  if (ship.layer === 'space') return refusal('illegal-layer', `${ship.name} is already in space.`)
  if (!isActive(ship)) return cannot(`it is ${ship.status}`)
  if (isLanded(ship)) return cannot('it must lift off first')
  if (isUndercrewed(ship)) return cannot('it has too few crew')
  if (isLiftingOff(ship) || isUnderWay(state, ship)) return undefined
  return whyPinned(state, ship) ?? cannot('it has no pilot')
}

/** Takes the order of play to the next place where it would wait for a command. */
function passQuietly(play: Play, climb: readonly string[]): Refusal | undefined {
  const { state } = play
  if (state.turn === null) {
    proceed(play, 'advance')
    return undefined
  }
  const ship = shipOf(state, state.turn)
  const climbs = climb.includes(ship.id) && !whyNotClimb(state, ship)
  const stuck = holdStill(play, ship, climbs ? layerAbove(ship) : ship.layer)
  if (!stuck) proceed(play, 'moved')
  return stuck
}

/** Every side learns that the wait is over. Only a ship's own side learns that the ship is why. */
function stopForNews(play: Play, events: readonly GameEvent[], climb: readonly string[]): boolean {
  const news = newsIn(play.state, events, climb)
  if (news.length === 0) return false
  note(play, undefined, WAIT, 'The wait ends early: somebody has a decision to make')
  for (const { ship, text } of news) note(play, ship, WAIT, `${ship.name} ${text}`)
  return true
}
