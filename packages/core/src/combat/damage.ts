import type { Arc, CriticalRow, Ship } from '@aerobrake/events'
import { beginEffect, endEffects, roundEnd } from '../play/effects.ts'
import type { Origin, Play } from '../play/play.ts'
import { isAfloat, shipsOf } from '../ships/fleet.ts'
import { asRolled } from '../ships/status.ts'
import { release } from '../weapons/tractor-beam.ts'
import { scoreCritical } from './criticals.ts'

/** Damage on its way to a ship. */
export interface Blow extends Origin {
  readonly amount: number
  /** The sum behind the amount, such as `4 x tier 4`. */
  readonly working?: string
  /** The side struck, whose shields absorb it first. Left out, it goes past the shields. */
  readonly quadrant?: Arc
  /** The Damage Threshold applies. */
  readonly meetsThreshold?: boolean
  /** The attacking ship. */
  readonly by?: string
  /** Each Shield Point soaks up two. */
  readonly halvedByShields?: boolean
  /** It scores a critical if it reaches the hull. */
  readonly critical?: boolean
  /** Where its first critical goes. */
  readonly aimedAt?: CriticalRow
  /** Its own rule rolls its criticals, so thresholds add none. */
  readonly skipsThresholds?: boolean
}

/** Runs damage through shields, the Damage Threshold and the hull, and rolls its criticals. */
export function dealDamage(
  play: Play,
  ship: Ship,
  blow: Blow,
): { readonly hull: number; readonly negated: boolean } {
  const { rule, cause, amount, working, by } = blow
  const quadrant = blow.quadrant && asRolled(ship, blow.quadrant)
  const perPoint = blow.halvedByShields ? 2 : 1
  const absorbed = quadrant ? Math.min(amount, ship.shields[quadrant] * perPoint) : 0
  const left = amount - absorbed
  const negated = Boolean(blow.meetsThreshold) && left > 0 && left <= ship.stats.damageThreshold
  const hull = negated ? 0 : left

  const passedBefore = thresholdsPassed(ship)
  const shields = Math.floor(absorbed / perPoint)
  play.emit({ type: 'damaged', rule, cause, ship: ship.id, by, amount, working, quadrant, shields, hull })
  if (hull === 0) return { hull, negated }

  setStatus(play, ship, statusAt(ship, ship.hull), blow)
  const criticals =
    (blow.skipsThresholds ? 0 : thresholdsPassed(ship) - passedBefore) + (blow.critical ? 1 : 0)
  for (let scored = 0; scored < criticals && isAfloat(ship); scored++) {
    scoreCritical(play, ship, { cause, hullDamage: hull, aimedAt: scored === 0 ? blow.aimedAt : undefined })
  }
  return { hull, negated }
}

/** A threshold is passed when total damage exceeds it, not when it lands on it. */
const thresholdsPassed = ({ hull, stats }: Ship): number =>
  Math.max(0, Math.floor((stats.hull - hull - 1) / stats.criticalThreshold))

/** Disabled at 0 Hull Points, and destroyed once damage exceeds twice the hull. */
export const statusAt = ({ stats }: Ship, hull: number): Ship['status'] =>
  hull > 0 ? 'active' : hull >= -stats.hull ? 'disabled' : 'destroyed'

/** A ship that is put out of action stops whatever it was doing under power. */
export function setStatus(play: Play, ship: Ship, status: Ship['status'], { rule, cause }: Origin): void {
  if (status === ship.status) return
  play.emit({ type: 'ship-changed', rule, cause, ship: ship.id, set: { status } })
  if (status === 'active') return
  endEffects(
    play,
    ship,
    (effect) => effect.rule === 'tractor-beam' || effect.rule === 'lift-off' || effect.kind === 'allowance',
    cause,
  )
  if (status === 'destroyed') for (const holder of shipsOf(play.state)) release(play, holder, ship, cause)
  // It starts to sink only from the next round.
  if (status === 'disabled' && play.state.planet) {
    beginEffect(play, ship, { kind: 'mark', rule: 'newly-disabled', cause, until: roundEnd(play.state) })
  }
}
