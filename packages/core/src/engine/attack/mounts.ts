import { type CrewMember, nameAmong, type Ship, spaced, type Weapon } from '@aerobrake/events'
import { systemsOf, WRECKED, withParts, worstSteps } from '../play/systems.ts'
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

/** Whether a gunner's ordinary actions could ever fire a weapon. */
export const isGun = (rules: Rulebook, weapon: Weapon): boolean => rules.weapon(weapon).usedBy === undefined

/** Why a weapon cannot fire at all, if it cannot. */
function whyWeaponIsOut(rules: Rulebook, ship: Ship, weapon: Weapon, use?: string): Refusal | undefined {
  const { usedBy, whyNotReady } = rules.weapon(weapon)
  if (usedBy === use) return firstOf(whyNotReady, (why) => why(ship, weapon))
  const serves = usedBy ? `only the ${spaced(usedBy)} action` : 'only a gunner who fires it'
  return refusal('illegal-choice', `${theWeapon(ship, weapon)} serves ${serves}.`)
}

/** Why a gunner's action cannot fire a weapon, if it cannot. With `use`, the same for the action that it is `usedBy`. */
export const whyNotReady = (
  rules: Rulebook,
  ship: Ship,
  weapon: Weapon,
  use?: string,
): Refusal | undefined =>
  ship.spent.includes(firedItem(weapon))
    ? refusal('already-used', `${theWeapon(ship, weapon)} has already fired this round.`)
    : whyWeaponIsOut(rules, ship, weapon, use)

export function pullTrigger(play: Play, ship: Ship, weapon: Weapon): void {
  for (const { onFire } of play.rules.weapon(weapon).hooks) onFire?.(play, ship, weapon)
}

/** Who takes the shots that cost no action. */
export const gunnerOnWatch = (ship: Ship): CrewMember | undefined =>
  isActive(ship) ? bestAt('gunnery', inRole(ship, 'gunner')) : undefined

/** The guns that are neither wrecked nor out of use, fired this round or not. With `use`, the weapons `usedBy` that action. */
export const workingWeapons = (rules: Rulebook, ship: Ship, use?: string): Weapon[] =>
  ship.stats.weapons.filter(
    (weapon) =>
      !whyWeaponIsOut(rules, ship, weapon, use) &&
      worstSteps(rules, ship, withParts(rules, ship, systemsOf(weapon), 'gunner', weapon.id)) < WRECKED,
  )
