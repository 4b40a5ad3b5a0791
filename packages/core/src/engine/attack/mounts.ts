import { type CrewMember, nameAmong, type Ship, type Weapon } from '@aerobrake/events'
import { systemsOf, WRECKED, worstSteps } from '../play/systems.ts'
import { type Refusal, refusal } from '../refusal.ts'
import { firstOf } from '../rule/first-of.ts'
import type { Play } from '../rule/play.ts'
import type { Rulebook } from '../rule/rulebook.ts'
import { bestAt, inRole } from '../ships/crew.ts'
import { isActive } from '../ships/fleet.ts'

export const firedItem = (weapon: Weapon): string => `fired:${weapon.id}`

/** The weapon that a hit or a projectile came from. */
export function weaponOf(ship: Ship, id: string): Weapon {
  const weapon = ship.stats.weapons.find((mounted) => mounted.id === id)
  if (!weapon) throw new Error(`${ship.id} has no weapon ${id}.`)
  return weapon
}

/** A weapon, to start a sentence. */
export const theWeapon = ({ stats }: Ship, { id }: Weapon): string => `The ${nameAmong(stats.weapons, id)}`

/** Why a weapon cannot fire at all, if it cannot. */
const whyWeaponIsOut = (rules: Rulebook, ship: Ship, weapon: Weapon): Refusal | undefined =>
  firstOf(rules.weapon(weapon).whyNotReady, (why) => why(ship, weapon))

/** Why a gunner's action cannot fire a weapon, if it cannot. */
export const whyNotReady = (rules: Rulebook, ship: Ship, weapon: Weapon): Refusal | undefined =>
  ship.spent.includes(firedItem(weapon))
    ? refusal('already-used', `${theWeapon(ship, weapon)} has already fired this round.`)
    : whyWeaponIsOut(rules, ship, weapon)

export function pullTrigger(play: Play, ship: Ship, weapon: Weapon): void {
  for (const { onFire } of play.rules.weapon(weapon).hooks) onFire?.(play, ship, weapon)
}

/** Who takes the shots that cost no action. */
export const gunnerOnWatch = (ship: Ship): CrewMember | undefined =>
  isActive(ship) ? bestAt('gunnery', inRole(ship, 'gunner')) : undefined

/** The weapons that are neither wrecked nor out of use, whether or not they have fired this round. */
export const workingWeapons = (rules: Rulebook, ship: Ship): Weapon[] =>
  ship.stats.weapons.filter(
    (weapon) => !whyWeaponIsOut(rules, ship, weapon) && worstSteps(rules, ship, systemsOf(weapon)) < WRECKED,
  )
