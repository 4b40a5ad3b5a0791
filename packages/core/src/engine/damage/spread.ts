import type { Arc, Ship } from '@aerobrake/events'
import type { Blow } from '../rule/damage.ts'
import type { Play } from '../rule/play.ts'
import { dealDamage } from './damage.ts'

const CLOCKWISE: readonly Arc[] = ['forward', 'starboard', 'aft', 'port']

/** A quarter to each quadrant. Spare points go forward and then clockwise, one each. */
export const spreadOf = (amount: number): (readonly [Arc, number])[] =>
  CLOCKWISE.map((arc, index) => [arc, Math.floor(amount / 4) + Number(index < amount % 4)])

/** Deals damage to all four quadrants. What passes their shields goes on as one blow, so the Damage Threshold is tested once. */
export function dealSpread(
  play: Play,
  ship: Ship,
  blow: Omit<Blow, 'quadrant'>,
): ReturnType<typeof dealDamage> {
  let left = blow.amount
  for (const [quadrant, share] of spreadOf(blow.amount)) {
    const amount = Math.min(share, ship.shields[quadrant])
    if (amount > 0) dealDamage(play, ship, { ...blow, amount, quadrant })
    left -= amount
  }
  return left > 0 ? dealDamage(play, ship, { ...blow, amount: left }) : { hull: 0, negated: false }
}
