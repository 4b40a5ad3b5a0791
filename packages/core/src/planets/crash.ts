import { isGasGiant, type Ship } from '@aerobrake/events'
import { callForPiloting } from '../checks/called-check.ts'
import { scoreCritical } from '../combat/criticals.ts'
import { dealDamage, setStatus } from '../combat/damage.ts'
import { effectOf, endEffect, endEffects } from '../play/effects.ts'
import type { Origin, Play } from '../play/play.ts'
import { rollDice } from '../play/roll.ts'
import { isActive, isAfloat } from '../ships/fleet.ts'
import { breachHull } from './breach.ts'
import { forgetClimb } from './climb.ts'

const CRASH_D6 = {
  diminutive: 3,
  tiny: 4,
  small: 5,
  medium: 6,
  large: 6,
  huge: 9,
  gargantuan: 12,
  colossal: 16,
  supercolossal: 20,
}
const SOFTENING_DC = 25

/** Puts a ship on the ground as its whole move. */
export function touchDown(play: Play, ship: Ship, { rule, cause }: Origin): void {
  const { id, position, facing } = ship
  endEffects(play, ship, ({ kind }) => kind === 'cover' || kind === 'allowance', cause)
  forgetClimb(play, ship)
  play.emit({
    type: 'moved',
    rule,
    cause,
    ship: id,
    from: position,
    hexes: [],
    position,
    facing,
    layer: 'ground',
    flown: ship.flown ?? 0,
  })
}

/** A crash deals dice by size and 1d6 criticals, the first always a major breach. A pilot may halve both. */
export function crash(play: Play, ship: Ship, cause?: number): void {
  if (play.state.planet && isGasGiant(play.state.planet)) {
    setStatus(play, ship, 'destroyed', { rule: 'crushed', cause })
    return
  }
  endEffect(play, ship, effectOf(ship, 'hidden'), cause)
  touchDown(play, ship, { rule: 'crash', cause })
  const check = isActive(ship)
    ? callForPiloting(play, ship, { rule: 'crash-check', dc: SOFTENING_DC, cause })
    : undefined
  const softened = (amount: number) => (check?.success ? Math.max(1, Math.floor(amount / 2)) : amount)

  const impact = check?.roll ?? cause
  const damage = rollDice(play, {
    rule: 'crash-damage',
    cause: impact,
    ship,
    count: CRASH_D6[ship.stats.size],
    sides: 6,
  })
  const criticals = rollDice(play, { rule: 'crash-criticals', cause: impact, ship, sides: 6 })
  const { hull } = dealDamage(play, ship, {
    rule: 'crash',
    cause: damage.roll,
    amount: softened(damage.total),
    working: check?.success ? `half of ${damage.total}` : undefined,
    skipsThresholds: true,
  })

  breachHull(play, ship, 'major-breach', criticals.roll)
  for (let scored = 1; scored < softened(criticals.total) && isAfloat(ship); scored++) {
    scoreCritical(play, ship, { cause: criticals.roll, hullDamage: hull })
  }
}
