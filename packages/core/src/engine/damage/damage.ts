import type { EventOf, Ship } from '@aerobrake/events'
import { endEffects } from '../play/effects.ts'
import { ownSide } from '../play/status.ts'
import type { Blow } from '../rule/damage.ts'
import type { Origin, Play } from '../rule/play.ts'

/** Runs damage through the shields, whatever else absorbs it, and the hull. It is `negated` if all that passed the shields was absorbed. */
export function dealDamage(
  play: Play,
  ship: Ship,
  blow: Blow,
): { readonly hull: number; readonly negated: boolean } {
  const { rules } = play
  const { rule, cause, amount, working, by } = blow
  const quadrant = blow.quadrant && ownSide(rules, ship, blow.quadrant)
  const perPoint = blow.halvedByShields ? 2 : 1
  const soaked = quadrant ? Math.min(amount, ship.shields[quadrant] * perPoint) : 0
  const shields = Math.floor(soaked / perPoint)

  let hull = amount - soaked
  let stopped: EventOf<'damaged'>['stopped']
  for (const absorbs of rules.hooks('absorbs')) {
    const absorbed = hull > 0 && absorbs(play, ship, blow, hull)
    if (!absorbed || absorbed.amount <= 0) continue
    const taken = Math.min(hull, absorbed.amount)
    hull -= taken
    if (absorbed.rule) stopped = [...(stopped ?? []), { rule: absorbed.rule, amount: taken }]
  }
  play.emit({
    type: 'damaged',
    rule,
    cause,
    ship: ship.id,
    by,
    amount,
    working,
    quadrant,
    shields,
    hull,
    stopped,
  })
  if (hull === 0) return { hull, negated: amount > soaked }

  setStatus(play, ship, statusAt(ship, ship.hull), blow)
  for (const hook of rules.hooks('onHullDamage')) hook(play, ship, blow, hull)
  return { hull, negated: false }
}

/** Disabled at 0 Hull Points, and destroyed once damage exceeds twice the hull. */
export const statusAt = ({ stats }: Ship, hull: number): Ship['status'] =>
  hull > 0 ? 'active' : hull >= -stats.hull ? 'disabled' : 'destroyed'

/** A ship that is put out of action stops whatever it was doing under power. */
export function setStatus(play: Play, ship: Ship, status: Ship['status'], { rule, cause }: Origin): void {
  if (status === ship.status) return
  play.emit({ type: 'ship-changed', rule, cause, ship: ship.id, set: { status } })
  if (status === 'active') return
  const { rules } = play
  endEffects(
    play,
    ship,
    (effect) => effect.kind === 'allowance' || Boolean(rules.traitsOf(effect).needsPower),
    cause,
  )
  for (const hook of rules.hooks('onPutOut')) hook(play, ship, cause)
}
