import { ARCS, type Arc, type Ship, totalShields } from '@aerobrake/events'
import type { Origin, Play } from '../rule/play.ts'

/** How many Shield Points a ship is short of its maximum. */
export const shieldsMissing = ({ stats, shields }: Ship): number =>
  Math.max(0, stats.shields - totalShields(shields))

/** Gives Shield Points back, the weakest quadrant first, up to the ship's maximum. */
export function regainShields(play: Play, ship: Ship, points: number, { rule, cause }: Origin): void {
  const regained = Math.min(points, shieldsMissing(ship))
  if (regained <= 0) return
  const shields = { ...ship.shields }
  const weakest = () => ARCS.reduce((lowest: Arc, arc) => (shields[arc] < shields[lowest] ? arc : lowest))
  for (let left = regained; left > 0; left--) shields[weakest()]++
  play.emit({ type: 'ship-changed', rule, cause, ship: ship.id, set: { shields } })
}
