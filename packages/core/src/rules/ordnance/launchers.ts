import type { Weapon } from '@aerobrake/events'
import { findWeapon } from '../../engine/attack/aim.ts'
import { firedItem, pullTrigger, theWeapon, weaponOf, whyNotReady } from '../../engine/attack/mounts.ts'
import { spend } from '../../engine/play/effects.ts'
import { systemsOf, WRECKED, worstSteps } from '../../engine/play/systems.ts'
import { isRefusal, type Refusal, refusal } from '../../engine/refusal.ts'
import type { Act, Actor } from '../../engine/rule/action.ts'

/** Why a gunner cannot use a weapon. One that needs no roll has no check for a wrecked arc to fail. */
export const whyUnusable = ({ rules, ship }: Actor, weapon: Weapon, use?: string): Refusal | undefined =>
  whyNotReady(rules, ship, weapon, use) ??
  (worstSteps(rules, ship, systemsOf(weapon)) === WRECKED
    ? refusal('illegal-choice', `${theWeapon(ship, weapon)} is wrecked.`)
    : undefined)

/** Uses a weapon for this round, and one of its shots. */
export function release({ play, ship, rule }: Act<unknown>, id: string): void {
  const weapon = weaponOf(ship, id)
  spend(play, ship, firedItem(weapon), rule)
  pullTrigger(play, ship, weapon)
}

/** The need for a weapon that serves one action. */
export const needsWeapon = (use: string, what: string) => ({
  what,
  has: ({ rules, ship }: Actor) => ship.stats.weapons.some((weapon) => rules.weapon(weapon).usedBy === use),
})

/** What the gunner's actions that put something out share. */
export function launching<const Type extends string>(type: Type, what: string) {
  const ready = (actor: Actor) =>
    actor.ship.stats.weapons.filter((weapon) => !whyUnusable(actor, weapon, type))
  return {
    type,
    role: 'gunner',
    needs: needsWeapon(type, what),
    barred: (actor: Actor) =>
      ready(actor).length > 0 ? undefined : refusal('cannot-act', 'No weapon is ready for it.'),
    ready,
    whyNotLaunch(actor: Actor, id: string): Refusal | undefined {
      const weapon = findWeapon(actor.state, actor.ship, id)
      return isRefusal(weapon) ? weapon : whyUnusable(actor, weapon, type)
    },
  } as const
}
