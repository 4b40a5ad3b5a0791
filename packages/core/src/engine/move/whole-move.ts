import { takeAction } from '../action/take-action.ts'
import type { Refusal } from '../refusal.ts'
import type { ActionCommand, AnyAction } from '../rule/action.ts'
import { ENGINE, type Play } from '../rule/play.ts'
import { isActive, shipOf } from '../ships/fleet.ts'
import { STAY } from './helm.ts'
import { makeMove } from './move.ts'

/** Takes an action that is also the ship's move. If the action does not move the ship, it stays where it is. */
export function takeWholeMove(play: Play, action: AnyAction, command: ActionCommand): Refusal | undefined {
  const refused = takeAction(play, action, command)
  if (refused) return refused
  const ship = shipOf(play.state, command.ship)
  if (ship.flown === null && isActive(ship))
    makeMove(play, ship, { rule: ENGINE.fly, allowance: STAY, path: '' })
  return undefined
}
