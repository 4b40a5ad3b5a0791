import type { CrewMember, Roll, Ship, State, Weapon } from '@aerobrake/events'
import { counterOf, countUp, effectOf, endEffect } from '../play/effects.ts'
import type { Play } from '../play/play.ts'
import { type Refusal, refusal } from '../play/refusal.ts'
import { bestAt, inRole } from '../ships/crew.ts'
import { isActive } from '../ships/fleet.ts'
import { systemsOf, WRECKED, worstSteps } from '../ships/systems.ts'
import { beamsOf } from './tractor-beam.ts'

export const firedItem = (weapon: Weapon): string => `fired:${weapon.id}`
const shotCounter = (weapon: Weapon): string => `shots:${weapon.id}`

/** The weapon that a hit or a projectile came from. */
export function weaponOf(ship: Ship, id: string): Weapon {
  const weapon = ship.stats.weapons.find((mounted) => mounted.id === id)
  if (!weapon) throw new Error(`${ship.id} has no weapon ${id}.`)
  return weapon
}

/** Whether a gunnery roll is a tracking weapon's, so that a success keeps its projectile on course and is no hit. */
export const isTracking = ({ ships }: State, { ship = '', weapon, tracking }: Roll): boolean =>
  tracking ?? ships[ship]?.stats.weapons.find(({ id }) => id === weapon)?.tracking !== undefined

/** Why a weapon cannot fire at all, if it cannot. */
function whyWeaponIsOut(ship: Ship, weapon: Weapon): Refusal | undefined {
  if (weapon.limitedFire !== undefined && counterOf(ship, shotCounter(weapon)) >= weapon.limitedFire)
    return refusal('already-used', `${weapon.id} has no shots left.`)
  if (weapon.tractorBeam && beamsOf(ship).some((beam) => beam.weapon === weapon.id))
    return refusal('already-used', `${weapon.id} cannot fire while it holds a ship.`)
  return undefined
}

/** Why a gunner's action cannot fire a weapon, if it cannot. */
export const whyNotReady = (ship: Ship, weapon: Weapon): Refusal | undefined =>
  ship.spent.includes(firedItem(weapon))
    ? refusal('already-used', `${weapon.id} has already fired this round.`)
    : whyWeaponIsOut(ship, weapon)

/** Firing uses a shot, and gives a hidden ship away. */
export function pullTrigger(play: Play, ship: Ship, weapon: Weapon): void {
  if (weapon.limitedFire !== undefined) countUp(play, ship, shotCounter(weapon), { rule: 'limited-fire' })
  endEffect(play, ship, effectOf(ship, 'hidden'))
}

/** Who takes the shots that cost no action: free attacks and point defence. */
export const gunnerOnWatch = (ship: Ship): CrewMember | undefined =>
  isActive(ship) ? bestAt('gunnery', inRole(ship, 'gunner')) : undefined

/** The weapons that could take such a shot. */
export const weaponsOnWatch = (ship: Ship): Weapon[] =>
  ship.stats.weapons.filter(
    (weapon) => !whyWeaponIsOut(ship, weapon) && worstSteps(ship, systemsOf(weapon)) < WRECKED,
  )
