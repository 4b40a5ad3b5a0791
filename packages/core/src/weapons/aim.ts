import {
  ARCS,
  type Arc,
  type Modifier,
  quote,
  type Ship,
  type State,
  sizeClass,
  suggest,
  type Weapon,
} from '@aerobrake/events'
import { arcsToward, areNeighbours } from '../hex/arcs.ts'
import { distance } from '../hex/geometry.ts'
import { counterOf, effectsOf, markOf } from '../play/effects.ts'
import { isRefusal, type Refusal, refusal } from '../play/refusal.ts'
import { findEnemy } from '../ships/fleet.ts'
import { RANGE_INCREMENT, rangePenalty } from '../ships/range.ts'
import { asRolled } from '../ships/status.ts'

const MAX_INCREMENTS = 10
const BROAD_ARC: Modifier = { source: 'broad arc', value: -2 }

/** A weapon laid on a target that it can reach. */
export interface Aim {
  readonly weapon: Weapon
  readonly target: Ship
  /** The attacker's arc that it fires into. */
  readonly arc: Arc
  /** The target lies in two arcs, and this shot settles which. */
  readonly settlesArc: boolean
  readonly modifiers: readonly Modifier[]
  /** The quadrants that it may strike. */
  readonly quadrants: readonly Arc[]
}

export const firedItem = (weapon: Weapon): string => `fired:${weapon.id}`
export const arcItem = (target: Ship, arc: Arc): string => `arc:${target.id}:${arc}`
export const shotCounter = (weapon: Weapon): string => `shots:${weapon.id}`

/** Why a weapon cannot fire at all, if it cannot. */
export function whyWeaponIsOut(ship: Ship, weapon: Weapon): Refusal | undefined {
  if (weapon.limitedFire !== undefined && counterOf(ship, shotCounter(weapon)) >= weapon.limitedFire) {
    return refusal('already-used', `${weapon.id} has no shots left.`)
  }
  if (
    weapon.tractorBeam &&
    effectsOf(ship, 'mark').some((mark) => mark.rule === 'tractor-beam' && mark.weapon === weapon.id)
  ) {
    return refusal('already-used', `${weapon.id} cannot fire while it holds a ship.`)
  }
  return undefined
}

export const canTarget = (weapon: Weapon, target: Ship): boolean =>
  weapon.class !== 'capital' || sizeClass(target.stats.size) > sizeClass('small')

/** The furthest that a weapon can fire, in hexes. */
export const reachOf = ({ range, point, line }: Weapon): number =>
  RANGE_INCREMENT[range] * (point !== undefined || line ? 1 : MAX_INCREMENTS)

export interface Shot {
  readonly weapon: string
  readonly target: string
  readonly quadrant?: Arc
}

/** Checks a shot that a gunner asks for. A broadside fires `into` one arc only. */
export function aimShot(state: State, ship: Ship, shot: Shot, into?: Arc): Aim | Refusal {
  const { weapons } = ship.stats
  const weapon = weapons.find(({ id }) => id === shot.weapon)
  if (!weapon) {
    const hint = weapons.length
      ? `; ${suggest(
          shot.weapon,
          weapons.map(({ id }) => id),
        )}`
      : '.'
    return refusal('unknown-weapon', `${ship.name} has no weapon ${quote(shot.weapon)}${hint}`)
  }
  if (ship.spent.includes(firedItem(weapon)))
    return refusal('already-used', `${weapon.id} has already fired this round.`)
  const target = whyWeaponIsOut(ship, weapon) ?? findEnemy(state, ship, shot.target)
  if (isRefusal(target)) return target
  const aim = aimAt(ship, weapon, target, into)
  if (isRefusal(aim) || !shot.quadrant) return aim
  return aim.quadrants.includes(shot.quadrant)
    ? { ...aim, quadrants: [shot.quadrant] }
    : refusal(
        'illegal-choice',
        `From here a shot strikes ${target.name}'s ${aim.quadrants.join(' or ')} quadrant.`,
      )
}

export function aimAt(ship: Ship, weapon: Weapon, target: Ship, into?: Arc): Aim | Refusal {
  if (!canTarget(weapon, target))
    return refusal('illegal-target', `${target.name} is too small for a capital weapon.`)
  const mount = weapon.arc
  if (into && mount !== into && mount !== 'turret')
    return refusal('illegal-choice', `${weapon.id} is not in the ${into} arc.`)

  const flyby = markOf(ship, 'flyby', target.id)?.arc
  if (flyby && (mount === flyby || mount === 'turret') && (!into || into === flyby)) {
    return { weapon, target, arc: flyby, settlesArc: false, modifiers: [], quadrants: ARCS }
  }

  const hexes = distance(ship.position, target.position)
  if (hexes > reachOf(weapon)) {
    return refusal(
      'illegal-target',
      `${target.name} is ${hexes} hexes away, and ${weapon.id} reaches ${reachOf(weapon)}.`,
    )
  }

  const holding = arcsToward(ship, target.position).map((arc) => asRolled(ship, arc))
  const settled = holding.length > 1 && holding.find((arc) => ship.spent.includes(arcItem(target, arc)))
  const open = (settled ? [settled] : holding).filter((arc) => !into || arc === into)
  const direct = open.find((arc) => mount === arc || mount === 'turret')
  const arc =
    direct ?? open.find((each) => weapon.broadArc && mount !== 'turret' && areNeighbours(mount, each))
  if (!arc) {
    const where = settled
      ? `has been fired on from the ${settled} arc`
      : `is in the ${holding.join(' and ')} arc`
    return refusal('illegal-target', `${target.name} ${where}, and ${weapon.id} fires ${into ?? mount}.`)
  }
  const range = rangePenalty(weapon.range, hexes)
  return {
    weapon,
    target,
    arc,
    settlesArc: holding.length > 1 && !settled && (mount !== 'turret' || into !== undefined),
    modifiers: direct ? [range] : [range, BROAD_ARC],
    quadrants: arcsToward(target, ship.position),
  }
}
