import type { Roll, Ship } from '@aerobrake/events'
import type { Check } from '../rule/check.ts'
import type { Play } from '../rule/play.ts'
import { pilotOf } from '../ships/crew.ts'
import { rollCheck } from './check.ts'
import { computerUses } from './computer.ts'

/**
 * Rolls a check that the engine calls for, such as a hazard's. It costs no action, and the ship's standing orders
 * decide whether the computer or the captain helps.
 */
export function callForCheck(play: Play, check: Check): Roll {
  for (const hook of play.rules.hooks.beforeCalledCheck) hook(play, check)
  return rollCheck(play, ordersComputer(check.ship, check.rule) ? { ...check, computer: true } : check)
}

/** Whether the standing orders spend a computer bonus on a check, and one is left. */
export const ordersComputer = (ship: Ship, rule: string): boolean =>
  ship.orders.computer.includes(rule) && computerUses(ship) > 0

/** Calls for a Piloting check from a ship's pilot. */
export const callForPiloting = (
  play: Play,
  ship: Ship,
  { rule, dc, cause, hazard }: Pick<Check, 'rule' | 'dc' | 'cause' | 'hazard'>,
): Roll => callForCheck(play, { rule, cause, ship, crew: pilotOf(ship), skill: 'piloting', dc, hazard })
