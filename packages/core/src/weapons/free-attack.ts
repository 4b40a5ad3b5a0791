import type { Ship, Weapon } from '@aerobrake/events'
import { ordersComputer } from '../checks/called-check.ts'
import { rollCheck } from '../checks/check.ts'
import type { Play } from '../play/play.ts'
import { isAfloat, isHiddenFrom } from '../ships/fleet.ts'
import { canTarget } from './aim.ts'
import { type Attack, gunneryCheck } from './attack.ts'
import { averageDamage } from './formula.ts'
import { landHit, rollDamage, slipsAway } from './hits.ts'
import { gunnerOnWatch, pullTrigger, weaponsOnWatch } from './mounts.ts'

/** The weapon that the standing orders name, or else the hardest hitter that does not run out of shots. */
function chooseWeapon(ship: Ship, mover: Ship): Weapon | undefined {
  const { freeAttack: order } = ship.orders
  return weaponsOnWatch(ship)
    .filter((weapon) => (order === true ? weapon.limitedFire === undefined : weapon.id === order))
    .filter((weapon) => !weapon.tracking && canTarget(weapon, mover))
    .sort((a, b) => averageDamage(b) - averageDamage(a))[0]
}

/** A ship fires one direct-fire weapon, from any arc, at the aft of an enemy that crosses its hex. It lands at once. */
export function freeAttack(play: Play, ship: Ship, mover: Ship): void {
  const gunner = gunnerOnWatch(ship)
  const weapon = chooseWeapon(ship, mover)
  if (!gunner || !weapon || !isAfloat(mover) || isHiddenFrom(ship.side, mover)) return

  const computer = ordersComputer(ship, 'gunnery')
  const attack: Attack = { ship, gunner, action: { role: 'gunner' }, computer, unaided: true }
  pullTrigger(play, ship, weapon)
  const check = rollCheck(play, gunneryCheck(attack, { weapon, target: mover, modifiers: [] }))
  if (!check.success || slipsAway(play, ship, mover, check)) return
  landHit(play, ship, {
    cause: check.roll,
    weapon: weapon.id,
    target: mover.id,
    quadrants: ['aft'],
    damage: rollDamage(play, ship, weapon, check, { unaided: true }),
    critical: check.faces[0] === 20,
  })
}
