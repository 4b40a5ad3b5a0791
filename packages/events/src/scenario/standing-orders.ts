import * as z from 'zod/mini'
import { LIMITS } from '../common/limits.ts'
import { described, id, list, ruleId } from '../vocabulary/fields.ts'
import type { Role } from '../vocabulary/vocabulary.ts'

const checks = list(ruleId, LIMITS.checks)

export const standingOrders = z.strictObject({
  freeAttack: described(
    'Fire on an enemy that crosses this hex: true, false, or the weapon to use.',
    z.union([z.boolean(), id]),
  ),
  pointDefense: described('Shoot at incoming projectiles.', z.boolean()),
  /** The called checks that get a computer bonus. */
  computer: checks,
  /** The called checks on which the captain makes a demand. */
  demand: checks,
  tractor: described(
    'What a tractor beam does with the ship that it holds.',
    z.enum(['hold', 'pull', 'push', 'release']),
  ),
  glide: described('With no pilot, wait for somebody to glide.', z.boolean()),
  automated: described('False stops automated weapons from firing by themselves.', z.optional(z.boolean())),
})

/** What a ship does when it is not its turn to decide. */
export type StandingOrders = Readonly<z.infer<typeof standingOrders>>

export const someOrders = z.partial(standingOrders)

/** Whose order each is, where the crew have seats of their own. */
export const GIVEN_BY: Readonly<Record<keyof StandingOrders, Role>> = {
  freeAttack: 'gunner',
  pointDefense: 'gunner',
  tractor: 'gunner',
  automated: 'gunner',
  computer: 'captain',
  demand: 'captain',
  glide: 'captain',
}
