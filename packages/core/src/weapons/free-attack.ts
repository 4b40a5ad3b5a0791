import { parseDamage, type Ship, type Weapon } from '@aerobrake/events'
import { computerUses, rollCheck } from '../checks/check.ts'
import { effectOf } from '../play/effects.ts'
import type { Play } from '../play/play.ts'
import { bestAt, inRole } from '../ships/crew.ts'
import { isActive, isAfloat, isHiddenFrom } from '../ships/fleet.ts'
import { systemsOf, WRECKED, worstSteps } from '../ships/systems.ts'
import { type Aim, canTarget, whyWeaponIsOut } from './aim.ts'
import { gunneryCheck, pullTrigger } from './attack.ts'
import { landHit, rollDamage, slipsAway } from './hits.ts'

/** A weapon's mean damage. */
export function averageDamage({ damage, linked, emp }: Weapon): number {
  const formula = !emp && parseDamage(damage)
  return formula
    ? ((formula.count * (formula.sides + 1)) / 2 + formula.plus) * formula.times * (linked ? 2 : 1)
    : 0
}

/** The weapon that the standing orders name, or else the hardest hitter that does not run out of shots. */
function chooseWeapon(ship: Ship, mover: Ship): Weapon | undefined {
  const { freeAttack: order } = ship.orders
  return ship.stats.weapons
    .filter((weapon) => (order === true ? weapon.limitedFire === undefined : weapon.id === order))
    .filter((weapon) => !weapon.tracking && canTarget(weapon, mover) && !whyWeaponIsOut(ship, weapon))
    .filter((weapon) => worstSteps(ship, systemsOf(weapon)) < WRECKED)
    .sort((a, b) => averageDamage(b) - averageDamage(a))[0]
}

/** A ship fires one direct-fire weapon, from any arc, at the aft of an enemy that crosses its hex. It lands at once. */
export function freeAttack(play: Play, ship: Ship, mover: Ship): void {
  if (!isActive(ship) || !isAfloat(mover) || effectOf(ship, 'hidden')?.foundBy.includes(mover.side) === false)
    return
  const gunner = bestAt('gunnery', inRole(ship, 'gunner'))
  const weapon = chooseWeapon(ship, mover)
  if (!gunner || !weapon || isHiddenFrom(ship.side, mover)) return

  const aim: Aim = {
    weapon,
    target: mover,
    arc: 'forward',
    settlesArc: false,
    modifiers: [],
    quadrants: ['aft'],
  }
  const computer = ship.orders.computer.includes('gunnery') && computerUses(ship) > 0
  pullTrigger(play, ship, aim)
  const check = rollCheck(
    play,
    gunneryCheck({ ship, gunner, action: { role: 'gunner' }, computer, unaided: true }, aim),
  )
  if (!check.success || slipsAway(play, ship, mover, check)) return
  const damage = rollDamage(play, ship, weapon, check, { unaided: true })
  landHit(play, ship, {
    cause: check.roll,
    weapon: weapon.id,
    target: mover.id,
    quadrants: aim.quadrants,
    damage,
    critical: check.faces[0] === 20,
  })
}
