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
import { isRefusal, type Refusal, refusal } from '../play/refusal.ts'
import { enemiesOf, findEnemy } from '../ships/fleet.ts'
import { RANGE_INCREMENT, rangePenalty } from '../ships/range.ts'
import { type Bearing, bearingOn, quadrantsOnImpact } from './bearing.ts'
import { whyNotReady } from './mounts.ts'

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
  /** It is fired in a flyby, as if from the next hex. */
  readonly flyby: boolean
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
  const weapon = ship.stats.weapons.find(({ id }) => id === shot.weapon)
  if (!weapon) {
    const ids = ship.stats.weapons.map(({ id }) => id)
    const hint = ids.length ? `; ${suggest(shot.weapon, ids)}` : '.'
    return refusal('unknown-weapon', `${ship.name} has no weapon ${quote(shot.weapon)}${hint}`)
  }
  const target = whyNotReady(ship, weapon) ?? findEnemy(state, ship, shot.target)
  if (isRefusal(target)) return target

  const bearing = bearingOn(ship, target)
  const aim = lay(weapon, bearing, into)
  if (typeof aim === 'string') return REFUSALS[aim](weapon, bearing, into)
  if (!shot.quadrant) return aim
  if (aim.quadrants.includes(shot.quadrant)) return { ...aim, quadrants: [shot.quadrant] }
  const open = aim.quadrants.join(' or ')
  return refusal('illegal-choice', `From here a shot strikes ${target.name}'s ${open} quadrant.`)
}

/** Every shot that a ship could take now, by target and then by weapon. */
export function everyAim(state: State, ship: Ship, into?: Arc): Aim[] {
  const ready = ship.stats.weapons.filter((weapon) => !whyNotReady(ship, weapon))
  const aims: Aim[] = []
  for (const enemy of enemiesOf(state, ship)) {
    const bearing = bearingOn(ship, enemy)
    for (const weapon of ready) {
      const aim = lay(weapon, bearing, into)
      if (typeof aim !== 'string') aims.push(aim)
    }
  }
  return aims
}

/** Lays a weapon on a ship, or names what is in the way. */
export function lay(weapon: Weapon, bearing: Bearing, into?: Arc): Aim | keyof typeof REFUSALS {
  const { from, target, hexes, arcs, flyby } = bearing
  const mount = weapon.arc
  const covers = (arc: Arc) => mount === arc || mount === 'turret'
  if (!canTarget(weapon, target)) return 'tooSmall'
  if (into && !covers(into)) return 'otherMount'
  if (flyby && covers(flyby) && (into ?? flyby) === flyby)
    return { weapon, target, arc: flyby, settlesArc: false, modifiers: [], quadrants: ARCS, flyby: true }
  if (hexes > reachOf(weapon)) return 'tooFar'

  const open = into ? arcs.filter((arc) => arc === into) : arcs
  const direct = open.find(covers)
  const arc = direct ?? (weapon.broadArc ? open.find((each) => areNeighbours(mount, each)) : undefined)
  if (!arc) return 'otherArc'
  const range = rangePenalty(weapon.range, hexes)
  return {
    weapon,
    target,
    arc,
    // A turret needs no arc, except in a broadside.
    settlesArc: arcs.length > 1 && (mount !== 'turret' || into !== undefined),
    modifiers: direct ? [range] : [range, BROAD_ARC],
    quadrants: weapon.tracking ? quadrantsOnImpact(from, target) : arcsToward(target, from),
    flyby: false,
  }
}

const REFUSALS = {
  tooSmall: (_: Weapon, { target }: Bearing) =>
    refusal('illegal-target', `${target.name} is too small for a capital weapon.`),
  otherMount: (weapon: Weapon, _: Bearing, into?: Arc) =>
    refusal('illegal-choice', `${weapon.id} is not in the ${into} arc.`),
  tooFar: (weapon: Weapon, { target, hexes }: Bearing) =>
    refusal(
      'illegal-target',
      `${target.name} is ${hexes} hexes away, and ${weapon.id} reaches ${reachOf(weapon)}.`,
    ),
  otherArc(weapon: Weapon, { target, arcs, settled }: Bearing, into?: Arc) {
    const where = `${settled ? 'has been fired on from' : 'is in'} the ${arcs.join(' and ')} arc`
    return refusal('illegal-target', `${target.name} ${where}, and ${weapon.id} fires ${into ?? weapon.arc}.`)
  },
}
