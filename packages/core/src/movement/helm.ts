import type { Allowance, Ship, State } from '@aerobrake/events'
import { whyNotLiftOff } from '../planets/climb.ts'
import { effectOf } from '../play/effects.ts'
import { type Refusal, refusal } from '../play/refusal.ts'
import { ableCrew, isUndercrewed, pilotOf } from '../ships/crew.ts'
import { isActive, isAfloat, isLanded, shipOf } from '../ships/fleet.ts'
import { handlingOf } from '../ships/status.ts'
import { holderOf } from '../weapons/tractor-beam.ts'

export const STAY: Allowance = { hexes: 0 }

export function fullMove(ship: Ship): Allowance {
  const { speed, turnDistance } = handlingOf(ship)
  return { hexes: speed, turnDistance }
}

export const halfSpeed = (ship: Ship): number => Math.floor(handlingOf(ship).speed / 2)

const isYetToMove = (ship: Ship): boolean => ship.flown === null && isAfloat(ship)

export const yetToMove = (state: State): Ship[] =>
  state.helmOrder.map((id) => shipOf(state, id)).filter(isYetToMove)

export const nextToMove = (state: State): string | undefined =>
  state.helmOrder.find((id) => isYetToMove(shipOf(state, id)))

export const whyHeld = (state: State, ship: Ship): Refusal | undefined =>
  holderOf(state, ship) && refusal('cannot-act', `${ship.name} is held in a tractor beam.`)

/** Why a ship cannot leave its hex or its layer under its own power, if it cannot. */
export function whyPinned(state: State, ship: Ship): Refusal | undefined {
  if (handlingOf(ship).flatFooted)
    return refusal('cannot-act', `${ship.name} is ${isLanded(ship) ? 'on the ground' : 'still lifting off'}.`)
  return whyHeld(state, ship)
}

/** Whether anybody aboard has a choice to make on the ship's turn. If not, the engine moves it. */
export function hasHelm(ship: Ship): boolean {
  if (!isActive(ship) || isUndercrewed(ship)) return false
  if (isLanded(ship)) return pilotOf(ship) !== undefined && !whyNotLiftOff(ship)
  if (handlingOf(ship).flatFooted) return false
  return pilotOf(ship) !== undefined || (ship.orders.glide && ableCrew(ship).length > 0)
}

/** It has a pilot, or somebody has glided. */
const isSteered = (ship: Ship): boolean =>
  pilotOf(ship) !== undefined || effectOf(ship, 'allowance') !== undefined

/** A landed ship, or one that could only glide, need not be told to stay where it is. */
export const mustMove = (ship: Ship): boolean => hasHelm(ship) && !isLanded(ship) && isSteered(ship)

/** Whether a ship may do more than stay where it is. */
export const isUnderWay = (state: State, ship: Ship): boolean => isSteered(ship) && !whyPinned(state, ship)

/** What `fly` may spend: what the pilot's action left, or else a full move. */
export const allowanceOf = (state: State, ship: Ship): Allowance =>
  isUnderWay(state, ship) ? (effectOf(ship, 'allowance')?.allowance ?? fullMove(ship)) : STAY

export function whyNotItsTurn(state: State, ship: Ship): Refusal | undefined {
  if (state.turn === ship.id) return undefined
  if (ship.flown !== null) return refusal('not-your-turn', `${ship.name} has already moved this round.`)
  return refusal(
    'not-your-turn',
    `It is not ${ship.name}'s turn${state.turn ? `: ${shipOf(state, state.turn).name} moves first` : ''}.`,
  )
}
