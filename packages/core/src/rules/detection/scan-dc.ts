import type { Ship, State } from '@aerobrake/events'
import type { ActionHooks } from '../../engine/rule/action.ts'
import { itemsKnown, itemsToLearn } from '../../engine/seats/scans.ts'
import { shipOf } from '../../engine/ships/fleet.ts'
import { scan } from '../crew/science-officer/scan.ts'

/** Makes scans harder, until nothing is left to learn. A side then sees the DC, which would show how the system is faring. */
export const raisesScans =
  (by: (state: State, ship: Ship, target: Ship) => number): NonNullable<ActionHooks['raisesDc']> =>
  ({ state, ship }, { type, family = type }, command) => {
    if (family !== scan.name || !('target' in command) || !command.target) return 0
    const target = shipOf(state, command.target)
    return itemsKnown(state, ship.side, target.id) < itemsToLearn(target) ? by(state, ship, target) : 0
  }
