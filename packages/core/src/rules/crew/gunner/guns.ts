import { quote, shipName, suggest, type Weapon } from '@aerobrake/events'
import { isGun } from '../../../engine/attack/mounts.ts'
import { type Refusal, refusal } from '../../../engine/refusal.ts'
import type { Actor, Who } from '../../../engine/rule/action.ts'

const gunsOf = ({ rules, ship }: Actor): Weapon[] =>
  ship.stats.weapons.filter((weapon) => isGun(rules, weapon))

/** The need of an action that works on a gun. */
export const ARMED = { what: 'a weapon', has: (actor: Actor) => gunsOf(actor).length > 0 }

export const eachWeapon = <Type>(actor: Actor, who: Who<Type>) =>
  gunsOf(actor).map(({ id }) => ({ ...who, weapon: id }))

export function findGun(actor: Actor, id: string): Weapon | Refusal {
  const guns = gunsOf(actor)
  const ids = guns.map((gun) => gun.id)
  return (
    guns.find((gun) => gun.id === id) ??
    refusal(
      'unknown-weapon',
      `${shipName(actor.state, actor.ship.id)} has no gun ${quote(id)}; ${suggest(id, ids)}`,
    )
  )
}
